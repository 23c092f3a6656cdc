"""Sorts all triples of cards into the few kinds that differ in more than order and the names of the suits."""

from itertools import combinations_with_replacement

import numpy as np

from cardtui.engine.cards import DECK, RANKS, Card, Cards
from cardtui.simulator.kernels.records import Array

SUIT_PATTERNS = ((0, 1, 2), (0, 0, 1), (0, 1, 1), (0, 1, 0), (0, 0, 0))
RANK_SETS = tuple(combinations_with_replacement(RANKS, 3))


def examples() -> list[Cards]:
    """A triple of each kind. Some hold one card twice, as only a shoe can deal."""
    return [tuple(map(Card, ranks, suits)) for ranks in RANK_SETS for suits in SUIT_PATTERNS]


def kinds() -> Array:
    """The place in `examples` of any three cards, each given by its place in DECK."""
    rank_set = np.zeros((len(RANKS),) * 3, np.uint16)
    rank_set[tuple((np.array(RANK_SETS) - RANKS[0]).T)] = np.arange(len(RANK_SETS))
    pattern = np.zeros((2, 2, 2), np.uint16)
    for place, (a, b, c) in enumerate(SUIT_PATTERNS):
        pattern[int(a == b), int(b == c), int(a == c)] = place
    cards = np.indices((len(DECK),) * 3, np.int16)
    low, high = cards.min(axis=0), cards.max(axis=0)
    ranks, (a, b, c) = np.divmod([low, cards.sum(axis=0, dtype=np.int16) - low - high, high], 4)
    shared = (same.view(np.uint8) for same in (a == b, b == c, a == c))
    found: Array = rank_set[tuple(ranks)] * len(SUIT_PATTERNS) + pattern[tuple(shared)]
    return found
