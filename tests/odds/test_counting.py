import pytest

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.odds.counting import generate_indices, indices_for, miss_cost
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import LETTERS, UP_CARDS, Cell
from cardtui.strategy.counting import HILO, SYSTEMS, published_indices
from tests.support import reference

INDICES = reference("counting")["indices"]
STRIP = load_table("blackjack", "strip").rules
NO_SURRENDER = BlackjackRules(late_surrender=False)


def index_of(indices, play):
    """For a play as the reference names it, such as "T,T v 5 split"."""
    if play == "insurance":
        return indices.insurance
    hand, rest = play.split(" v ")
    up, move = rest.split()
    section, row = ("pair", 10) if hand == "T,T" else ("soft" if "soft" in hand else "hard", int(hand[-2:]))
    cell = Cell(section, row, {"T": 10, "A": 1}.get(up) or int(up))
    return next(each.at for each in indices.at(cell) if each.above == move)


def farmers_indices():
    for row, cells in INDICES["full_tables"]["hi_lo"].items():
        if isinstance(cells, str) and "no double" not in row:
            section, total = row.replace("A", "1").split()
            for up, words in zip(UP_CARDS, map(str.split, cells.split("|")), strict=True):
                for below, at, above in zip(words[::2], words[1::2], words[2::2], strict=False):
                    yield Cell(section, int(total), up), int(at), LETTERS[above], LETTERS[below]


def test_farmers_indices_are_matched_within_one():
    ours = generate_indices(NO_SURRENDER, HILO)
    matches = [
        any((each.above, each.below) == (above, below) and abs(each.at - at) <= 1 for each in ours.at(cell))
        for cell, at, above, below in farmers_indices()
        if abs(at) <= 10
    ]
    assert len(matches) > 120
    assert sum(matches) >= 0.97 * len(matches)


@pytest.mark.parametrize(
    ("column", "name", "h17"), [("hi_lo_h17", "hilo", True), ("hi_opt_2_s17", "hiopt2", False)]
)
def test_an_index_is_near_the_break_even_count_of_an_endless_shoe(column, name, h17):
    at = INDICES["key_plays"]["columns"].index(column)
    for play, row in INDICES["key_plays"]["rows"].items():
        rules = BlackjackRules(decks=8, h17=h17, late_surrender="surrender" in play)
        ours = index_of(generate_indices(rules, SYSTEMS[name]), play)
        assert ours == pytest.approx(row[at], abs=1.1), play


@pytest.mark.parametrize(("name", "row"), [("ko", "ko"), ("red7", "red_seven")])
def test_an_unbalanced_system_insures_near_its_authors_running_count(name, row):
    published = reference("counting")["systems"]["rows"][row]["insure_at"]
    assert abs(generate_indices(STRIP, SYSTEMS[name]).insurance - published) <= 1


def test_a_count_that_says_nothing_of_the_tens_never_insures():
    assert generate_indices(STRIP, SYSTEMS["ace5"]).insurance is None


def test_one_deck_insures_sooner_as_the_dealers_ace_is_gone():
    # The known break-even counts are 1.4 for one deck and 3.0 for six.
    assert indices_for(load_table("blackjack", "single-deck").rules, HILO).insurance in (1, 2)


def test_with_no_hole_card_eleven_doubles_against_a_ten_only_at_a_high_count():
    european = load_table("blackjack", "european").rules
    assert odds.chart(european)[Cell("hard", 11, 10)] == "H"
    assert index_of(generate_indices(european, HILO), "11 v T double") in (3, 4, 5)
    assert indices_for(european, HILO).insurance == 3


def test_the_published_list_comes_first_where_it_fits():
    published = published_indices(STRIP)
    assert indices_for(STRIP, HILO) == published
    longer = indices_for(STRIP, HILO, 30)
    assert len(longer) == 30
    assert {play[:4] for play in longer.plays[:21]} == {play[:4] for play in published.plays}
    assert len({(play.cell, play.question) for play in indices_for(STRIP, HILO, None).plays}) > 200


def test_the_most_valuable_are_the_illustrious_ones():
    ours = generate_indices(NO_SURRENDER, HILO)
    assert ours.plays[0].cell == Cell("hard", 16, 10)
    assert ours.insurance_gain > ours.plays[0].gain
    assert published_indices(NO_SURRENDER).cells <= ours.best(28).cells


def test_a_missed_insurance_costs_what_the_tens_say():
    # At +8.5 a deck holds 16 * (1 + 8.5 / 40) tens on average, and half a bet wins 2 to 1.
    expected = (3 * 16 * (1 + 8.5 / 40) / 52 - 1) / 2
    assert miss_cost(STRIP, HILO, None, 8, Move.INSURE, Move.DECLINE) == pytest.approx(expected, abs=0.004)


def test_a_miss_costs_the_exact_loss_in_a_typical_shoe_of_that_count():
    shoe = (27, *[21] * 5, 24, 24, 24, 108)  # +5 a deck
    exact = odds.blackjack_odds(STRIP, (10, 2), 3, shoe).ev
    costs = [miss_cost(STRIP, HILO, Cell("hard", 12, 3), count, Move.STAND, Move.HIT) for count in (4, 5)]
    assert costs[0] < exact[Move.STAND] - exact[Move.HIT] < costs[1]


def test_early_surrender_has_indices_that_reach_the_offer():
    rules = BlackjackRules(early_surrender="any", late_surrender=False)
    indices, offer = indices_for(rules, HILO, None), (Move.SURRENDER, Move.DECLINE)
    # Off the top, 14 gives up early against a ten and 13 does not.
    moves = [
        indices.move(odds.chart(rules), Tally.of((10, second)), 10, offer, count)
        for second, count in ((4, -4), (4, 0), (3, 0), (3, 5))
    ]
    assert moves == [Move.DECLINE, Move.SURRENDER, Move.DECLINE, Move.SURRENDER]
