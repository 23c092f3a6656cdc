"""Each perk, and mixes of them, against the engine playing every card."""

import random
from collections import Counter
from itertools import combinations

import pytest

from cardtui import odds
from cardtui.engine.blackjack.perks import PERKS
from cardtui.engine.blackjack.side_bets import side_bet_line
from cardtui.engine.blackjack.tally import count_values
from cardtui.engine.cards import DECK
from cardtui.engine.moves import Move, Spot
from cardtui.engine.notation import parse_cards
from cardtui.engine.poker import perks as poker_perks
from cardtui.engine.poker.play import net, showdown
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown
from cardtui.odds.blackjack.deal import Deal
from tests.odds.brute_force import ONE_BOX, cards, reach, rules_of, table, worth
from tests.odds.split_play import best_split_play

PAYING = [name for name, perk in PERKS.items() if perk.pays]
TABLES = ("strip", "european", "european original_bets_only=true", "strip early_surrender=any charlie=5")


def mixes(names, count, size):
    rng = random.Random(1)
    return [",".join(rng.sample(list(names), size)) for _ in range(count)]


def assert_exact(rules, dealt, rest, moves=""):
    worlds = reach(rules, dealt, rest, moves)
    view = worlds[0][0].view()
    expected = {move: worth(worlds, move) for move in view.legal}
    assert odds.decision(view).ev == pytest.approx(expected, abs=1e-11)
    return expected


@pytest.mark.parametrize("perk", PAYING)
def test_a_perk_is_priced_exactly_wherever_it_pays(perk):
    def values(perks):
        rules, rest = rules_of(f"european double=any perks={perks}"), "A 2 3 9 T T T"
        split = reach(rules, "9 6 9", "2 T T T T T T T")
        split_value = best_split_play(split, Move.SPLIT)
        assert odds.decision(split[0][0].view()).ev[Move.SPLIT] == pytest.approx(split_value, abs=1e-11)
        hands = (("A 7 6", ""), ("T 6 5", ""), ("2 9 3 7", "hit"), ("A A T", ""))
        return split_value, [assert_exact(rules, dealt, rest, moves) for dealt, moves in hands]

    assert values(perk) != values("none")


@pytest.mark.parametrize(("rules", "perks"), list(zip(TABLES, mixes(PAYING, 4, 6), strict=True)))
def test_a_mix_of_perks(rules, perks):
    rules = rules_of(f"{rules} max_hands=2 perks={perks}")
    assert_exact(rules, "A T 4", "A 2 6 9 T T T T")
    assert_exact(rules, "T T 6", "A 4 9")
    split = reach(rules, "8 T 8", "A 3 9 T T T T T T")
    found = odds.decision(split[0][0].view()).ev
    if Move.SPLIT in found:
        assert found[Move.SPLIT] == pytest.approx(best_split_play(split, Move.SPLIT), abs=1e-11)


@pytest.mark.parametrize(("rules", "perks"), list(zip(TABLES, mixes(PAYING, 8, 6)[4:], strict=True)))
def test_a_whole_round_played_perfectly_insurance_included(rules, perks):
    rules, shoe = rules_of(f"{rules} max_hands=1 perks={perks}"), "A 4 6 T T T T T"
    found = Deal(rules, count_values(cards(shoe)), max_hands=1).optimum(insure=True)
    assert found.edge == pytest.approx(-worth([(table(rules, shoe), 1)], ONE_BOX), abs=1e-11)


@pytest.mark.parametrize(("rules", "perks"), list(zip(TABLES, mixes(PAYING, 12, 6)[8:], strict=True)))
def test_a_whole_round_by_the_chart(rules, perks):
    rules, shoe = rules_of(f"{rules} max_hands=2 perks={perks}"), "A 7 7 7 T T T T T T"
    chart = odds.chart(rules)
    mean = worth([(table(rules, shoe), 1)], ONE_BOX, lambda v: [chart.move(v.hand.tally, v.up, v.legal)])
    assert odds.shoe_edge(rules, count_values(cards(shoe))).basic == pytest.approx(-mean, abs=1e-11)


@pytest.mark.parametrize("perk", [name for name, perk in PERKS.items() if perk.without])
def test_a_stripped_shoe_is_priced_as_those_cards(perk):
    rules = rules_of(f"strip decks=1 insurance=false perks={perk}")
    kept = [card for card in DECK if card.rank not in PERKS[perk].without]
    dealt = Deal(rules, count_values(kept), rules.max_hands)
    assert odds.optimal_edge(rules) == dealt.optimum().edge
    assert [bool(each) for each in odds.effects_of_removal(rules)] == [
        bool(each) for each in count_values(kept)
    ]

    spot = Spot.TWENTY_ONE_PLUS_THREE
    rules = rules.changed({"twenty_one_plus_three": "9"})
    wins = [bool(side_bet_line(spot, rules.side_bets[spot], *three)) for three in combinations(kept, 3)]
    assert odds.side_bet(rules, spot).edge == pytest.approx(1 - 10 * sum(wins) / len(wins))


POKER_HANDS = [parse_cards(text) for text in ("As 2h 3d", "9c 9d 7c", "Kh 8h 2h", "7s 3h 2d")]


@pytest.fixture(scope="module")
def dealer_hands():
    return {
        held: Counter(map(strength, combinations([card for card in DECK if card not in held], 3)))
        for held in POKER_HANDS
    }


@pytest.mark.parametrize("perks", [*poker_perks.PERKS, *mixes(poker_perks.PERKS, 3, 5)])
def test_a_poker_hand_against_every_dealer_hand(perks, dealer_hands):
    rules = PokerRules().changed({"perks": perks})
    for held, dealers in dealer_hands.items():
        ours = strength(held)
        played = sum(net(rules, ours, showdown(rules, ours, each)) * count for each, count in dealers.items())
        expected = {Move.PLAY: float(played / 18_424), Move.FOLD: net(rules, ours, Showdown.FOLD)}
        assert odds.hand_odds(rules, held).ev == pytest.approx(expected)


@pytest.mark.parametrize("perks", ["cheap-fold,lucky-seven,bluffer", "king-to-open,walkover"])
def test_the_poker_edge_is_the_mean_of_every_hands_best_move(perks):
    rules = PokerRules().changed({"perks": perks})
    # Hands that differ only by the names of their suits are worth the same.
    alike = Counter(
        tuple(card._replace(suit=suits.index(card.suit)) for card in held)
        for held in combinations(DECK, 3)
        for suits in [[card.suit for card in held]]
    )
    total = sum(max(odds.hand_odds(rules, held).ev.values()) * count for held, count in alike.items())
    assert odds.house_edge(rules).optimal == pytest.approx(-total / 22_100)
    assert sum(result * chance for result, chance in odds.ante_odds(rules).nets.items()) == pytest.approx(
        total / 22_100
    )


def test_a_poker_strategy_that_is_no_threshold_is_still_one_sentence():
    rules = PokerRules().changed({"perks": "lucky-seven,bluffer"})
    assert odds.weakest_play(rules) == ("Q-6-4", ("any hand with a 7", "5-3-2 to 10-9-6"))
    assert [odds.should_play(rules, hand) for hand in ("Js 7h 2d", "Ts 9h 6d", "Js 8h 2d")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("perks", [*poker_perks.PERKS, *mixes(poker_perks.PERKS, 6, 5)])
def test_any_poker_strategy_is_said_briefly(perks):
    assert len(str(odds.weakest_play(PokerRules().changed({"perks": perks})))) < 180
