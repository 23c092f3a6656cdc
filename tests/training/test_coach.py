from dataclasses import replace
from math import isfinite
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.record import Record
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.wagers import Wagers
from cardtui.odds.counting import indices_for
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import DEFAULT_RAMP, HILO, Counter
from cardtui.training.advice import advise
from cardtui.training.bets import grade_bet, shoe_gain
from cardtui.training.grading import review_round
from cardtui.training.prices import next_edge
from cardtui.training.remarks import remark
from cardtui.training.verdict import bet_verdict, verdict
from tests.support import (
    EAGER_CHART,
    blackjack_rules,
    full_table_rules,
    played,
    poker_rules_with_perks,
    random_wagers,
    reference,
    with_other_hidden_cards,
)

# Farmer's values for 10 and 6 against a 10, and for 10 and 2 against a 4, from six fresh decks.
SIXTEEN, TWELVE = (case["ev"] for case in reference("hand_evs")["cases"][:2])


STRIP = load_table("blackjack").rules
COUNTER = Counter(HILO, indices_for(STRIP, HILO), DEFAULT_RAMP)


def after_seeing(seen, cards):
    """The player's view of `cards` at the Strip, once the cards `seen` have been discarded."""
    gone = parse_cards(f"{seen} {cards}", 6, need_suits=False)
    count = len(seen.split())
    table = sit_down(STRIP, 100_000, key_from_seed(0), gone)
    shoe = table.shoe
    for _ in range(count):
        _, shoe = shoe.draw()
    return replace(table, shoe=shoe).apply(Bets(100)).view()


def advice(cards, moves="", game="blackjack", **options):
    return advise(played(game, cards, moves, **options).view())


def test_values_are_in_chips_and_the_best_comes_first():
    values = advice("T T 6 9", bets=Bets(25)).values
    assert list(values) == ["surrender", "hit", "stand", "double"]
    assert values == pytest.approx({move: 2500 * ev for move, ev in (SIXTEEN | {"surrender": -0.5}).items()})


def test_a_mistake_is_named_with_its_cost():
    cost = 10 * (-0.5 - SIXTEEN["stand"])
    expected = f"You stood on hard 16 against a 10. Surrendering is worth ${cost:.2f} more."
    assert verdict(advice("T T 6 9").grade(Move.STAND, "chart")) == expected


def test_following_the_chart_is_never_a_mistake_though_the_shoe_differs():
    twelve, gain = advice("T 4 2 9", bets=Bets(100)), 100 * (TWELVE["hit"] - TWELVE["stand"])
    grade = twelve.grade(Move.STAND, "chart")
    assert not grade.mistake
    assert verdict(grade).endswith(f"right by the chart. This shoe favours hitting by ${gain:.2f}.")
    assert not twelve.grade(Move.HIT, "chart").mistake
    assert twelve.grade(Move.STAND, "perfect").cost == pytest.approx(100 * gain)


def test_the_count_grades_by_its_indices():
    # Thirteen low cards more than high ones leave a double deck at a true count of +8.
    table = played(
        "blackjack", "2 3 4 5 6 2 3 6 4  5 3 4 5 6 4  T A 9 7", "hit hit hit stand", table="downtown"
    )
    table = table.apply(Bets(10)).apply(Move.STAND).apply(Bets(10))
    offer = advise(table.view(), COUNTER)
    assert (offer.grade(Move.DECLINE, "chart").mistake, offer.grade(Move.DECLINE, "count").mistake) == (
        False,
        True,
    )


def test_a_decision_is_judged_alike_however_the_cards_fall():
    won, lost = (
        review_round(Record.of(played("blackjack", f"T T 6 9 {card}", "hit")), "chart") for card in "5K"
    )
    assert won == lost
    assert won.mistakes == pytest.approx(1000 * (SIXTEEN["hit"] + 0.5))


def test_each_poker_move_shows_its_own_pair_plus_result():
    flush = advice("Js 8s 4s", game="poker", bets=Bets(10, pair_plus=5)).values
    plain = advice("Js 8s 4s", game="poker", bets=Bets(10)).values
    assert flush[Move.FOLD] == -1500  # the Ante and the Pair Plus bet
    assert flush[Move.PLAY] == pytest.approx(plain[Move.PLAY] + 1500)  # a flush pays 3 to 1


def test_a_missed_index_is_a_mistake_even_where_this_shoe_favours_it():
    # Sixes push Hi-Lo up, but with them gone and the fours and fives left, a hit on 16 is the better move.
    sixteen = advise(replace(after_seeing("6 " * 12, "T T 6 9"), legal=(Move.HIT, Move.STAND)), COUNTER)
    grade = sixteen.grade(Move.HIT, "count")
    assert (grade.count, grade.advised, grade.topic, grade.exact_cost < 0) == (1, "stand", "index", True)
    assert grade.mistake and 0 < grade.cost < 300  # about 0.75% of the bet for each count over the index
    assert verdict(grade).startswith("You hit hard 16 against a 10 at +1. Standing is worth $")
    assert "This very shoe favoured your move" in verdict(grade)
    assert sixteen.reason(grade) == "With hard 16 against a 10, stand from 0 up, and hit below."
    assert not sixteen.grade(Move.STAND, "count").mistake


def test_a_shoes_gain_follows_the_published_effects_of_removal():
    seen = parse_cards("2 3 4 5 6 " * 4, 6, need_suits=False)
    effects = reference("counting")["effects_of_removal"]["published"]["wizard_6d_s17"]
    assert shoe_gain(STRIP, seen) == pytest.approx(4 * sum(effects[1:6]) / 100 * 311 / 292, rel=0.03)
    assert shoe_gain(STRIP, STRIP.deck) == pytest.approx(0, abs=1e-12)


@pytest.mark.parametrize(
    ("seen", "bet", "advised", "costs"),
    [
        ("", 5, 5, False),
        ("", 50, 5, True),
        ("2 3 4 5 6 " * 4, 5, 40, True),
        ("2 3 4 5 6 " * 4, 500, 40, False),
    ],
)
def test_bets_are_graded_against_the_ramp(seen, bet, advised, costs):
    cards = parse_cards(seen, 6, need_suits=False)
    grade = grade_bet(STRIP, cards, Wagers((Bets(bet),)), 100_000, COUNTER)
    assert (grade.advised, grade.mistake, grade.cost > 0) == (advised, bet != advised, costs)
    assert bet_verdict(grade).startswith(f"You bet ${bet} at ")


@pytest.mark.parametrize(
    ("cards", "game", "move", "says"),
    [
        ("T 6 K 9", "blackjack", Move.STAND, None),
        ("Js Jd 4c", "poker", Move.PLAY, None),
        ("A 2 7 9", "blackjack", Move.STAND, "close call"),
        ("Qs 6h 4d", "poker", Move.PLAY, "close call"),
        ("T 6 K 9", "blackjack", Move.HIT, "Standing is worth"),
    ],
)
def test_the_coach_speaks_for_mistakes_and_close_calls_alone(cards, game, move, says):
    given_advice = advice(cards, game=game)
    said = remark(given_advice, given_advice.grade(move, "chart"))
    assert says in said.text if says else said is None


@pytest.mark.parametrize(
    ("cards", "move", "word"),
    [
        ("T 6 K 9", Move.SPLIT, "A split breaks up hard 20"),
        ("T 6 K 9", Move.HIT, "a hit would bust"),
        ("T 6 K 9", Move.DOUBLE, "second bet"),
        ("T 6 K 9", Move.SURRENDER, "a surrender loses half"),
        ("6 5 5 9", Move.HIT, "bet more"),
        ("T T 6 9", Move.STAND, "Standing loses"),
    ],
)
def test_the_reason_answers_the_move_that_was_made(cards, move, word):
    given_advice = advice(cards)
    assert word in given_advice.reason(given_advice.grade(move, "chart"))


def test_each_box_is_priced_by_its_own_bet_and_every_card_in_sight():
    table = played(
        "blackjack", "5 T T 4 6 9", "stand", bets=Wagers((Bets(10), Bets(100)), others=EAGER_CHART)
    )
    values = advise(table.view()).values
    assert values[Move.SURRENDER] == pytest.approx(-5000)
    assert values[Move.HIT] < 10_000 * SIXTEEN["hit"] - 20  # a four and a five are gone


@settings(max_examples=25)
@given(blackjack_rules() | full_table_rules() | poker_rules_with_perks(), st.integers(0, 2**32))
def test_the_hole_card_and_the_order_of_the_shoe_change_no_advice(rules, seed):
    table, random = sit_down(rules, 100_000, key_from_seed(seed)), Random(seed)
    for _ in range(8):
        table = table.apply(random.choice(table.legal) if table.in_round else random_wagers(rules, random))
        if table.in_round:
            given_advice = advise.__wrapped__(table.view())
            assert advise.__wrapped__(with_other_hidden_cards(table, seed).view()) == given_advice
            assert set(given_advice.values) == set(table.legal)
            assert given_advice.why


@settings(max_examples=6)
@given(blackjack_rules(), st.integers(0, 2**32))
def test_every_round_can_be_graded_down_to_the_last_card(rules, seed):
    rules, random = rules.changed({"decks": 1, "penetration": 1}), Random(seed)
    table = sit_down(rules, 10**6, key_from_seed(seed))
    for _ in range(50):
        table = table.apply(random.choice(table.legal) if table.in_round else Bets(10))
        if table.settlement:
            review = review_round(Record.of(table), "perfect")
            assert [grade.move for grade in review.grades] == list(table.moves)
            assert all(isfinite(grade.cost) and verdict(grade) for grade in review.grades)
            assert isfinite(next_edge(rules, table.view().next_shoe, "chart"))


def test_a_near_charlie_is_named_as_the_reason_to_leave_the_chart():
    six = advice("2 T 3 T 2 A A A", "hit hit hit hit", table="gta")
    assert (six.best, six.chart, six.values[Move.HIT]) == ("hit", "stand", pytest.approx(1000))
    assert "7-card Charlie" in six.why
    assert "The Charlie rule favours hitting" in verdict(six.grade(Move.STAND, "chart"), six.cause)


def test_a_losing_double_is_not_called_the_favourite():
    aces = advice("A T A 7 5", "split", double_split_aces=True)
    assert (aces.best, aces.values[Move.DOUBLE] < 0, aces.bust) == ("double", True, None)
    assert "only a double gets a card" in aces.why


def test_a_fold_that_other_suits_would_play_says_so():
    assert "Q-6-3 in three suits is a play" in advice("Qs 6s 3d", game="poker", table="classic").why


@pytest.mark.parametrize(
    ("cards", "moves", "right"),
    [
        ("2 A 3 9", "decline decline", Move.HIT),
        ("T T 4 9", "decline", Move.HIT),
        ("8 T 8 9", "decline", Move.SPLIT),
        ("T T 6 9", "decline", Move.SURRENDER),
    ],
)
def test_after_the_peek_only_a_late_surrender_is_advised(cards, moves, right):
    view = played("blackjack", cards, moves, early_surrender="any").view()
    told = advise(view, Counter(HILO, indices_for(view.rules, HILO, None)))
    assert told.chart is told.advised("count") is right
    assert told.grade(Move.SURRENDER, "count").mistake is (right is not Move.SURRENDER)


def test_split_aces_that_may_not_hit_split_again_where_the_chart_would_have_hit():
    view = played("blackjack", "A A A A", "decline split", table="british", other_players=0).view()
    told = advise(view, Counter(HILO, indices_for(view.rules, HILO, None)))
    assert view.legal == (Move.STAND, Move.SPLIT)
    assert told.chart is told.advised("count") is told.best is Move.SPLIT
