"""The compiled loops. The last index of an array of chances or values is the up card, as in UP_CARDS.

Numba's cache does not notice a change in another module, so this one imports no rule: each arrives as
an array.
"""

import numpy as np
from numpy.typing import NDArray

from cardtui.odds.blackjack.lanes import load, store, zeros
from cardtui.odds.compiler import F, compiled

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bytes = NDArray[np.uint8]

STAND, HIT, SURRENDER, DOUBLE, SPLIT, CHANCE, BUSTING = range(7)
"""The columns of a worth: each move's net result times the hand's chance, that chance, and the part of a
hit's worth that comes from the cards which bust it."""
STOOD, SURRENDERED, DOUBLED, BUSTED, DOUBLED_AND_BUSTED, UNSETTLED = range(6)
"""The rows of a hand's pays. The last is one for each finish that a peek has not ruled out."""
FINISHES = 7
BUST = FINISHES - 1
UPS = 10
SETS_AT_ONCE = 64
"""Their working rows fit the first-level cache."""

_VALUES = 10
_MOST_CARDS = 32
_ROUNDING = 1e-12


def _kernel(function: F) -> F:
    return compiled(function, fastmath=frozenset({"contract"}))


@_kernel
def finish(
    shoe: Floats,
    removed: Bytes,
    steps: Ints,
    slots: Ints,
    orders: Floats,
    space: tuple[Floats, Floats, Floats, Floats],
    joint: Floats,
) -> None:
    """For each removed set: the chance that it is dealt in one given order, with each finish and up card."""
    left, share, path, ends = space
    cards = 0.0
    falling = np.empty((_VALUES + 1, _MOST_CARDS))
    for value in range(_VALUES + 1):
        stock = shoe[value] if value < _VALUES else cards
        cards += stock if value < _VALUES else 0.0
        falling[value, 0] = 1.0
        for taken in range(1, _MOST_CARDS):
            falling[value, taken] = falling[value, taken - 1] * max(stock - taken + 1, 0.0)

    size = np.empty(SETS_AT_ONCE)
    for first in range(0, len(joint), SETS_AT_ONCE):
        for lane in range(SETS_AT_ONCE):
            ways, taken = 1.0, 0
            for value in range(_VALUES):
                copies = removed[min(first + lane, len(joint) - 1), value]
                left[value, lane] = shoe[value] - copies
                ways *= falling[value, copies]
                taken += copies
            size[lane] = cards - taken
            path[0, lane] = ways / (max(falling[_VALUES, taken], 1.0) * max(size[lane], 1.0))
        for depth in range(1, len(share)):
            for lane in range(SETS_AT_ONCE):
                share[depth, lane] = 1.0 / max(size[lane] - depth, 1.0)
        for slot in range(len(ends)):
            store(ends, (slot,), zeros(SETS_AT_ONCE))

        term = 0
        for step in range(len(steps)):
            depth, value, held, last_term = steps[step, 0], steps[step, 1], steps[step, 2], steps[step, 3]
            chance = load(path, (depth,), SETS_AT_ONCE) * (load(left, (value,), SETS_AT_ONCE) - held)
            if term == last_term or depth == 0:
                store(path, (depth + 1,), chance * load(share, (depth + 1,), SETS_AT_ONCE))
            while term < last_term:
                slot, times = slots[np.uint64(term)], orders[np.uint64(term)]
                store(ends, (slot,), load(ends, (slot,), SETS_AT_ONCE) + chance * times)
                term += 1

        for up in range(UPS):  # the last finish holds the up card's whole chance so far
            bust = load(ends, (BUST * UPS + up,), SETS_AT_ONCE)
            for end in range(BUST):
                bust = bust - load(ends, (end * UPS + up,), SETS_AT_ONCE)
            store(ends, (BUST * UPS + up,), bust)
        for lane in range(min(SETS_AT_ONCE, len(joint) - first)):
            for slot in range(FINISHES * UPS):
                joint[first + lane, slot] = ends[slot, lane]


@_kernel
def weigh(
    joint: Floats,
    sets: Ints,
    times: Floats,
    grown: Ints,
    draws: Ints,
    kind: Ints,
    pays: Floats,
    worth: Floats,
) -> None:
    """Fill in all that no later choice changes. Each hand stands for a sum of removed sets.

    The cards that bust a hand need no sets of their own: they are any card, less the safe ones.
    """
    as_drawn = np.empty((len(kind), 2, UPS))  # what a hit or a double that ends here is worth, less a bust's
    for hand in range(len(kind) - 1, -1, -1):
        stood = surrendered = doubled = busted = doubled_and_busted = chance = zeros(UPS)
        row = kind[hand]
        for end in range(FINISHES):
            share = zeros(UPS)
            for term in range(len(times)):
                share += load(joint, (sets[term, hand], end), UPS) * times[term]
            stood += share * pays[row, STOOD, end]
            surrendered += share * pays[row, SURRENDERED, end]
            doubled += share * pays[row, DOUBLED, end]
            busted += share * pays[row, BUSTED, end]
            doubled_and_busted += share * pays[row, DOUBLED_AND_BUSTED, end]
            chance += share * pays[row, UNSETTLED, end]
        store(as_drawn, (hand, 0), busted)
        store(as_drawn, (hand, 1), doubled - doubled_and_busted)
        busting, double = busted, doubled_and_busted
        for value in range(draws[hand]):
            busting = busting - load(as_drawn, (grown[hand, value], 0), UPS)
            double += load(as_drawn, (grown[hand, value], 1), UPS)
        store(worth, (hand, STAND), stood)
        store(worth, (hand, SURRENDER), surrendered)
        store(worth, (hand, DOUBLE), double)
        store(worth, (hand, SPLIT), zeros(UPS))
        store(worth, (hand, CHANCE), chance)
        store(worth, (hand, BUSTING), busting)


@_kernel
def play(grown: Ints, draws: Ints, legal: Bytes, choose: bool, moves: Bytes, worth: Floats) -> Floats:
    """Fill in hitting from the highest totals down, and return each hand's worth as it is played.

    With `choose`, also pick the `moves`.
    """
    played = np.empty((len(draws), UPS))
    for hand in range(len(draws) - 1, -1, -1):
        hit = load(worth, (hand, BUSTING), UPS)
        for value in range(draws[hand]):
            hit += load(played, (grown[hand, value],), UPS)
        store(worth, (hand, HIT), hit)
        for up in range(UPS):
            best = moves[hand, up]
            if choose:
                best, top = HIT, -np.inf
                margin = _ROUNDING * worth[hand, CHANCE, up]
                for move in range(CHANCE):
                    if legal[hand, up] >> move & 1 and worth[hand, move, up] > top + margin:
                        best, top = move, worth[hand, move, up]
                moves[hand, up] = best
            played[hand, up] = worth[hand, np.uint64(best), up]
    return played


@_kernel
def spread(grown: Ints, draws: Ints, moves: Bytes, orders: Floats) -> None:
    """Count the orders of cards by which the `moves` reach each hand from the ones already in `orders`."""
    hitting = np.empty((1, UPS))
    for hand in range(len(draws)):
        if draws[hand]:
            for up in range(UPS):
                hitting[0, up] = orders[hand, up] if moves[hand, up] == HIT else 0.0
            for value in range(draws[hand]):
                after = (grown[hand, value],)
                store(orders, after, load(orders, after, UPS) + load(hitting, (0,), UPS))


@_kernel
def collect(kind: Ints, orders: Floats, worth: Floats, sums: Floats) -> None:
    """Add each hand's worth to its kind's, once for each order that reaches it."""
    for hand in range(len(kind)):
        for column in range(CHANCE + 1):
            reached = load(worth, (hand, column), UPS) * load(orders, (hand,), UPS)
            store(sums, (kind[hand], column), load(sums, (kind[hand], column), UPS) + reached)


@_kernel
def collect_cards(kind: Ints, orders: Floats, worth: Floats, cards: Bytes, sums: Floats) -> None:
    """Likewise add each hand's cards of each value, times its chance."""
    for hand in range(len(kind)):
        chance = load(worth, (hand, CHANCE), UPS) * load(orders, (hand,), UPS)
        for value in range(_VALUES):
            store(
                sums, (kind[hand], value), load(sums, (kind[hand], value), UPS) + chance * cards[hand, value]
            )
