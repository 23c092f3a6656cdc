from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from cardtui import odds
from cardtui.engine.cards import DECK, QUEEN
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.poker.play import qualifies, showdown
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown
from tests.support import played, reference

POKER = reference("three_card_poker")
TIES = {"ties_push": PokerRules(), "ties_to_player": PokerRules(player_wins_ties=True)}
Q64 = strength(parse_cards("Qs 6h 4d"))
STRATEGIES = {
    "optimal": None,
    "q64": lambda cards: strength(cards) >= Q64,
    "mimic_dealer": lambda cards: qualifies(strength(cards), QUEEN),
    "always_play": lambda cards: True,
}


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_ante_matches_the_reference(ties, strategy):
    case = POKER["ante_play"][ties][strategy]
    for pays, expected in case["tables"].items():
        found = odds.ante_odds(TIES[ties].changed({"ante_bonus": pays}), STRATEGIES[strategy])
        assert found.edge == float(Fraction(expected["house_edge"]))
        assert found.std_dev**2 == pytest.approx(float(Fraction(expected["variance"])), rel=1e-14)
        assert found.nets == {
            int(net): ways / expected["total"] for net, ways in expected["net_counts"].items()
        }
        assert found.fold == pytest.approx(1 - case["hands_played"] / 22_100)
        assert found.win + found.push + found.lose + found.fold == pytest.approx(1)


def test_hand_frequencies_match_the_reference():
    for name, chance in odds.ante_odds(PokerRules()).frequencies.items():
        assert chance * 22_100 == pytest.approx(POKER["hand_counts"][name.lower().replace(" ", "_")])


@pytest.mark.parametrize("ties", TIES)
def test_borderline_hands_match_the_reference(ties):
    for case in POKER["borderline_hands"]:
        suits = case["suits"].translate(str.maketrans("abc", "shd"))
        found = odds.hand_odds(TIES[ties], " ".join(map("".join, zip(case["ranks"], suits, strict=True))))
        assert found.ev == {Move.PLAY: float(Fraction(case[ties]["play_ev"])), Move.FOLD: -1}
        assert found.best == case[ties]["best"]


@pytest.mark.parametrize("text", ["As Ks Qs", "3d 2c Ah", "7s 7h 7d", "9c 9d 2c", "Kh 8h 2h", "5s 3h 2d"])
def test_a_hand_against_every_dealer_hand_dealt_out(text):
    rules, cards = PokerRules(), parse_cards(text)
    ours, rest = strength(cards), [card for card in DECK if card not in cards]
    ends = Counter(showdown(rules, ours, strength(dealer)) for dealer in combinations(rest, 3))
    order = (Showdown.NOT_QUALIFIED, Showdown.WIN, Showdown.TIE, Showdown.LOSE)
    assert odds.hand_odds(rules, cards)[1:] == tuple(ends[end] / 18_424 for end in order)


def test_the_weakest_play_depends_on_who_wins_ties():
    assert odds.weakest_play(TIES["ties_push"]) == ("Q-6-4", ())
    assert odds.weakest_play(TIES["ties_to_player"]) == ("Q-6-4", ("Q-6-3 in three suits",))
    assert odds.should_play(TIES["ties_to_player"], "Qs 6h 3d")
    assert not odds.should_play(TIES["ties_to_player"], "Qs 6s 3d")
    assert not odds.should_play(TIES["ties_push"], "Qs 6h 3d")


@pytest.mark.parametrize(
    ("table", "cards", "fold"),
    [("casino", "9s 5s 2s", -9), ("gta", "9s 5s 2s", -1), ("casino", "9s 5h 2s", -1)],
)
def test_folding_counts_the_pair_plus_win_that_it_forfeits(table, cards, fold):
    # A flush turns 20 chips of Pair Plus from +60 to -20: eight Antes, and the Ante itself is the ninth.
    view = played("poker", cards, table=table, bets=Bets(10, pair_plus=20)).view()
    assert odds.poker_decision(view).ev[Move.FOLD] == fold


@pytest.mark.parametrize("cards", [DECK[:2], DECK[:4], DECK[:1] * 3])
def test_a_hand_is_three_different_cards(cards):
    with pytest.raises(BadInput, match="three different cards"):
        odds.hand_odds(PokerRules(), cards)
