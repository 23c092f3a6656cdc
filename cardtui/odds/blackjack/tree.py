"""All that one hand can become, with the engine's rules for each result as arrays."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.play import Outcome, hand_moves, is_charlie, is_natural, outcome, payout
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.dealer import FINISHES, open_finishes
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import Bytes

COLUMNS = {
    Move.HIT: kernels.HIT,
    Move.STAND: kernels.STAND,
    Move.DOUBLE: kernels.DOUBLE,
    Move.SPLIT: kernels.SPLIT,
    Move.SURRENDER: kernels.SURRENDER,
}
BEING_DEALT = 0
"""The legal moves of a hand of fewer than two cards, which takes a card whatever the strategy."""


def as_bits(moves: Iterable[Move]) -> int:
    return sum(1 << COLUMNS[move] for move in moves)


def as_moves(bits: int) -> tuple[Move, ...]:
    return tuple(move for move, column in COLUMNS.items() if bits >> column & 1)


class Tree(NamedTuple):
    """Its hands are a start with each of the draws. A worth is by up card, then by hand, then by column."""

    kinds: list[Tally]
    kind: Ints
    """By hand: an index into `kinds`."""
    legal: Ints
    """By hand: its moves, as bits."""
    safe_values: Ints
    pays: Floats
    """By kind: what a bet brings back standing against each finish, and then surrendered."""
    open_finishes: Floats

    def weigh(self, joint: Floats, sets: Ints, times: Sequence[int] = (1,)) -> Floats:
        """The hands' worth standing, where each of them takes `sets[i]` out of the shoe `times[i]` times."""
        worth = np.empty((len(joint), len(self.kind), kernels.CHANCE + 1))
        kernels.weigh(joint, sets, np.array(times, float), self.kind, self.pays, self.open_finishes, worth)
        return worth

    def optimise(self, worth: Floats) -> Bytes:
        """Complete `worth` for the best play, and return that play."""
        moves = np.empty(worth.shape[:2], np.uint8)
        kernels.play(draws.WITH, self.safe_values, self.legal, True, moves, worth)
        return moves

    def follow(self, moves: Bytes, worth: Floats) -> None:
        """Complete `worth` for the given play."""
        kernels.play(draws.WITH, self.safe_values, self.legal, False, moves, worth)


def net(worth: Floats, moves: Bytes, hand: int = 0) -> Floats:
    """By up card: a hand's net result times its chance."""
    return np.asarray(worth[np.arange(len(worth)), hand, moves[:, hand]] - worth[:, hand, kernels.CHANCE])


@lru_cache(maxsize=512)
def tree(rules: BlackjackRules, start: Tally) -> Tree:
    """A split hand's tree has no resplits: `splits` counts those."""
    kinds, kind = _tallies(start, rules.charlie)
    legal, pays = zip(*map(_rulebook(rules).__getitem__, kinds), strict=True)
    return Tree(
        kinds, kind, np.array(legal)[kind], draws.safe_values(start), np.array(pays), open_finishes(rules)
    )


_tallies = lru_cache(maxsize=512)(draws.tallies)


class _Rulebook(dict[Tally, tuple[int, list[float]]]):
    """The engine's answers about each hand, asked once."""

    def __init__(self, rules: BlackjackRules) -> None:
        self._rules = rules
        self._open = open_finishes(rules).tolist()
        self._back = {result: float(1 + payout(rules, result)) for result in Outcome}
        self._pays: dict[tuple[int, bool, bool], list[float]] = {}

    def __missing__(self, hand: Tally) -> tuple[int, list[float]]:
        rules = self._rules
        standing = (hand.total, is_natural(rules, hand), is_charlie(rules, hand))
        if standing not in self._pays:
            results = (outcome(rules, hand, dealer) for dealer in FINISHES.values())
            pays = [self._back[result] * open_ for result, open_ in zip(results, self._open, strict=True)]
            self._pays[standing] = [*pays, self._back[Outcome.SURRENDER]]
        moves = hand_moves(rules, hand, rules.max_hands if hand.split else 1) or (Move.STAND,)
        self[hand] = (as_bits(moves) if hand.size >= 2 else BEING_DEALT, self._pays[standing])
        return self[hand]


_rulebook = lru_cache(maxsize=32)(_Rulebook)
