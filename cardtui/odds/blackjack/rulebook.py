"""The engine's answers about each hand, asked once and kept as arrays."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from cardtui.engine.blackjack.ending import Closed
from cardtui.engine.blackjack.payouts import net
from cardtui.engine.blackjack.play import hand_moves, may_surrender_in_play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import kernels
from cardtui.odds.blackjack.dealer import FINISHES, unsettled_finishes
from cardtui.odds.blackjack.draws import Floats
from cardtui.strategy.chart import UP_CARDS

COLUMNS = {
    Move.HIT: kernels.HIT,
    Move.STAND: kernels.STAND,
    Move.DOUBLE: kernels.DOUBLE,
    Move.SPLIT: kernels.SPLIT,
    Move.SURRENDER: kernels.SURRENDER,
}
BEING_DEALT = 0
"""The legal moves of a hand of fewer than two cards, which takes a card whatever the strategy."""
_NEVER = [0.0] * len(FINISHES)
_BUST_TOTAL = 22


def as_bits(moves: Iterable[Move]) -> int:
    return sum(1 << COLUMNS[move] for move in moves)


@cache
def as_moves(bits: int) -> tuple[Move, ...]:
    return tuple(move for move, column in COLUMNS.items() if bits >> column & 1)


def nets(rules: BlackjackRules, hand: Closed, *, first: bool = True) -> list[float]:
    """The hand's result against each finish."""
    return [float(net(rules, hand, dealer, first=first)) for dealer in FINISHES.values()]


class Rulebook:
    """A split hand is paid as if it were not its box's first; `opening_bet` is what the first one adds."""

    def __init__(self, rules: BlackjackRules) -> None:
        self._rules = rules
        self._pays: dict[tuple[int, bool, int, bool], Floats] = {}
        self.unsettled = unsettled_finishes(rules)
        self._busts = {split: self._bust_nets(split) for split in (False, True)}
        # Up cards differ only in whether a hand may be surrendered to them, so one of each sort is asked.
        sorts = [may_surrender_in_play(rules, up) for up in UP_CARDS]
        self._like = [UP_CARDS[sorts.index(sort)] for sort in sorts]
        split = Closed(Tally.of((10, 10), split=10))
        self.opening_bet = np.subtract(nets(rules, split), nets(rules, split, first=False)) * self.unsettled

    def legal(self, hand: Tally) -> list[int]:
        """By up card, as bits. A split hand is not split again: `splits` counts that."""
        if hand.size < 2:
            return [BEING_DEALT] * len(UP_CARDS)
        hands = self._rules.max_hands if hand.split else 1
        bits = {
            up: as_bits(hand_moves(self._rules, hand, hands, up) or (Move.STAND,)) for up in {*self._like}
        }
        return [bits[up] for up in self._like]

    def pays(self, hand: Tally) -> Floats:
        """By the kernels' rows, then by finish."""
        alike = (hand.total, hand.soft, hand.size, bool(hand.split))
        if alike not in self._pays:
            may_surrender = self._rules.offers_surrender and hand.size == 2 and not hand.split
            rows = (
                self._nets(Closed(hand)) if hand.size >= 2 else _NEVER,
                self._nets(Closed(hand, surrendered=True)) if may_surrender else _NEVER,
                self._nets(Closed(hand, doubled=True)) if hand.size > 2 else _NEVER,
                *self._busts[bool(hand.split)],
                self.unsettled,
            )
            self._pays[alike] = np.array(rows)
        return self._pays[alike]

    def _bust_nets(self, split: bool) -> list[list[float]]:
        bust = Tally(_BUST_TOTAL, size=3, split=10 if split else 0)
        return [self._nets(Closed(bust, doubled)) for doubled in (False, True)]

    def _nets(self, hand: Closed) -> list[float]:
        return nets(self._rules, hand, first=not hand.tally.split)


rulebook = lru_cache(maxsize=32)(Rulebook)
