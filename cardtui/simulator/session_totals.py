"""Adds up the sessions of one progression, and reads the results off them."""

from math import ceil, floor

import numpy as np

from cardtui.engine.money import CHIP
from cardtui.simulator.kernels.records import Array
from cardtui.simulator.kernels.sessions import Terms
from cardtui.simulator.plan import Sessions
from cardtui.simulator.results import PERCENTILES, ProgressionResult, Spread
from cardtui.simulator.statistics import chance, products, ratio, std_dev

_BARS = 40
_EXAMPLES = 20
_ONE, _WAGERED, _NET = np.eye(3)


class SessionTotals:
    def __init__(self, job: Sessions, name: str, terms: Terms) -> None:
        self.job, self.name, self.terms = job, name, terms
        self.sessions = self.rounds = 0
        self._banks = np.empty(job.sessions, np.int64)
        self._products = np.zeros((3, 3))
        self._round_squares = 0.0
        self._marks = (*range(0, job.rounds, terms.every), job.rounds)
        self._paths: list[Array] = []
        self._fan: dict[int, tuple[float, ...]] = {}

    def add(self, ends: Array, paths: Array) -> None:
        banks = ends["bank"]
        self._banks[self.sessions : self.sessions + len(banks)] = banks
        self.sessions += len(banks)
        self.rounds += int(ends["rounds"].sum())
        nets = (banks - self.terms.bankroll) / CHIP
        self._products += products(np.array([np.ones(len(banks)), ends["wagered"], nets]))
        self._round_squares += float(ends["squares"].sum()) / CHIP**2
        if len(paths):
            noted, last = paths[:, : len(self._marks) - 1], banks[: len(paths), np.newaxis]
            self._paths.append(np.hstack([np.where(noted < 0, last, noted), last]))  # broke banks stay put
            self._fan = {}

    def result(self) -> ProgressionResult:
        banks, sums, plan = self._banks[: self.sessions], self._products[0], self.job.plan
        if not self._fan:
            fan = _percentiles(np.concatenate(self._paths), PERCENTILES)
            self._fan = dict(zip(PERCENTILES, map(tuple, fan.tolist()), strict=True))
        low, *middle, high = _percentiles(banks, (0.1, *PERCENTILES, 99.9)).tolist()
        return ProgressionResult(
            name=self.name,
            broke=chance(int((banks < self.terms.least).sum()), self.sessions),
            ahead=chance(int((banks > self.terms.bankroll).sum()), self.sessions),
            mean_net=ratio(sums, self._products, self.sessions, _NET, _ONE),
            mean_rounds=self.rounds / self.sessions,
            edge=ratio(sums, self._products, self.sessions, -_NET, _WAGERED),
            std_dev=std_dev((sums * _NET).sum(), self._round_squares, self.rounds) / plan.bets[plan.lead],
            percentiles=dict(zip(PERCENTILES, middle, strict=True)),
            spread=_spread(banks / CHIP, low, high, self.job.bankroll, plan.bets[plan.lead]),
            marks=self._marks,
            fan=self._fan,
            examples=tuple(map(tuple, (self._paths[0][:_EXAMPLES] / CHIP).tolist())),
        )


def _percentiles(banks: Array, which: tuple[float, ...]) -> Array:
    """In chips, and each a bank that some session had."""
    found: Array = np.percentile(banks, which, axis=0, method="inverted_cdf") / CHIP
    return found


def _spread(banks: Array, low: float, high: float, start: int, bet: int) -> Spread:
    """One edge is the starting bank, so no bar mixes winners and losers."""
    # Banks move by whole bets, so a bar of any other width would show a comb that is not there.
    width = bet * max(ceil((high - low) / _BARS / bet), 1)
    first, last = floor((low - start) / width), floor((high - start) / width)
    bars = np.clip((banks - start) // width, first, last).astype(np.int64) - first
    shares = np.bincount(bars, minlength=last - first + 1) / len(banks)
    return Spread(
        tuple(max(start + bar * width, 0) for bar in range(first, last + 2)), tuple(shares.tolist())
    )
