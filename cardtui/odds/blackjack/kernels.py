"""The compiled loops.

Numba's cache does not notice a change in another module, so this one imports no rule: each arrives as
an array.
"""

import numpy as np
from numpy.typing import NDArray

from cardtui.odds.compiler import F, compiled

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bytes = NDArray[np.uint8]

STAND, HIT, SURRENDER, DOUBLE, SPLIT, CHANCE = range(6)
"""The columns of a worth: what each move brings back, the first bet included, then the hand's chance."""
FINISHES = 7
BUST = FINISHES - 1
DRAWING = -1

_VALUES = 10
_LANES = 128  # sets at a time: their working rows fit the first-level cache
_MOST_CARDS = 32
_ROUNDING = 1e-12


def _kernel(function: F) -> F:
    return compiled(function, fastmath=frozenset({"contract"}))


@_kernel
def finish(shoe: Floats, removed: Bytes, steps: Ints, joint: Floats) -> None:
    """For each removed set: the chance that it is dealt in one given order and the dealer has each finish."""
    cards = 0.0
    falling = np.empty((_VALUES + 1, _MOST_CARDS))
    for value in range(_VALUES + 1):
        stock = shoe[value] if value < _VALUES else cards
        cards += stock if value < _VALUES else 0.0
        falling[value, 0] = 1.0
        for taken in range(1, _MOST_CARDS):
            falling[value, taken] = falling[value, taken - 1] * max(stock - taken + 1, 0.0)
    deepest = 0
    for step in range(len(steps)):
        deepest = max(deepest, steps[step, 0])

    left = np.empty((_VALUES, _LANES))
    share = np.empty((deepest + 1, _LANES))
    path = np.empty((deepest + 1, _LANES))
    ends = np.empty((FINISHES, _LANES))
    size = np.empty(_LANES)
    for first in range(0, len(joint), _LANES):
        lanes = min(_LANES, len(joint) - first)
        for lane in range(lanes):
            ways, taken = 1.0, 0
            for value in range(_VALUES):
                copies = removed[value, first + lane]
                left[value, lane] = shoe[value] - copies
                ways *= falling[value, copies]
                taken += copies
            size[lane] = cards - taken
            for end in range(BUST):
                ends[end, lane] = 0.0
            ends[BUST, lane] = ways / max(falling[_VALUES, taken], 1.0)
        for depth in range(deepest + 1):
            for lane in range(lanes):
                share[depth, lane] = 1.0 / max(size[lane] - depth, 1.0)
        for lane in range(lanes):
            path[0, lane] = ends[BUST, lane] * share[0, lane]

        for step in range(len(steps)):
            depth, value, end = steps[step, 0], steps[step, 1], steps[step, 3]
            held, orders = float(steps[step, 2]), float(steps[step, 4])
            if end == DRAWING:
                for lane in range(lanes):
                    path[depth + 1, lane] = (
                        path[depth, lane] * (left[value, lane] - held) * share[depth + 1, lane]
                    )
            else:
                for lane in range(lanes):
                    ends[end, lane] += path[depth, lane] * (left[value, lane] - held) * orders

        for lane in range(lanes):
            rest = ends[BUST, lane]
            for end in range(BUST):
                joint[first + lane, end] = ends[end, lane]
                rest -= ends[end, lane]
            joint[first + lane, BUST] = max(rest, 0.0)


@_kernel
def weigh(
    joint: Floats, sets: Ints, times: Floats, kind: Ints, pays: Floats, open_: Floats, worth: Floats
) -> None:
    """Fill in each hand's chance and its worth standing, as sums over its removed sets."""
    for up in range(len(worth)):
        for hand in range(len(kind)):
            back = chance = 0.0
            for term in range(len(times)):
                at = sets[term, hand]
                term_back = term_chance = 0.0
                for end in range(FINISHES):
                    term_back += joint[up, at, end] * pays[kind[hand], end]
                    term_chance += joint[up, at, end] * open_[end]
                back += times[term] * term_back
                chance += times[term] * term_chance
            worth[up, hand, STAND] = back
            worth[up, hand, CHANCE] = chance
            worth[up, hand, SURRENDER] = chance * pays[kind[hand], FINISHES]
            worth[up, hand, SPLIT] = 0.0


@_kernel
def play(grown: Ints, draws: Ints, legal: Ints, choose: bool, moves: Bytes, worth: Floats) -> None:
    """Fill in hitting and doubling from the highest totals down. With `choose`, also pick the `moves`."""
    later = np.empty(len(draws))
    for up in range(len(worth)):
        for hand in range(len(draws) - 1, -1, -1):
            hit = one_card = 0.0
            for value in range(draws[hand]):  # the other cards bust, and bring nothing back
                hit += later[grown[hand, value]]
                one_card += worth[up, grown[hand, value], STAND]
            chance = worth[up, hand, CHANCE]
            worth[up, hand, HIT] = hit
            worth[up, hand, DOUBLE] = 2 * one_card - chance
            if choose:
                moves[up, hand], top = HIT, -np.inf
                for move in range(CHANCE):
                    if legal[hand] >> move & 1 and worth[up, hand, move] > top + _ROUNDING * chance:
                        moves[up, hand], top = move, worth[up, hand, move]
            later[hand] = worth[up, hand, moves[up, hand]]


@_kernel
def spread(grown: Ints, draws: Ints, moves: Bytes, orders: Floats) -> None:
    """Count the orders of cards by which the `moves` reach each hand from the ones already in `orders`."""
    for up in range(len(orders)):
        for hand in range(len(draws)):
            if orders[up, hand] and moves[up, hand] == HIT:
                for value in range(draws[hand]):
                    orders[up, grown[hand, value]] += orders[up, hand]


@_kernel
def collect(spots: Ints, orders: Floats, worth: Floats, sums: Floats) -> None:
    """Add each hand's worth to its spot's, once for each order that reaches it."""
    for up in range(len(orders)):
        for hand in range(len(spots)):
            if orders[up, hand]:
                for column in range(CHANCE + 1):
                    sums[up, spots[hand], column] += orders[up, hand] * worth[up, hand, column]
