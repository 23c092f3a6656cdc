"""Early surrender, original bets only, doubling on any cards, the pays and several boxes."""

import pytest

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import count_values
from cardtui.engine.moves import Bets, Move
from cardtui.engine.wagers import Wagers
from cardtui.strategy.chart import Cell, Chart
from tests.odds.brute_force import BET, MIXED, ONE_BOX, cards, reach, rules_of, table, worth
from tests.odds.split_play import best_split_play
from tests.support import reference

COUNTING = reference("counting")
CHANGES = {
    "base": {},
    "late_surrender": {"late_surrender": True},
    "early_surrender": {"early_surrender": "any"},
    "early_except_ace": {"early_surrender": "not-ace"},
    "pays_2_to_1": {"blackjack_pays": "2:1"},
    "pays_7_to_5": {"blackjack_pays": "7:5"},
    "double_any_number": {"double_any_cards": True},
    "double_any_number_no_das": {"double_any_cards": True, "das": False},
}
BRITISH = "european original_bets_only=true"
TWO_CARD_HANDS = [low + high for at, low in enumerate("A23456789T") for high in "A23456789T"[at:]]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("row", COUNTING["new_rules"]["rows"], ids=lambda row: str(row["base"]))
def test_optimal_edges_match_the_reference(row, change):
    rules = BlackjackRules().changed(row["rules"] | CHANGES[change])
    assert 100 * odds.optimal_edge(rules) == pytest.approx(row[change], abs=1e-9)


@pytest.mark.parametrize("up", ["A", "9", "T"])
def test_the_hands_to_surrender_early_match_the_reference(up):
    rules = BlackjackRules(late_surrender=False, early_surrender="any")
    found = {hand: odds.blackjack_odds(rules, hand, up) for hand in TWO_CARD_HANDS if hand != "AT"}
    expected = COUNTING["new_rules"]["early_surrender_hands_6d_s17"][up].split()
    assert [hand for hand in found if found[hand].best is Move.SURRENDER] == expected
    assert found["6T"].ev[Move.SURRENDER] == pytest.approx(-0.5)


@pytest.mark.parametrize("row", COUNTING["effects_of_removal"]["rows"], ids=lambda row: str(row["rules"]))
def test_effects_of_removal_match_the_reference(row):
    effects = odds.effects_of_removal(BlackjackRules().changed(row["rules"]))
    assert [100 * each for each in effects] == pytest.approx(row["optimal"], abs=1e-9)


@pytest.mark.parametrize(
    "others", ["", "decks=1 max_hands=4 resplit_aces=true", "early_surrender=any double_any_cards=true"]
)
def test_original_bets_only_is_worth_the_same_as_a_peek(others):
    british, peeked = rules_of(f"{BRITISH} {others}"), rules_of(f"european peek=true {others}")
    assert odds.house_edge(british) == pytest.approx(odds.house_edge(peeked), abs=1e-13)
    assert odds.chart(british) == odds.chart(peeked)


@pytest.mark.parametrize(
    ("rules", "dealt", "moves"),
    [
        ("strip early_surrender=any", "T A 6", ""),
        ("strip early_surrender=any", "T A 6", "decline"),
        ("strip early_surrender=not-ace late_surrender=false", "9 T 5", ""),
        ("strip early_surrender=not-ace late_surrender=false", "9 9 7", ""),
        ("european early_surrender=any", "T A 4", ""),
        ("european early_surrender=not-ace", "T T 4", ""),
        (BRITISH, "6 T 5", ""),
        (f"{BRITISH} double=any", "T A 2", ""),
        (f"{BRITISH} charlie=3", "6 T 5", ""),
        ("strip double_any_cards=true", "2 6 3 4", "hit"),
        (f"{BRITISH} double_any_cards=true", "2 T 3", ""),
        ("strip blackjack_pays=7:5", "A A T", ""),
    ],
)
def test_an_unsplit_hand(rules, dealt, moves):
    worlds = reach(rules_of(rules), dealt, MIXED, moves)
    view = worlds[0][0].view()
    assert odds.decision(view).ev == pytest.approx(
        {move: worth(worlds, move) for move in view.legal}, abs=1e-12
    )


@pytest.mark.parametrize(
    ("rules", "dealt"),
    [
        (BRITISH, "8 T 8"),
        (f"{BRITISH} split_naturals=true", "A T A"),
        (f"{BRITISH} charlie=3", "8 T 8"),
        ("strip max_hands=2 double_any_cards=true", "4 6 4"),
    ],
)
def test_a_split(rules, dealt):
    worlds = reach(rules_of(rules), dealt, "A 3 3 9 T T T T T T T")
    found = odds.decision(worlds[0][0].view())
    assert found.ev[Move.SPLIT] == pytest.approx(best_split_play(worlds, Move.SPLIT), abs=1e-12)


@pytest.mark.parametrize(("dealt", "moves"), [("9 T 9 2", "split"), ("9 T 9 T 2", "split stand")])
def test_only_the_first_split_hand_carries_the_opening_bet(dealt, moves):
    worlds = reach(rules_of(BRITISH), dealt, "A A 3 6 T T T T T", moves)
    view = worlds[0][0].view()

    def options(later):
        return later.legal if later.active == view.active else [Move.STAND]

    expected = {
        move: worth(worlds, move, options, lambda paid: paid.results[view.active].net) for move in view.legal
    }
    assert odds.decision(view).ev == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    "rules",
    [
        "strip early_surrender=any max_hands=2",
        "strip early_surrender=any max_hands=1",
        "european early_surrender=not-ace",
        f"{BRITISH} double_any_cards=true max_hands=3",
    ],
)
def test_a_whole_round_by_the_chart(rules):
    rules, shoe = rules_of(rules), "A A 7 7 7 T T T T T T T T T"
    chart = odds.chart(rules)
    net = worth([(table(rules, shoe), 1)], ONE_BOX, lambda v: [chart.move(v.hand.tally, v.up, v.legal)])
    assert odds.shoe_edge(rules, count_values(cards(shoe))).basic == pytest.approx(-net, abs=1e-12)


def test_the_chart_surrenders_early_where_the_published_one_does():
    chart = odds.chart(BlackjackRules(late_surrender=False, early_surrender="any"))

    def totals(up):
        return [row for row in range(5, 21) if chart[Cell("hard", row, up)][0] == "R"]

    assert totals(1) == [5, 6, 7, 12, 13, 14, 15, 16, 17]
    assert totals(10) == [14, 15, 16]
    assert chart[Cell("pair", 8, 10)] == "Rp"


@pytest.mark.parametrize(
    ("rules", "boxes", "dealt", "moves"),
    [
        ("strip", 2, "T 9 T 6 8", ""),
        ("strip", 2, "T 9 T 9 3", "stand"),
        ("strip other_players=1", 1, "T 9 6 4 3", ""),
        ("european other_players=1", 1, "T 9 6 4 3", ""),
    ],
)
def test_a_box_among_others(rules, boxes, dealt, moves):
    others = Chart.build(lambda cell: "H" if cell.section == "hard" and cell.row < 15 else "S")
    opening = Wagers((Bets(BET),) * boxes, seat=1, others=others)
    worlds = reach(rules_of(rules), dealt, f"{MIXED} T T", moves, opening)
    view = worlds[0][0].view()

    def options(later):
        return later.legal if later.turn == view.turn else [Move.STAND]

    def net(paid):
        return sum(result.net for result in paid.results if result.box == view.box.number)

    found = odds.decision(view)
    assert not found.short
    assert found.ev == pytest.approx(
        {move: worth(worlds, move, options, net) for move in view.legal}, abs=1e-12
    )


def test_values_are_estimates_if_later_boxes_might_empty_the_shoe():
    def short(boxes, dealt):
        worlds = reach(rules_of("strip"), dealt, "9 T T T", opening=Wagers((Bets(BET),) * boxes))
        return odds.decision(worlds[0][0].view()).short

    assert not short(1, "T 9 9")
    assert short(2, "T 2 9 9 2")
