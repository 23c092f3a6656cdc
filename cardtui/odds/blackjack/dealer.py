"""How the dealer finishes, after each of many sets of cards has left the shoe."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.blackjack.play import dealer_hits, is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.dealer_kernel import LANES, WEIGHTS, Walk, finish
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import UPS, Bits, Bytes
from cardtui.odds.blackjack.lanes import aligned_rows
from cardtui.strategy.chart import UP_CARDS

FINISHES = {
    **{str(total): Tally(total, size=3) for total in range(17, 22)},
    "blackjack": Tally.of((1, 10)),
    "bust": Tally(22, size=3),
}
"""A hand for each finish of the joint chances."""
BLACKJACK = list(FINISHES).index("blackjack")
_DRAWING = len(FINISHES)
_MOST_SHAPES = 128
_HIGH_UPS = (7, 8, 9, 10, 1)
"""The dealer's hands from these are few, and the player's hands against them many."""
_LOW_UP_BITS = sum(1 << at for at, up in enumerate(UP_CARDS) if up not in _HIGH_UPS)


class Dealer:
    """The up card is drawn from the shoe too. If only one is of interest, the others have no chance."""

    def __init__(self, rules: BlackjackRules, shoe: Sequence[float], only_up: int | None = None) -> None:
        self._finishes, self._shoe = _finishes(rules), np.array(shoe, float)
        self._ups: tuple[int, ...] = UP_CARDS if only_up is None else (only_up,)
        self._space = aligned_rows(WEIGHTS + _MOST_SHAPES, LANES)

    def joint(
        self, sets: Ints, pair: int = 10, times: Sequence[int] = (1,), reached: Bits | None = None
    ) -> Floats:
        """By set of cards drawn, finish and up card: see `finish`.

        Only the `sets` are filled in, and given `reached`, only for the up cards that reach them.
        """
        allocate = np.empty if self._ups == UP_CARDS else np.zeros
        joint = allocate((sets[-1] + 1, len(FINISHES) * UPS))
        groups = [(self._ups, sets)]
        if reached is not None and self._ups == UP_CARDS:
            against_low = reached[sets] & _LOW_UP_BITS > 0
            groups = [(UP_CARDS, sets[against_low]), (_HIGH_UPS, sets[~against_low])]
        for ups, some in groups:
            walk = _walk(self._finishes, ups, pair)
            finish(self._shoe, draws.COUNTS, some, pair, np.array(times, float), walk, self._space, joint)
        return joint.reshape(-1, len(FINISHES), UPS)


def unsettled_finishes(rules: BlackjackRules) -> Floats:
    """One for each finish that is still possible when the player acts, and zero for the others."""
    return np.array([not (rules.peeks and is_natural(rules, hand)) for hand in FINISHES.values()], float)


@lru_cache(maxsize=256)
def _finishes(rules: BlackjackRules) -> bytes:
    """By kind of hand. Few rules change it, so tables share their walks."""
    return bytes(_finish(rules, hand) for hand in draws.tallies(Tally())[0])


def _finish(rules: BlackjackRules, hand: Tally) -> int:
    if dealer_hits(rules, hand):
        return _DRAWING
    return BLACKJACK if is_natural(rules, hand) else list(FINISHES).index(str(hand.total))


@cache
def _walk(finishes: bytes, ups: tuple[int, ...], pair: int) -> Walk:
    sets, steps, slots, orders = _steps(finishes, ups)
    cards = np.stack((draws.SIZE[sets], draws.COUNTS[sets, pair - 1]), axis=1)
    _, examples, shape = np.unique(cards @ (draws.LIMIT + 1, 1), return_index=True, return_inverse=True)
    filled = [end * UPS + UP_CARDS.index(up) for end in range(len(FINISHES)) for up in ups]
    return Walk(
        np.column_stack((steps, shape)).astype(np.uint16),
        slots,
        orders,
        cards[examples],
        np.array(filled, np.uint8),
    )


@cache
def _steps(finishes: bytes, ups: tuple[int, ...]) -> tuple[Ints, Ints, Bytes, NDArray[np.float32]]:
    """Each step's set of cards, and then the parts of a walk that are the same for every pair."""
    kind = draws.tallies(Tally())[1]
    ends = np.array(list(finishes))[kind]
    drawing = ends == _DRAWING
    orders = np.zeros((len(kind), UPS))
    for up in ups:
        orders[draws.WITH[0, up - 1], UP_CARDS.index(up)] = 1
    moves = np.where(drawing, kernels.HIT, kernels.STAND).astype(np.uint8)
    hands = kernels.Hands(draws.EVERY, kind, draws.safe_values(Tally()), draws.WITH)
    kernels.spread(hands, moves[:, None].repeat(UPS, axis=1), orders)

    reached = orders.any(axis=1)
    sets = np.flatnonzero(reached)
    before = draws.WITHOUT[sets]
    value = ((before == 0) | (before > 0) & (drawing & reached)[before]).argmax(axis=1)
    parent, depth = draws.WITHOUT[sets, value], draws.SIZE[sets] - 1
    # Sorted by the path that leads to them, the steps go depth first, and one row per depth is enough.
    path = np.zeros(len(kind), np.int64)
    for level in range(deepest := depth.max() + 1):
        at = depth == level
        path[sets[at]] = path[parent[at]] + (value[at] + 1) * (len(VALUES) + 1) ** (deepest - level)
    by_path = np.argsort(path[sets])
    sets, value, parent, depth = (column[by_path] for column in (sets, value, parent, depth))

    # An up card alone counts as a bust, from which the kernel takes away the other finishes.
    counted = orders[sets] * (~drawing[sets] | (depth == 0))[:, None]
    step, up_at = np.nonzero(counted)
    slots = np.where(drawing[sets], kernels.BUST, ends[sets])[step] * UPS + up_at
    last_terms = np.count_nonzero(counted, axis=1).cumsum()
    steps = np.stack((depth, value, draws.COUNTS[parent, value], last_terms), axis=1)
    return sets, steps, slots.astype(np.uint8), counted[step, up_at].astype(np.float32)
