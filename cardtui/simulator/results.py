"""What a simulation returns: plain values that pickle, and load without NumPy.

Edges and chances are shares, not percentages, and a positive edge favours the house. Money is in chips.
"""

from dataclasses import dataclass
from typing import NamedTuple

from cardtui.strategy.counting import Indices

PERCENTILES = (5, 25, 50, 75, 95)


class Estimate(NamedTuple):
    value: float
    error: float
    """One standard error."""

    @property
    def margin(self) -> float:
        """Half the width of the 95% confidence interval."""
        return 1.96 * self.error

    @property
    def interval(self) -> tuple[float, float]:
        return self.value - self.margin, self.value + self.margin


class BetResult(NamedTuple):
    """One betting spot, per chip of its own opening bet."""

    name: str
    edge: Estimate
    std_dev: float
    exact: float | None


class Frequency(NamedTuple):
    group: str
    name: str
    per_round: float
    """On one box, in the rounds that were bet on."""
    exact: float | None
    """Off a fresh shoe."""


class AtCount(NamedTuple):
    """The rounds that began at one count: the true count, or the running count if the system goes by that."""

    true_count: int
    share: float
    bet: int
    """On each box. 0 sits the round out."""
    edge: Estimate
    """The loss on the main bets, per chip of one box's."""
    mean_square: float
    """Of that same result."""
    rounds: int


@dataclass(frozen=True, kw_only=True)
class Result:
    rounds: int
    """Those played so far."""
    progress: float
    """From 0 to 1."""
    seconds: float
    """Of play alone."""
    edge: Estimate
    """The loss on all bets together, per chip of the leading bet on one box."""
    std_dev: float
    """Of a round's net result, in leading bets as the plan gives them."""
    indices: Indices
    """Those that the player followed."""

    @property
    def finished(self) -> bool:
        return self.progress == 1

    @property
    def rounds_per_second(self) -> float:
        return self.rounds / self.seconds


@dataclass(frozen=True, kw_only=True)
class LongRunResult(Result):
    exact: float | None
    """The exact edge off a fresh shoe, unless a count moves the bets."""
    win_per_100: Estimate
    mean_bet: float
    """On one box, in the rounds that were bet on."""
    rates: dict[str, float]
    """How rounds end: win, push, loss, and where they can happen fold and sat_out. They add up to one."""
    bets: tuple[BetResult, ...]
    frequencies: tuple[Frequency, ...]
    by_count: tuple[AtCount, ...]
    trace: tuple[tuple[int, Estimate], ...]
    """The edge after more and more rounds."""


class Spread(NamedTuple):
    """A histogram. The two end bars also hold the few sessions beyond them."""

    edges: tuple[float, ...]
    shares: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class ProgressionResult:
    name: str
    broke: Estimate
    ahead: Estimate
    mean_net: Estimate
    mean_rounds: float
    edge: Estimate
    std_dev: float
    percentiles: dict[int, float]
    """Of the final bank."""
    spread: Spread
    marks: tuple[int, ...]
    """The rounds after which `fan` gives the bank."""
    fan: dict[int, tuple[float, ...]]
    """By percentile."""
    examples: tuple[tuple[float, ...], ...]
    """The first few sessions' own banks at `marks`."""


@dataclass(frozen=True, kw_only=True)
class SessionsResult(Result):
    """`rounds` counts those of every progression; `edge` and `std_dev` are the first one's."""

    sessions: int
    progressions: tuple[ProgressionResult, ...]
