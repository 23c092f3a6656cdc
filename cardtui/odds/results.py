"""What the odds return: plain values that pickle, and load without NumPy."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from cardtui.engine.moves import Move

ROUNDING = 1e-12
"""Values closer than this are equal."""
_WORST_POKER_HAND = "5-3-2"
_EXCEPTIONS_IN_A_SENTENCE = 3
_SAFEST_FIRST = (Move.DECLINE, Move.STAND, Move.PLAY, Move.HIT, Move.SURRENDER, Move.DOUBLE, Move.SPLIT)


def best_move(ev: Mapping[Move, float]) -> Move:
    """The move of the highest value. A tie goes to the one that stakes least."""
    top = max(ev.values())
    return next(move for move in (*_SAFEST_FIRST, *ev) if move in ev and ev[move] >= top - ROUNDING)


class Decision(NamedTuple):
    ev: dict[Move, float]
    """Each legal move's expected net result, with the best play afterwards."""
    bust: float
    """The chance that the next card busts the hand."""
    dealer: dict[str, float]
    """The dealer's finish if the hand stands: "17" to "21", "blackjack" while it is possible, and "bust"."""
    insurance: float | None = None
    """Under an ace, what insuring adds to the round before the peek."""
    short: bool = False
    """The shoe could run out in this hand, so some of the values are estimates."""

    @property
    def best(self) -> Move:
        return best_move(self.ev)


class PokerDecision(NamedTuple):
    """The four chances are those of a played hand, and add up to one."""

    ev: dict[Move, float]
    not_qualified: float
    win: float
    tie: float
    lose: float

    @property
    def best(self) -> Move:
        return best_move(self.ev)


class HouseEdge(NamedTuple):
    basic: float
    """Playing by the table's chart."""
    optimal: float
    """Playing by the exact cards."""


class CellValue(NamedTuple):
    frequency: float
    """How many times a round the cell is looked up. Resplits are not counted."""
    ev: dict[Move, float]
    """Each move's mean value over the cell's hands that allow it, playing by the chart afterwards."""


class BetOdds(NamedTuple):
    edge: float
    std_dev: float
    frequencies: dict[str, float]
    """The chance of each pay line, by name."""


class AnteOdds(NamedTuple):
    """The Ante, the Play bet and the Ante Bonus together. `win`, `push`, `lose` and `fold` add up to one."""

    edge: float
    std_dev: float
    frequencies: dict[str, float]
    """The chance of being dealt each category of hand."""
    win: float
    """The chance of playing and ending ahead."""
    push: float
    lose: float
    fold: float
    nets: dict[float, float]
    """The chance of each net result. Only perks make one that is not a whole number."""


class WeakestPlay(NamedTuple):
    hand: str
    """This hand and every better one is a play, as in "Q-6-4"."""
    exceptions: tuple[str, ...]
    """The weaker hands that are plays too, as in "Q-6-3 in three suits" or "any hand with a 7"."""

    def __str__(self) -> str:
        if self.hand == _WORST_POKER_HAND:
            return "Play every hand."
        named = self.exceptions[:_EXCEPTIONS_IN_A_SENTENCE]
        ending = ". Fold the rest." if named == self.exceptions else ", and some others."
        return ", and ".join((f"Play {self.hand} or better", *named)) + ending


def edge_and_std_dev(ways: Mapping[int, int], unit: int = 1) -> tuple[float, float]:
    """Of a bet of `unit`, from the number of ways to each net result."""
    total, net, square = (sum(count * result**power for result, count in ways.items()) for power in range(3))
    return -net / (total * unit), sqrt(square * total - net**2) / (total * unit)
