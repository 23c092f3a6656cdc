"""Plays sessions, block by block."""

from collections.abc import Iterator
from math import ceil
from threading import Event

import numpy as np

from cardtui.engine.money import CHIP
from cardtui.engine.moves import NO_BETS
from cardtui.simulator.blocks import Clock, in_order
from cardtui.simulator.kernels.drivers import Terms, session_player
from cardtui.simulator.kernels.records import LANES, Array
from cardtui.simulator.plan import Sessions
from cardtui.simulator.results import SessionsResult
from cardtui.simulator.session_totals import SessionTotals
from cardtui.simulator.tables import model_of
from cardtui.simulator.tables.model import new_work
from cardtui.strategy.betting import PROGRESSIONS

_MARKS = 60
_FOLLOWED = 10_000
"""About this many sessions have their bank noted along the way."""
_ROUNDS_AT_ONCE = 2**20


class Dealer:
    """Plays any block of a job's sessions."""

    def __init__(self, job: Sessions, marks: int = _MARKS) -> None:
        self.job, self.model = job, model_of(job.plan)
        rules, bets, lead = job.plan.rules, job.plan.bets, job.plan.lead
        lowest, highest = rules.limits(lead)
        cover, sides = rules.cover(NO_BETS.with_bet(lead, 1)), rules.cover(bets.with_bet(lead, 0))
        self.terms = Terms(job.rounds, ceil(job.rounds / marks), lowest, highest, CHIP, cover, sides)
        self.ladders = {name: _ladder(name, ceil(highest / bets[lead])) for name in job.progressions}
        self._kernel = session_player(self.model.play_round)

    def seat(self, sessions: int, *, followed: bool) -> tuple[Array, Array]:
        """Lanes for so many sessions, and the paths that they will note. Spare lanes have no chips."""
        lanes = self.model.lanes(ceil(sessions / LANES) * LANES)
        lanes["bank"][:sessions] = self.job.bankroll * CHIP
        lanes["next_note"] = self.terms.every * followed
        paths = np.full((len(lanes) * followed, self.terms.rounds // self.terms.every + 1), -1)
        paths[:, 0] = self.job.bankroll * CHIP
        return lanes, paths

    def deal(self, progression: str, lanes: Array, paths: Array, works: Array, turns: int) -> bool:
        """Returns whether every session has ended."""
        return self._kernel(
            self.model.tables, lanes, works, turns, self.terms, self.ladders[progression], paths
        )

    def play(self, block: range, stop: Event) -> list[tuple[Array, Array]]:
        """Each progression's lanes and paths."""
        played = []
        for name in self.job.progressions:
            lanes, paths = self.seat(len(block), followed=block.start < _FOLLOWED)
            works, turns = new_work(self.job.seed, block.start), 2 * _ROUNDS_AT_ONCE // len(lanes)
            while not (stop.is_set() or self.deal(name, lanes, paths, works, turns)):
                pass
            played.append((lanes[: len(block)], paths[: len(block)]))
        return played


def _ladder(progression: str, most_units: int) -> Array:
    rungs = PROGRESSIONS[progression].ladder(most_units)
    return np.array([(rung.after_loss, at, rung.after_win, rung.units) for at, rung in enumerate(rungs)])


def play_sessions(job: Sessions) -> Iterator[SessionsResult]:
    dealer = Dealer(job)
    totals = [SessionTotals(job, name, dealer.terms) for name in job.progressions]
    size = LANES * min(max(_ROUNDS_AT_ONCE // (job.rounds * LANES), 1), 50)
    blocks = (range(first, min(first + size, job.sessions)) for first in range(0, job.sessions, size))
    # Dealing no turns loads the kernel before the clock starts.
    dealer.deal(job.progressions[0], *dealer.seat(1, followed=True), new_work(0, 0), turns=0)
    clock = Clock()
    for played in in_order(dealer.play, blocks, job.jobs):
        for total, block in zip(totals, played, strict=True):
            total.add(*block)
        if (sessions := totals[0].sessions) == job.sessions or clock.due:
            seconds, results = clock.seconds, tuple(total.result() for total in totals)
            yield SessionsResult(
                rounds=sum(total.rounds for total in totals),
                progress=sessions / job.sessions,
                seconds=seconds,
                edge=results[0].edge,
                std_dev=results[0].std_dev,
                sessions=sessions,
                progressions=results,
            )
            clock.reported()
