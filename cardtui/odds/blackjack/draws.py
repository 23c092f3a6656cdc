"""Every set of cards that a hand can draw without passing 21, in order of total.

The order does two things: the draws open to any hand are a prefix of the list, and a set comes before
every set that it grows into.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.blackjack.tally import VALUES, Tally

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

LIMIT = 21
_BITS = 5
_SHIFTS = _BITS * np.arange(len(VALUES))


def key(card_value: int) -> int:
    """One card as a key. A set's key is the sum of its cards' keys."""
    return 1 << _BITS * (card_value - 1)


def unpacked(keys: Ints) -> NDArray[np.uint8]:
    """By set, then by value: how many cards."""
    return (keys[:, None] >> _SHIFTS & (1 << _BITS) - 1).astype(np.uint8)


def _listed() -> tuple[Ints, Ints]:
    sets = [(0, 0)]
    for value in reversed(VALUES):  # the list stays short until the last values
        card = key(value)
        sets = [
            (total + copies * value, held + copies * card)
            for total, held in sets
            for copies in range((LIMIT - total) // value + 1)
        ]
    totals, keys = np.array(sets).T
    order = np.lexsort((keys, totals))
    return totals[order], keys[order]


TOTAL, KEY = _listed()
COUNTS = unpacked(KEY)
SIZE = COUNTS.sum(axis=1, dtype=np.int64)
EVERY = np.arange(len(KEY))
_BY_KEY = np.argsort(KEY)


def find(keys: Ints) -> Ints:
    """Where each set is in the list, or -1."""
    at = _BY_KEY[np.searchsorted(KEY, keys, sorter=_BY_KEY).clip(max=len(KEY) - 1)]
    return np.where(KEY[at] == keys, at, -1)


_CARD_KEYS = np.array([key(value) for value in VALUES])
WITH = find(KEY[:, None] + _CARD_KEYS)
"""By set, then by value: the set with one more such card."""
WITHOUT = find(KEY[:, None] - _CARD_KEYS)


def count(start: Tally) -> int:
    """How many of the sets a hand can draw."""
    return int(np.searchsorted(TOTAL, LIMIT - start.hard, side="right"))


def safe_values(start: Tally) -> Ints:
    """After each draw: how many card values, from the ace up, do not bust the hand."""
    return (LIMIT - start.hard - TOTAL[: count(start)]).clip(max=len(VALUES))


@lru_cache(maxsize=512)
def tallies(start: Tally, cards_counted: int = 3) -> tuple[list[Tally], Ints]:
    """The different hands that `start` can become, and which of them each draw makes.

    Past two cards the rules ask only for the total, and the size up to `cards_counted`.
    """
    end = count(start)
    size = (start.size + SIZE[:end]).clip(max=cards_counted)
    soft = (start.ace | (COUNTS[:end, 0] > 0)) & (start.hard + TOTAL[:end] <= 11)
    alike = np.ravel_multi_index((TOTAL[:end], soft, size), (LIMIT + 1, 2, LIMIT + 1))
    shape = np.where(size <= 2, ~np.arange(end), alike)  # a short hand is a kind of its own
    _, examples, which = np.unique(shape, return_index=True, return_inverse=True)
    hands = [
        _grown(start, at)
        if size[at] <= 2
        else Tally(start.hard + int(TOTAL[at]), bool(soft[at]), int(size[at]), split=start.split)
        for at in examples.tolist()
    ]
    return hands, which


def _grown(hand: Tally, at: int) -> Tally:
    for value, copies in zip(VALUES, COUNTS[at].tolist(), strict=True):
        for _ in range(copies):
            hand = hand.add(value)
    return hand


TWO_CARDS = np.flatnonzero(SIZE == 2)
"""The sets that a round can start with."""
