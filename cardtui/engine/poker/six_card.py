"""The best five-card hand in six cards, as far as the 6 Card Bonus pays.

A hand is an index into SIX_CARD_HANDS, or NOTHING; the lower is the better. Ranks and suits are judged apart
so that the odds and the simulator can tabulate each.
"""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from cardtui.engine.cards import ACE, Cards

SIX_CARD_HANDS = (
    "Royal flush",
    "Straight flush",
    "Four of a kind",
    "Full house",
    "Flush",
    "Straight",
    "Three of a kind",
)
ROYAL, STRAIGHT_FLUSH, QUADS, FULL_HOUSE, FLUSH, STRAIGHT, TRIPS, NOTHING = range(8)
HAND_SIZE = 5


def by_ranks(ranks: Collection[int]) -> int:
    """The best hand that six ranks make, whatever their suits."""
    most, second, *_ = *sorted(Counter(ranks).values(), reverse=True), 0
    if most == 4:
        return QUADS
    if most == 3:
        return FULL_HOUSE if second >= 2 else TRIPS
    return STRAIGHT if _straight_top(ranks) else NOTHING


def by_suit(ranks: Collection[int]) -> int:
    """The best hand that the cards of one suit make."""
    if len(ranks) < HAND_SIZE:
        return NOTHING
    return {ACE: ROYAL, 0: FLUSH}.get(_straight_top(ranks), STRAIGHT_FLUSH)


def six_card_hand(cards: Cards) -> int:
    suits = ([card.rank for card in cards if card.suit == suit] for suit in range(4))
    return min(by_ranks([card.rank for card in cards]), *map(by_suit, suits))


def winning_cards(cards: Cards) -> Cards:
    """The fewest of the six cards that make their hand."""
    hand = six_card_hand(cards)
    size = {TRIPS: 3, QUADS: 4}.get(hand, HAND_SIZE)
    best_first = combinations(sorted(cards, reverse=True), size)
    return next(some for some in best_first if six_card_hand(some) == hand)


def _straight_top(ranks: Collection[int]) -> int:
    held = {*ranks, 1} if ACE in ranks else set(ranks)
    return next((top for top in range(ACE, 4, -1) if held.issuperset(range(top - 4, top + 1))), 0)
