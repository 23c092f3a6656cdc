"""How the dealer finishes, after each of many sets of cards has left the shoe."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.play import dealer_hits, is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import UPS, Bytes
from cardtui.odds.blackjack.lanes import aligned_rows
from cardtui.strategy.chart import UP_CARDS

FINISHES = {
    **{str(total): Tally(total, size=3) for total in range(17, 22)},
    "blackjack": Tally.of((1, 10)),
    "bust": Tally(22, size=3),
}
"""A hand for each finish of the joint chances."""
BLACKJACK = list(FINISHES).index("blackjack")
_DRAWING = -1
_LONGEST_HAND = 14


class _Walk(NamedTuple):
    """The dealer's hands, up card included. Each set of cards is visited once, whatever orders lead to it."""

    steps: Ints
    """Depth first. A step is the cards before it, its value, how many of those are like it, and where its
    terms end."""
    slots: Ints
    """By term: the finish and up card that it adds to."""
    orders: Floats
    """By term: how many orders of the step's cards start with that up card and end there."""


def joint_chances(
    rules: BlackjackRules, shoe: Sequence[float], removed: Bytes, ups: tuple[int, ...] = UP_CARDS
) -> Floats:
    """By set, finish and up card: see `kernels.finish`. The up card is drawn from the shoe too."""
    left, share, path, ends = (
        aligned_rows(rows, kernels.SETS_AT_ONCE)
        for rows in (len(VALUES), _LONGEST_HAND, _LONGEST_HAND, len(FINISHES) * UPS)
    )
    joint = np.empty((len(removed), len(FINISHES) * UPS))
    kernels.finish(np.array(shoe, float), removed, *_walk(rules, ups), (left, share, path, ends), joint)
    return joint.reshape(len(removed), len(FINISHES), UPS)


def unsettled_finishes(rules: BlackjackRules) -> Floats:
    """One for each finish that is still possible when the player acts, and zero for the others."""
    return np.array([not (rules.peeks and is_natural(rules, hand)) for hand in FINISHES.values()], float)


@lru_cache(maxsize=256)
def _walk(rules: BlackjackRules, ups: tuple[int, ...]) -> _Walk:
    return _walk_to(tuple(_finish(rules, hand) for hand in draws.tallies(Tally())[0]), ups)


def _finish(rules: BlackjackRules, hand: Tally) -> int:
    if dealer_hits(rules, hand):
        return _DRAWING
    return BLACKJACK if is_natural(rules, hand) else list(FINISHES).index(str(hand.total))


@cache
def _walk_to(finishes: tuple[int, ...], ups: tuple[int, ...]) -> _Walk:
    finish = np.array(finishes)[draws.tallies(Tally())[1]]
    drawing = finish == _DRAWING
    orders = np.zeros((len(finish), UPS))
    for up in ups:
        orders[draws.WITH[0, up - 1], UP_CARDS.index(up)] = 1
    moves = np.where(drawing, kernels.HIT, kernels.STAND).astype(np.uint8)
    kernels.spread(draws.WITH, draws.safe_values(Tally()), moves[:, None].repeat(UPS, axis=1), orders)

    reached = orders.any(axis=1)
    sets = np.flatnonzero(reached)
    before = draws.WITHOUT[sets]
    value = ((before == 0) | (before > 0) & (drawing & reached)[before]).argmax(axis=1)
    parent, depth = draws.WITHOUT[sets, value], draws.SIZE[sets] - 1
    # Sorted by the path that leads to them, the steps go depth first, and one row per depth is enough.
    path = np.zeros(len(finish), np.int64)
    for level in range(deepest := depth.max() + 1):
        at = depth == level
        path[sets[at]] = path[parent[at]] + (value[at] + 1) * (len(VALUES) + 1) ** (deepest - level)
    by_path = np.argsort(path[sets])
    sets, value, parent, depth = (column[by_path] for column in (sets, value, parent, depth))

    # An up card alone counts as a bust, from which the kernel takes away the other finishes.
    counted = orders[sets] * (~drawing[sets] | (depth == 0))[:, None]
    step, up_at = np.nonzero(counted)
    slots = np.where(drawing[sets], kernels.BUST, finish[sets])[step] * UPS + up_at
    last_terms = np.count_nonzero(counted, axis=1).cumsum()
    steps = np.stack((depth, value, draws.COUNTS[parent, value], last_terms), axis=1)
    return _Walk(steps, slots, counted[step, up_at])
