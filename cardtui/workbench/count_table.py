"""A game's results by count, and what any bets are worth on them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import erfc, exp, log, sqrt
from typing import NamedTuple

SCORE_SCALE = 10**6
_NINETY_FIVE_PERCENT = 1.96
_LARGEST_EXPONENT = 700


class AtCount(NamedTuple):
    """The rounds that began at one count. Their results are over all boxes, per chip of one box's bet."""

    at: int
    rounds: float
    edge: float
    """The mean result: the player's edge."""
    mean_square: float

    @property
    def variance(self) -> float:
        return max(self.mean_square - self.edge**2, 0.0)

    @property
    def margin(self) -> float:
        """Half the width of the edge's 95% interval."""
        return _NINETY_FIVE_PERCENT * sqrt(self.variance / self.rounds)


@dataclass(frozen=True)
class Worth:
    """Of a round, in the measure of its bets. A round that is watched counts, with a result of 0."""

    win: float
    variance: float
    rounds: float
    """Those that it was measured on."""

    @property
    def margin(self) -> float:
        """Half the width of the win's 95% interval."""
        return _NINETY_FIVE_PERCENT * sqrt(self.variance / self.rounds)

    @property
    def std_dev(self) -> float:
        return sqrt(self.variance)

    @property
    def score(self) -> float:
        """The win in 100 rounds on a bankroll of 10,000 at full Kelly. It has the sign of the win."""
        return SCORE_SCALE * self.win * abs(self.win) / self.variance if self.variance else 0.0

    @property
    def score_margin(self) -> float:
        if not self.variance:
            return 0.0
        return SCORE_SCALE * self.margin * max(2 * abs(self.win), self.margin) / self.variance

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win is one standard deviation. None if there is no win."""
        return self.variance / self.win**2 if self.win > 0 else None

    @property
    def kelly_bankroll(self) -> float | None:
        return self.variance / self.win if self.win > 0 else None

    def risk_of_ruin(self, bankroll: float) -> float:
        """Playing for ever, and never changing the bets."""
        if not self.variance:
            return 0.0
        return exp(-2 * self.win * bankroll / self.variance) if self.win > 0 else 1.0

    def risk_within(self, bankroll: float, rounds: float) -> float:
        """The chance that the bankroll is gone at some time in so many rounds."""
        if not self.variance:
            return 0.0
        expected, deviation = self.win * rounds, sqrt(self.variance * rounds)
        ends_below = _normal_below((-bankroll - expected) / deviation)
        mirrored = exp(min(-2 * self.win * bankroll / self.variance, _LARGEST_EXPONENT))
        return min(ends_below + mirrored * _normal_below((-bankroll + expected) / deviation), 1.0)

    def bankroll_for(self, risk: float) -> float | None:
        """The bankroll with this risk of ruin for ever. None if no bankroll lasts."""
        return -log(risk) * self.variance / (2 * self.win) if self.win > 0 else None


@dataclass(frozen=True)
class CountTable:
    rows: tuple[AtCount, ...] = ()
    """In rising order of count."""

    @classmethod
    def of(cls, rows: Iterable[AtCount]) -> "CountTable":
        """Rows for one count are pooled."""
        sums: dict[int, list[float]] = {}
        for row in rows:
            total = sums.setdefault(row.at, [0, 0.0, 0.0])
            total[0] += row.rounds
            total[1] += row.rounds * row.edge
            total[2] += row.rounds * row.mean_square
        return cls(
            tuple(
                AtCount(count, rounds, results / rounds, squares / rounds)
                for count, (rounds, results, squares) in sorted(sums.items())
            )
        )

    @property
    def rounds(self) -> float:
        return sum(row.rounds for row in self.rows)

    def worth(self, bets: Mapping[int, float]) -> Worth:
        """Of betting so much on each box at each count."""
        rounds = self.rounds
        win = sum(row.rounds * bets[row.at] * row.edge for row in self.rows) / rounds
        square = sum(row.rounds * bets[row.at] ** 2 * row.mean_square for row in self.rows) / rounds
        return Worth(win, max(square - win**2, 0.0), rounds)


def _normal_below(deviations: float) -> float:
    return erfc(-deviations / sqrt(2)) / 2
