"""Adds up the blocks of a long run, and reads the results off the totals."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from cardtui.engine.money import CHIP
from cardtui.simulator.exact import Exact
from cardtui.simulator.kernels.records import LOST, NET, ROUNDS, SUMS, WAGERED, WON, WORK, Array, Struct
from cardtui.simulator.results import AtCount, BetResult, Estimate, Frequency, LongRunResult
from cardtui.simulator.statistics import products, ratio, std_dev
from cardtui.simulator.tables.model import Model

_ENOUGH_BATCHES = 1_000
"""Fewer give too rough a variance, and the rounds stand in for them."""
_TRACE_GROWTH = 1.02
_PART = np.eye(SUMS)
_ALL_BETS = _PART[NET:].sum(axis=0)
_LEAD, _SIDES = slice(NET + 1), slice(NET + 1, SUMS)


class Played(NamedTuple):
    """What the kernel leaves of some rounds."""

    counts: Array
    """By level and outcome."""
    by_side: Array
    """By side outcome: ROUNDS, WAGERED, NET, WON and LOST."""
    work: Struct

    @classmethod
    def nothing(cls, model: Model) -> "Played":
        counts = np.zeros((len(model.counts), len(model.pays)), np.int64)
        return cls(counts, np.zeros((model.side_outcomes, LOST + 1), np.int64), np.zeros(1, WORK)[0])


class Totals:
    """Only sums by outcome are kept, so nothing grows with the rounds."""

    def __init__(self, model: Model, exact: Exact) -> None:
        self.model, self.plan, self.exact = model, model.plan, exact
        self.rounds = 0
        self.trace: list[tuple[int, Estimate]] = []
        self._counts, by_side, self._work = Played.nothing(model)
        self._by_side = by_side.astype(float)  # its cents could overflow a whole number
        self._bets = np.array(model.bets)
        self._side_pays = model.game[0]["side_pays"][: model.side_outcomes].T.astype(float)

    def add(self, played: Played) -> None:
        self._counts += played.counts
        self._by_side += played.by_side
        for name in ("openings", "endings", "split", "insured", "batches", "products"):
            self._work[name] += played.work[name]
        self.rounds = int(self._counts.sum())
        self._squares = self._products_of_rounds()
        if not self.trace or self.rounds > _TRACE_GROWTH * self.trace[-1][0]:
            self.trace.append((self.rounds, self._ratio(-_ALL_BETS, CHIP * _PART[WAGERED])))

    def result(self, of: int, seconds: float) -> LongRunResult:
        edge = self._ratio(-_ALL_BETS, CHIP * _PART[WAGERED])
        return LongRunResult(
            rounds=self.rounds,
            progress=self.rounds / of,
            seconds=seconds,
            edge=edge,
            std_dev=self._std_dev(_ALL_BETS) / self.plan.bets[self.plan.lead],
            indices=self.model.indices,
            exact=self.exact.total(self.plan),
            win_per_100=self._ratio(100 * _ALL_BETS, CHIP * _PART[ROUNDS]),
            mean_bet=float(self._squares[ROUNDS, WAGERED]) / max(self._rounds_bet, 1),
            rates=self._rates(),
            bets=self._spots(),
            frequencies=self._frequencies(),
            by_count=self._by_count() if self.plan.counts else (),
            trace=(*(point for point in self.trace if point[0] < self.rounds), (self.rounds, edge)),
        )

    @property
    def _rounds_bet(self) -> int:
        return int(self._counts[self._bets > 0].sum())

    def _products_of_rounds(self) -> Array:
        """Over all rounds, the products of what each adds to the sums. The row of ROUNDS is the sums."""
        levels, outcomes = self._counts.nonzero()
        bets = self._bets[levels]
        adds = np.array([np.ones(len(bets)), bets, bets * self.model.pays[outcomes]])
        squares = np.zeros((SUMS, SUMS))
        squares[_LEAD, _LEAD] = products(adds, self._counts[levels, outcomes])
        squares[_SIDES, _SIDES] = products(self._side_pays, self._by_side[:, ROUNDS])
        squares[_SIDES, _LEAD] = np.einsum("ik,kj->ij", self._side_pays, self._by_side[:, _LEAD])
        squares[_LEAD, _SIDES] = squares[_SIDES, _LEAD].T
        return squares

    def _ratio(self, top: Array, bottom: Array) -> Estimate:
        """Rounds from one shoe are not independent, but batches of whole shoes are: they give the error."""
        sums = self._squares[ROUNDS]
        if self.plan.has_cut_card and (batches := int(self._work["batches"])) >= _ENOUGH_BATCHES:
            return ratio(sums, self._work["products"], batches, top, bottom)
        return ratio(sums, self._squares, self.rounds, top, bottom)

    def _std_dev(self, mix: Array) -> float:
        """In chips."""
        total, squares = (self._squares[ROUNDS] * mix).sum(), (self._squares * np.outer(mix, mix)).sum()
        return std_dev(total, squares, self.rounds) / CHIP

    def _rates(self) -> dict[str, float]:
        model, rounds = self.model, self._counts.sum(axis=0)
        if model.side_pays:
            won, lost = self._by_side[:, WON], self._by_side[:, LOST]
        else:
            won, lost = np.where(model.pays > 0, rounds, 0), np.where(model.pays < 0, rounds, 0)
        no_result = {}
        if model.folds is not None:
            won, lost, no_result["fold"] = won[~model.folds], lost[~model.folds], rounds[model.folds].sum()
        if self.plan.sits_out:
            no_result["sat_out"] = self.rounds - self._rounds_bet
        pushed = self.rounds - won.sum() - lost.sum() - sum(no_result.values())
        ends = {"win": won.sum(), "push": pushed, "loss": lost.sum(), **no_result}
        return {name: int(count) / self.rounds for name, count in ends.items()}

    def _spots(self) -> tuple[BetResult, ...]:
        found, plan = [], self.plan
        share_bet = self._rounds_bet / self.rounds
        for place, (spot, chips) in enumerate(plan.bets.placed.items()):
            net = _PART[NET + place]
            staked = _PART[WAGERED] if spot is plan.lead else chips * share_bet * _PART[ROUNDS]
            edge, spread = self._ratio(-net, CHIP * plan.boxes * staked), self._std_dev(net) / chips
            found.append(BetResult(plan.rules.spot_name(spot), edge, spread, self.exact.edges.get(spot)))
        return tuple(found)

    def _frequencies(self) -> tuple[Frequency, ...]:
        found, boxes = [], max(self._rounds_bet * self.plan.boxes, 1)
        tallies = self.model.tallies(self._counts.sum(axis=0), self._by_side[:, ROUNDS], self._work)
        for group, counts in tallies.items():
            exact = self.exact.frequencies.get(group, {})
            for name in exact or counts:
                found.append(Frequency(group, name, counts.get(name, 0) / boxes, exact.get(name)))
        return tuple(found)

    def _by_count(self) -> tuple[AtCount, ...]:
        losses = self.model.pays / -CHIP
        by_level = np.einsum("lo,po->lp", self._counts, np.array([np.ones(len(losses)), losses, losses**2]))
        # The levels beyond the counts that the bets tell apart join the first and the last of them.
        starts = [0, *map(self.model.counts.index, list(self.plan.bet_by_count)[1:])]
        sums, found = np.add.reduceat(by_level, starts).tolist(), []
        for (count, bet), (played, total, squares) in zip(self.plan.bet_by_count.items(), sums, strict=True):
            if rounds := int(played):
                edge = Estimate(total / rounds + 0.0, std_dev(total, squares, rounds) / sqrt(rounds))
                found.append(AtCount(count, rounds / self.rounds, bet, edge, squares / rounds, rounds))
        return tuple(found)
