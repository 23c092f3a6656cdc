"""How the dealer finishes, for many shoes at once."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from cardtui.engine.blackjack.play import dealer_hits, is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Counts, Tally
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.draws import Floats, Ints

FINISHES = {
    **{str(total): Tally(total, size=3) for total in range(17, 22)},
    "blackjack": Tally.of((1, 10)),
    "bust": Tally(22, size=3),
}
"""A hand for each column of the joint chances."""
BLACKJACK = list(FINISHES).index("blackjack")


def joint_chances(
    rules: BlackjackRules, shoes: Sequence[tuple[int, Counts]], removed: kernels.Bytes
) -> Floats:
    """By up card and its shoe, then by set, then by finish: see `kernels.finish`."""
    joint = np.empty((len(shoes), removed.shape[1], len(FINISHES)))
    for chances, (up, shoe) in zip(joint, shoes, strict=True):
        kernels.finish(np.array(shoe, float), removed, _steps(rules, up), chances)
    return joint


def open_finishes(rules: BlackjackRules) -> Floats:
    """One for each finish that is still possible when the player acts, and zero for the others."""
    return np.array([not (rules.peeks and is_natural(rules, hand)) for hand in FINISHES.values()], float)


@lru_cache(maxsize=256)
def _steps(rules: BlackjackRules, up: int) -> Ints:
    return _flattened(up, tuple(_finish(rules, hand) for hand in _hands(up)[0]))


def _finish(rules: BlackjackRules, hand: Tally) -> int:
    if dealer_hits(rules, hand):
        return kernels.DRAWING
    return BLACKJACK if is_natural(rules, hand) else list(FINISHES).index(str(hand.total))


@cache
def _hands(up: int) -> tuple[list[Tally], Ints]:
    return draws.tallies(Tally.of((up,)))


@cache
def _flattened(up: int, finishes: tuple[int, ...]) -> Ints:
    """The dealer's draws as a walk that visits each set of cards once, however many orders lead to it.

    A step is: the cards drawn before it, its value, how many of those are among them, the finish, the orders.
    """
    finish = np.array(finishes)[_hands(up)[1]]
    drawing = finish == kernels.DRAWING
    orders = np.zeros((1, len(finish)))
    orders[0, 0] = 1
    moves = np.where(drawing, kernels.HIT, kernels.STAND).astype(np.uint8)
    kernels.spread(draws.WITH, draws.safe_values(Tally.of((up,))), moves[None], orders)

    sets = np.flatnonzero(orders[0])[1:]
    before = draws.WITHOUT[sets]
    value = ((before >= 0) & (drawing & (orders[0] > 0))[before.clip(min=0)]).argmax(axis=1)
    parent, depth = draws.WITHOUT[sets, value], draws.SIZE[sets] - 1
    # Sorted by the path that leads to them, the steps go depth first, and one row per depth is enough.
    path = np.zeros(len(finish), np.int64)
    for level in range(deepest := depth.max() + 1):
        at = depth == level
        path[sets[at]] = path[parent[at]] + (value[at] + 1) * (len(VALUES) + 1) ** (deepest - level)
    columns = (depth, value, draws.COUNTS[value, parent], finish[sets], orders[0, sets].astype(np.int64))
    return np.stack(columns, axis=1)[np.argsort(path[sets])]
