"""Sorts all triples of cards into the few kinds that differ in more than order and the names of the suits."""

from itertools import combinations_with_replacement

import numpy as np

from cardtui.engine.cards import RANKS, Card, Cards
from cardtui.simulator.kernels.records import Array

SUITS = 4
SUIT_PATTERNS = ((0, 1, 2), (0, 0, 1), (0, 1, 1), (0, 1, 0), (0, 0, 0))
RANK_SETS = tuple(combinations_with_replacement(RANKS, 3))


def examples() -> list[Cards]:
    """A triple of each kind. Some hold one card twice, as only a shoe can deal."""
    return [tuple(map(Card, ranks, suits)) for ranks in RANK_SETS for suits in SUIT_PATTERNS]


def kinds(deck: Cards) -> Array:
    """The place in `examples` of any three cards, each given by its place in the deck."""
    rank_set = np.zeros((len(RANKS),) * 3, np.uint16)
    rank_set[tuple((np.array(RANK_SETS) - RANKS[0]).T)] = np.arange(len(RANK_SETS))
    pattern = np.zeros((2, 2, 2), np.uint16)
    for place, (a, b, c) in enumerate(SUIT_PATTERNS):
        pattern[int(a == b), int(b == c), int(a == c)] = place
    ordered = np.array([SUITS * (card.rank - RANKS[0]) + card.suit for card in deck], np.int16)
    cards = np.array(np.meshgrid(ordered, ordered, ordered, indexing="ij"))
    low, high = cards.min(axis=0), cards.max(axis=0)
    ranks, (a, b, c) = np.divmod([low, cards.sum(axis=0, dtype=np.int16) - low - high, high], SUITS)
    shared = (same.view(np.uint8) for same in (a == b, b == c, a == c))
    found: Array = rank_set[tuple(ranks)] * len(SUIT_PATTERNS) + pattern[tuple(shared)]
    return found
