"""The compiled loops. The last index of an array of chances or values is the up card, as in UP_CARDS.

Numba's cache does not notice a change in another module, so this one imports no rule: each arrives as
an array.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtui.odds.blackjack.lanes import load, store, zeros
from cardtui.odds.compiler import Function, compiled

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bytes = NDArray[np.uint8]
Bits = NDArray[np.uint16]

STAND, HIT, SURRENDER, DOUBLE, SPLIT, CHANCE, BUSTING = range(7)
"""The columns of a worth: each move's net result times the hand's chance, that chance, and the part of a
hit's worth that comes from the cards which bust it."""
STOOD, SURRENDERED, DOUBLED, BUSTED, DOUBLED_AND_BUSTED, UNSETTLED = range(6)
"""The rows of a hand's pays. The last is one for each finish that a peek has not ruled out."""
FINISHES = 7
BUST = FINISHES - 1
UPS = 10

_ROUNDING = 1e-12


class Hands(NamedTuple):
    """A start with each set of cards that it can draw."""

    live: Ints
    """The hands to work on, in order. What the kernels leave for the others means nothing."""
    kind: Ints
    """By hand: which kind it is, of those that the rules tell apart."""
    draws: Ints
    """By hand: how many card values, from the ace up, it can take without busting."""
    grown: Ints
    """By hand and value: the hand with one more such card."""


def kernel(function: Function) -> Function:
    return compiled(function, fastmath=frozenset({"contract"}))


@kernel
def weigh(hands: Hands, pays: Floats, joint: Floats, sets: Ints, worth: Floats) -> None:
    """Fill in all that no later choice changes. A hand's chances are `joint[sets[hand]]`.

    The cards that bust a hand need no sets of their own: they are any card, less the safe ones.
    """
    live, kind, draws, grown = hands
    as_drawn = np.empty((len(kind), 2, UPS))  # what a hit or a double that ends here is worth, less a bust's
    for hand in live[::-1]:
        stood = surrendered = doubled = busted = doubled_and_busted = chance = zeros(UPS)
        row = kind[hand]
        for end in range(FINISHES):
            share = load(joint, (sets[hand], end), UPS)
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


@kernel
def play(hands: Hands, legal: Bytes, choose: bool, moves: Bytes, worth: Floats) -> Floats:
    """Fill in hitting from the highest totals down, and return each hand's worth as it is played.

    With `choose`, also pick the `moves`.
    """
    live, kind, draws, grown = hands
    played = np.empty((len(draws), UPS))
    for hand in live[::-1]:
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
                    if legal[kind[hand], up] >> move & 1 and worth[hand, move, up] > top + margin:
                        best, top = move, worth[hand, move, up]
                moves[hand, up] = best
            played[hand, up] = worth[hand, np.uint64(best), up]
    return played


@kernel
def spread(hands: Hands, moves: Bytes, orders: Floats) -> None:
    """Count the orders of cards by which the `moves` reach each hand from the ones already in `orders`."""
    live, _, draws, grown = hands
    hitting = np.empty((1, UPS))
    for hand in live:
        if draws[hand]:
            for up in range(UPS):
                hitting[0, up] = orders[hand, up] if moves[hand, up] == HIT else 0.0
            for value in range(draws[hand]):
                after = (grown[hand, value],)
                store(orders, after, load(orders, after, UPS) + load(hitting, (0,), UPS))


@kernel
def reach(hands: Hands, moves: Bytes) -> Bits:
    """By hand, as bits: the up cards against which the `moves` come to it."""
    live, _, draws, grown = hands
    reached = np.zeros(len(draws), np.uint16)
    in_play = np.zeros(len(draws), np.uint16)
    reached[0] = in_play[0] = (1 << UPS) - 1
    for hand in live:
        if in_play[hand] and draws[hand]:
            hits = doubles = 0
            for up in range(UPS):
                hits |= (moves[hand, up] == HIT) << up
                doubles |= (moves[hand, up] == DOUBLE) << up
            for value in range(draws[hand]):
                in_play[grown[hand, value]] |= in_play[hand] & hits
                reached[grown[hand, value]] |= in_play[hand] & (hits | doubles)
    return reached


@kernel
def collect(hands: Hands, orders: Floats, worth: Floats, sums: Floats) -> None:
    """Add each hand's worth to its kind's, once for each order that reaches it."""
    live, kind, _, _ = hands
    for hand in live:
        for column in range(CHANCE + 1):
            reached = load(worth, (hand, column), UPS) * load(orders, (hand,), UPS)
            store(sums, (kind[hand], column), load(sums, (kind[hand], column), UPS) + reached)


@kernel
def collect_cards(hands: Hands, orders: Floats, worth: Floats, cards: Bytes, sums: Floats) -> None:
    """Likewise add each hand's cards of each value, times its chance."""
    live, kind, _, _ = hands
    for hand in live:
        chance = load(worth, (hand, CHANCE), UPS) * load(orders, (hand,), UPS)
        for value in range(cards.shape[1]):
            store(
                sums, (kind[hand], value), load(sums, (kind[hand], value), UPS) + chance * cards[hand, value]
            )
