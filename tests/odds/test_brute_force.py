"""Rules and positions with no outside figure, against the engine playing out small shoes."""

import pytest

from cardtui import odds
from cardtui.engine.blackjack.tally import count_values
from cardtui.engine.moves import Bets, Move
from tests.odds.brute_force import BET, MIXED, cards, reach, rules_of, table, worth
from tests.odds.split_play import best_split_play

HIGH = "A 5 8 8 8 T T T T T T T T T T"


@pytest.mark.parametrize(
    ("rules", "dealt", "moves"),
    [
        ("classic", "T A 6", ""),
        ("classic", "A T 2", ""),
        ("classic h17=true peek=false", "4 6 9", ""),
        ("european", "6 A 5", "decline"),
        ("european", "9 T 2", ""),
        ("european charlie=3", "9 T 5", ""),
        ("strip charlie=4 h17=true", "2 A 7", "decline"),
        ("strip dealer_wins_ties=true", "T T 7", ""),
        ("gta", "2 T 3 2 A 2 4", "hit hit hit hit"),
    ],
)
def test_an_unsplit_hand(rules, dealt, moves):
    worlds = reach(rules_of(rules), dealt, MIXED, moves)
    view = worlds[0][0].view()
    found = odds.decision(view)
    assert not found.short
    assert found.ev == pytest.approx({move: worth(worlds, move) for move in view.legal}, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "dealt", "rest"),
    [("strip", "T T 6", "4 8 9"), ("european", "T 9 3", "8 8 9"), ("gta charlie=3", "5 T 4", "7 9 T")],
)
def test_a_shoe_that_only_just_lasts(rules, dealt, rest):
    worlds = reach(rules_of(rules), dealt, rest)
    found = odds.decision(worlds[0][0].view())
    assert found.ev == pytest.approx({move: worth(worlds, move) for move in found.ev}, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "dealt"),
    [("strip", "T A 6"), ("strip", "T A A"), ("european", "9 A 2"), ("european blackjack_pays=6:5", "A A T")],
)
def test_an_insurance_offer(rules, dealt):
    worlds = reach(rules_of(rules), dealt, MIXED)
    expected = {move: worth(worlds, move) for move in (Move.INSURE, Move.DECLINE)}
    assert odds.decision(worlds[0][0].view()).ev == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "dealt", "rest"),
    [
        ("gta", "A 6 A", "A 5 5 9 T T T T T T"),
        ("gta", "T T T", MIXED),
        ("gta charlie=3", "6 T 6", MIXED),
        ("gta hit_split_aces=false", "A 6 A", "A 5 5 9 T T T T T T"),
        ("european", "8 T 8", MIXED),
        ("european split_naturals=true", "A T A", MIXED),
        ("strip max_hands=3", "8 T 8", HIGH),
        ("strip resplit_aces=true", "A 7 A", "A A A 9 9 9 T T T T T T T T T T T"),
    ],
)
def test_a_split(rules, dealt, rest):
    worlds = reach(rules_of(rules), dealt, rest)
    found = odds.decision(worlds[0][0].view())
    assert not found.short
    assert found.ev[Move.SPLIT] == pytest.approx(best_split_play(worlds, Move.SPLIT), abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "dealt", "moves"),
    [
        ("strip", "8 T 8 3", "split"),
        ("strip das=false", "8 6 8 T 2", "split stand"),
        ("gta", "A 6 A 5", "split"),
        ("european", "9 T 9 2", "split"),
    ],
)
def test_a_split_hand_in_play(rules, dealt, moves):
    worlds = reach(rules_of(rules), dealt, "A A 3 6 T T T T T", moves)
    view = worlds[0][0].view()

    def options(later):
        return later.legal if later.active == view.active else [Move.STAND]

    expected = {
        move: worth(worlds, move, options, lambda settlement: settlement.results[view.active].net)
        for move in view.legal
    }
    assert odds.decision(view).ev == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "dealt", "moves"),
    [
        ("strip", "9 7 9 9", "split"),
        ("strip max_hands=3", "9 7 9 9", "split"),
        ("strip", "9 7 9 T 9", "split stand"),
        ("strip", "9 7 9 9 9", "split split"),
    ],
)
def test_a_resplit_is_priced_by_what_it_does_to_the_round(rules, dealt, moves):
    worlds = reach(rules_of(rules), dealt, "A 9 9 9 T T T T T T T T T T", moves)
    found = odds.decision(worlds[0][0].view())
    gain = best_split_play(worlds, Move.SPLIT) - best_split_play(worlds, Move.STAND)
    assert not found.short
    assert found.ev[Move.SPLIT] - found.ev[Move.STAND] == pytest.approx(gain, abs=1e-12)


@pytest.mark.parametrize("rules", ["gta", "classic", "european", "strip max_hands=3 resplit_aces=true"])
def test_a_whole_round_by_the_chart(rules):
    rules, shoe = rules_of(rules), "A A A 7 7 7 T T T T T T T T T"
    chart = odds.chart(rules)
    net = worth([(table(rules, shoe), 1)], Bets(BET), lambda v: [chart.move(v.hand.tally, v.up, v.legal)])
    assert odds.shoe_edge(rules, count_values(cards(shoe))).basic == pytest.approx(-net, abs=1e-12)


@pytest.mark.parametrize(
    "rules", ["classic", "european max_hands=1 insurance=false", "gta max_hands=1 charlie=3"]
)
def test_a_whole_round_played_perfectly(rules):
    rules, shoe = rules_of(rules), "A 5 5 6 T T T T"
    net = worth([(table(rules, shoe), 1)], Bets(BET))
    assert odds.shoe_edge(rules, count_values(cards(shoe))).optimal == pytest.approx(-net, abs=1e-12)
