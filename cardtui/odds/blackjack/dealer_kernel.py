"""The compiled loop that deals out the dealer's hands. Like the other kernels, it imports no rule."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtui.odds.blackjack.kernels import BUST, FINISHES, UPS, Bytes, Floats, Ints, kernel
from cardtui.odds.blackjack.lanes import load, store, zeros

LANES = 64
"""The sets that are worked on at once. Their working rows fit the first-level cache."""
_VALUES = 10
_MOST_CARDS = 24
# Where each group of working rows starts, after those for the cards left.
_SHARES = _VALUES
_PATHS = _SHARES + _MOST_CARDS
_ENDS = _PATHS + _MOST_CARDS
WEIGHTS = _ENDS + FINISHES * UPS


class Walk(NamedTuple):
    """The dealer's hands, up card included. Each set of cards is visited once, whatever orders lead to it.

    Its types are small, to leave the cache to the working rows.
    """

    steps: NDArray[np.uint16]
    """Depth first: the cards before it, its value, how many of those are like it, where its terms end, and
    its shape."""
    slots: Bytes
    """By term: the finish and up card that it adds to."""
    orders: NDArray[np.float32]
    """By term: how many orders of the step's cards start with that up card and end there."""
    shapes: Ints
    """By shape: a hand's size, and how many of its cards are of the pair's value."""
    filled: Bytes
    """The slots of the up cards that the walk covers."""


@kernel
def finish(
    shoe: Floats, cards: Bytes, sets: Ints, pair: int, times: Floats, walk: Walk, space: Floats, joint: Floats
) -> None:
    """For each of the `sets` of `cards`: the chance that it is dealt in one order, by finish and up card.

    That chance counts `times[k]` times with k cards of the `pair` value dealt as well.
    """
    steps, slots, orders, shapes, filled = walk
    left, share, path = space[:_SHARES], space[_SHARES:_PATHS], space[_PATHS:_ENDS]
    ends, weight = space[_ENDS:WEIGHTS], space[WEIGHTS:]
    deepest = shapes[-1, 0] + len(times)
    total = 0.0
    falling = np.empty((_VALUES + 1, _MOST_CARDS))
    for value in range(_VALUES + 1):
        stock = shoe[value] if value < _VALUES else total
        total += stock if value < _VALUES else 0.0
        falling[value, 0] = 1.0
        for taken in range(1, _MOST_CARDS):
            falling[value, taken] = falling[value, taken - 1] * max(stock - taken + 1, 0.0)

    size = np.empty(LANES)
    for first in range(0, len(sets), LANES):
        for lane in range(LANES):
            at, ways, taken = sets[min(first + lane, len(sets) - 1)], 1.0, 0
            for value in range(_VALUES):
                left[value, lane] = shoe[value] - cards[at, value]
                ways *= falling[value, cards[at, value]]
                taken += cards[at, value]
            size[lane] = total - taken
            path[0, lane] = ways / (max(falling[_VALUES, taken], 1.0) * max(size[lane], 1.0))
        for depth in range(1, deepest):
            for lane in range(LANES):
                share[depth, lane] = 1.0 / max(size[lane] - depth, 1.0)
        for slot in range(len(ends)):
            store(ends, (slot,), zeros(LANES))

        # The pair's cards may as well come after the dealer's, where their chance depends on the shape alone.
        for shape in range(len(shapes)):
            pairs_left = load(left, (pair - 1,), LANES) - shapes[shape, 1]
            summed = zeros(LANES) + times[-1]
            for k in range(len(times) - 2, -1, -1):
                summed = summed * (pairs_left - k) * load(share, (shapes[shape, 0] + k,), LANES) + times[k]
            store(weight, (shape,), summed)

        term = 0
        for step in range(len(steps)):
            depth, value, held, last_term = steps[step, 0], steps[step, 1], steps[step, 2], steps[step, 3]
            chance = load(path, (depth,), LANES) * (load(left, (value,), LANES) - held)
            if term == last_term or depth == 0:  # the dealer draws again
                store(path, (depth + 1,), chance * load(share, (depth + 1,), LANES))
            if term < last_term:
                chance = chance * load(weight, (steps[step, 4],), LANES)
            while term < last_term:
                slot, count = slots[np.uint64(term)], orders[np.uint64(term)]
                store(ends, (slot,), load(ends, (slot,), LANES) + chance * count)
                term += 1

        for up in range(UPS):  # so far the bust holds the up card's whole chance
            bust = load(ends, (BUST * UPS + up,), LANES)
            for end in range(BUST):
                bust = bust - load(ends, (end * UPS + up,), LANES)
            store(ends, (BUST * UPS + up,), bust)
        for lane in range(min(LANES, len(sets) - first)):
            row = np.uint64(sets[first + lane])
            for slot in filled:
                joint[row, slot] = ends[slot, lane]
