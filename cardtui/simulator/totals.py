"""Adds up the blocks of a long run, and reads the results off the totals."""

from math import sqrt

import numpy as np

from cardtui.engine.money import CHIP
from cardtui.simulator.exact import Exact
from cardtui.simulator.kernels.measure import NET, ROUNDS, WAGERED
from cardtui.simulator.kernels.records import SUMS, WORK, Array, Record
from cardtui.simulator.results import AtCount, BetResult, Estimate, Frequency, LongRunResult
from cardtui.simulator.statistics import products, ratio, std_dev
from cardtui.simulator.tables.model import Model
from cardtui.strategy.betting import TRUE_COUNTS

_ENOUGH_BATCHES = 1_000
"""Fewer give too rough a variance, and the rounds stand in for them."""
_PART = np.eye(SUMS)
_ALL_BETS = _PART[NET:].sum(axis=0)


class Totals:
    """Only counts of outcomes are kept, so nothing grows or overflows with the rounds."""

    def __init__(self, model: Model, exact: Exact) -> None:
        self.model, self.plan, self.exact = model, model.plan, exact
        self.rounds = 0
        self.trace: list[tuple[int, Estimate]] = []
        self._work = np.zeros(1, WORK)[0]
        self._counts = self._work["counts"][: model.levels, : model.outcomes]
        # What a round adds to each sum, by level and outcome.
        self._adds = np.zeros((SUMS, *self._counts.shape), np.int64)
        self._adds[ROUNDS] = 1
        self._adds[WAGERED] = np.array(self.plan.bet_by_count)[:, np.newaxis]
        self._adds[NET:] = model.tables[0]["pays"][:, np.newaxis, : model.outcomes]
        self._adds[NET] *= self._adds[WAGERED]

    def add(self, work: Record, rounds: int) -> None:
        self.rounds += rounds
        self._counts += work["counts"][: self.model.levels, : self.model.outcomes]
        for name in ("openings", "endings", "split", "insured", "batches", "products"):
            self._work[name] += work[name]
        seen = self._counts > 0
        squares = products(self._adds[:, seen], self._counts[seen])
        self._moments = squares[ROUNDS], squares
        if not self.trace or self.rounds > 1.02 * self.trace[-1][0]:
            self.trace.append((self.rounds, self._ratio(-_ALL_BETS, CHIP * _PART[WAGERED])))

    def result(self, of: int, seconds: float) -> LongRunResult:
        edge = self._ratio(-_ALL_BETS, CHIP * _PART[WAGERED])
        return LongRunResult(
            rounds=self.rounds,
            progress=self.rounds / of,
            seconds=seconds,
            edge=edge,
            std_dev=self._std_dev(_ALL_BETS) / self.plan.bets[self.plan.lead],
            exact=self.exact.total(self.plan),
            win_per_100=self._ratio(100 * _ALL_BETS, CHIP * _PART[ROUNDS]),
            mean_bet=self._ratio(_PART[WAGERED], _PART[ROUNDS]).value,
            rates=self._rates(),
            bets=self._bets(),
            frequencies=self._frequencies(),
            by_count=self._by_count() if self.plan.counts else (),
            trace=(*(point for point in self.trace if point[0] < self.rounds), (self.rounds, edge)),
        )

    def _ratio(self, top: Array, bottom: Array) -> Estimate:
        """Rounds from one shoe are not independent, but batches of whole shoes are: they give the error."""
        sums, squares = self._moments
        if self.model.tables[0]["batched"] and (batches := int(self._work["batches"])) >= _ENOUGH_BATCHES:
            return ratio(sums, self._work["products"], batches, top, bottom)
        return ratio(sums, squares, self.rounds, top, bottom)

    def _std_dev(self, mix: Array) -> float:
        sums, squares = self._moments
        return std_dev((sums * mix).sum(), (squares * np.outer(mix, mix)).sum(), self.rounds) / CHIP

    def _rates(self) -> dict[str, float]:
        net, folds = self._adds[NET:].sum(axis=0), self.model.folds
        ends = {"win": net > 0, "push": net == 0, "loss": net < 0}
        if folds is not None:
            ends = {name: where & ~folds for name, where in ends.items()} | {"fold": folds}
        return {name: int((self._counts * where).sum()) / self.rounds for name, where in ends.items()}

    def _bets(self) -> tuple[BetResult, ...]:
        found = []
        for place, (spot, chips) in enumerate(self.plan.bets.placed.items()):
            net, staked = _PART[NET + place], chips * _PART[ROUNDS] if place else _PART[WAGERED]
            edge, spread = self._ratio(-net, CHIP * staked), self._std_dev(net) / chips
            found.append(BetResult(self.plan.rules.spot_name(spot), edge, spread, self.exact.edges.get(spot)))
        return tuple(found)

    def _frequencies(self) -> tuple[Frequency, ...]:
        found = []
        for group, counts in self.model.tallies(self._counts.sum(axis=0), self._work).items():
            exact = self.exact.frequencies.get(group, {})
            for name in exact or counts:
                found.append(Frequency(group, name, counts.get(name, 0) / self.rounds, exact.get(name)))
        return tuple(found)

    def _by_count(self) -> tuple[AtCount, ...]:
        losses = self.model.pays[self.plan.lead] / -CHIP
        found = []
        for true_count, bet, counts in zip(TRUE_COUNTS, self.plan.bet_by_count, self._counts, strict=True):
            if rounds := int(counts.sum()):
                total, squares = float((counts * losses).sum()), float((counts * losses**2).sum())
                edge = Estimate(total / rounds, std_dev(total, squares, rounds) / sqrt(rounds))
                found.append(AtCount(true_count, rounds / self.rounds, bet, edge, squares / rounds, rounds))
        return tuple(found)
