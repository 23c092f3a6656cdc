from collections import Counter
from itertools import combinations

import pytest

from cardtui.engine.cards import DECK, QUEEN
from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards
from cardtui.engine.poker.play import qualifies
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.six_card import SIX_CARD_HANDS, six_card_hand
from tests.support import played, reference


def test_all_hands_match_the_reference_counts():
    expected = reference("three_card_poker")
    hands = [strength(cards) for cards in combinations(DECK, 3)]
    assert (
        Counter(hand.category.name.lower() for hand in hands) | Counter(total=len(hands))
        == expected["hand_counts"]
    )
    assert len(set(hands)) == expected["distinct_hand_strengths"]
    assert sum(qualifies(hand, QUEEN) for hand in hands) == expected["dealer_qualifying_hands"]


def test_hands_are_ordered_as_the_rules_say():
    ladder = "AsKsQs 3s2sAs AsAhAd 2s2h2d AsKhQd 4s3h2d 3s2hAd AsKsJs "
    ladder += "5s3s2s AsAh2d KsKhAd KsKh2d AsKhJd KsAh2d Qs6h4d"
    hands = [strength(parse_cards(hand)) for hand in ladder.split()]
    assert hands == sorted(set(hands), reverse=True)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("As Ks Qs Js Ts 9s", "Royal flush"),
        ("As 2s 3s 4s 5s Kh", "Straight flush"),
        ("9s Ts Js Qs Ks Ah", "Straight flush"),
        ("9s 9h 9d 9c Ks Kh", "Four of a kind"),
        ("9s 9h 9d Kc Ks Kh", "Full house"),
        ("2s 3s 4s 5s 7s 6h", "Flush"),
        ("As 2h 3d 4c 5s 5h", "Straight"),
        ("9s 9h 9d 2c Ks 4h", "Three of a kind"),
        ("Qs Kh Ad 2c 3s 3h", None),
    ],
)
def test_six_card_hands(cards, name):
    assert (*SIX_CARD_HANDS, None)[six_card_hand(parse_cards(cards))] == name


@pytest.mark.parametrize(
    ("cards", "moves", "options", "summary"),
    [
        (
            "Js Jd 4c Qh 9c 5d",
            "fold",
            {"table": "gta", "bets": Bets(10, pair_plus=10)},
            "You fold: Ante -$10, Pair Plus +$10",
        ),
        (
            "Js Jd 4c Jh 9c 5d",
            "fold",
            {"bets": Bets(10, six_card_bonus=2)},
            "You fold: Ante -$10, 6 Card Bonus +$14",
        ),
        ("6s 6d 4c Jh 9c 5d", "", {"bets": Bets(pair_plus=5)}, "Pair of sixes: Pair Plus +$5"),
        (
            "As Ks Qs Jh 9c 5d",
            "",
            {"bets": Bets(pair_plus=1), "pair_plus": "50-40-30-5-4-1"},
            "Straight flush, ace high: Pair Plus +$50",
        ),
        (
            "7s 7d 7c Ah Kh Qh",
            "play",
            {},
            "Dealer's straight flush beats three of a kind: Ante -$10, Play -$10, Ante Bonus +$40",
        ),
        ("Ks 9d 6c Kh 9c 5d", "play", {}, "Your K-9-6 beats K-9-5: Ante +$10, Play +$10"),
    ],
)
def test_settlement(cards, moves, options, summary):
    assert str(played("poker", cards, moves, **options).settlement) == summary


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bank": 19}, "the Play bet included"),
        ({"bets": Bets(six_card_bonus=5)}, "needs an Ante"),
        ({"bets": Bets(10, six_card_bonus=10), "table": "gta"}, "no 6 Card Bonus"),
        ({"bets": Bets(10, pair_plus=101)}, r"from \$1 to \$100"),
        ({"bets": Bets(-10)}, "whole chips"),
    ],
)
def test_bets_that_are_refused(options, cause):
    with pytest.raises(IllegalMove, match=cause):
        played("poker", "", **options)
