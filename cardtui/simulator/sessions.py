"""Plays sessions, block by block."""

from collections.abc import Iterator
from math import ceil
from threading import Event

import numpy as np

from cardtui.engine.money import CHIP
from cardtui.engine.moves import NO_BETS
from cardtui.simulator.blocks import Clock, in_order
from cardtui.simulator.kernels.records import END, LANES, Array
from cardtui.simulator.kernels.sessions import Terms, session_player
from cardtui.simulator.plan import Sessions
from cardtui.simulator.results import SessionsResult
from cardtui.simulator.session_totals import SessionTotals
from cardtui.simulator.tables import model_of
from cardtui.simulator.tables.model import Model, new_work
from cardtui.strategy.betting import PROGRESSIONS

_MARKS = 60
_FOLLOWED = 10_000
"""This many sessions have their bank noted along the way."""
_ROUNDS_AT_ONCE = 2**20
_MOST_AT_ONCE = 10_000


def terms_of(job: Sessions) -> Terms:
    plan = job.plan
    rules, bets, lead = plan.rules, plan.bets, plan.lead
    lowest, highest = rules.limits(lead)
    return Terms(
        rounds=job.rounds,
        every=ceil(job.rounds / _MARKS),
        highest=highest,
        chip=CHIP,
        cover=rules.cover(plan.wagers(NO_BETS.with_bet(lead, 1))),
        boxes=plan.boxes,
        sides=rules.cover(plan.wagers(bets.with_bet(lead, 0))),
        least=rules.cover(plan.wagers(bets.with_bet(lead, lowest))),
        bankroll=job.bankroll * CHIP,
    )


def ladder_of(job: Sessions, progression: str) -> Array:
    plan = job.plan
    smallest = min(bet for bet in plan.bets_played.values() if bet)
    rungs = PROGRESSIONS[progression].ladder(ceil(plan.rules.limits(plan.lead)[1] / smallest))
    return np.array([(rung.after_loss, at, rung.after_win, rung.units) for at, rung in enumerate(rungs)])


class Block:
    """Some of a job's sessions under one progression."""

    def __init__(self, job: Sessions, model: Model, ladder: Array, sessions: range) -> None:
        self.model, self.ladder, self.terms = model, ladder, terms_of(job)
        self.lanes, self.works = model.lanes(), new_work(job.seed, sessions.start)
        self.ends = np.zeros(len(sessions), END)
        followed = range(sessions.start, min(sessions.stop, _FOLLOWED))
        self.paths = np.full((len(followed), job.rounds // self.terms.every + 1), -1)
        self.paths[:, 0] = self.terms.bankroll

    def deal(self, turns: int) -> bool:
        """Returns whether every session has ended."""
        play, game = session_player(self.model.play_round), self.model.game
        return play(game, self.lanes, self.works, turns, self.terms, self.ladder, self.ends, self.paths)


def play_sessions(job: Sessions) -> Iterator[SessionsResult]:
    model, ladders = model_of(job.plan), [ladder_of(job, name) for name in job.progressions]

    def play(sessions: range, stop: Event) -> list[Block]:
        blocks = [Block(job, model, ladder, sessions) for ladder in ladders]
        for block in blocks:
            while not (stop.is_set() or block.deal(_ROUNDS_AT_ONCE // LANES)):
                pass
        return blocks

    totals = [SessionTotals(job, name, terms_of(job)) for name in job.progressions]
    size = min(max(_ROUNDS_AT_ONCE // job.rounds // LANES, 1) * LANES, _MOST_AT_ONCE)
    shares = (range(first, min(first + size, job.sessions)) for first in range(0, job.sessions, size))
    Block(job, model, ladders[0], range(1)).deal(0)  # loads the kernel before the clock starts
    clock = Clock()
    for blocks in in_order(play, shares, job.jobs):
        for total, block in zip(totals, blocks, strict=True):
            total.add(block.ends, block.paths)
        if (sessions := totals[0].sessions) == job.sessions or clock.due:
            seconds, results = clock.seconds, tuple(total.result() for total in totals)
            yield SessionsResult(
                rounds=sum(total.rounds for total in totals),
                progress=sessions / job.sessions,
                seconds=seconds,
                edge=results[0].edge,
                std_dev=results[0].std_dev,
                indices=model.indices,
                sessions=sessions,
                progressions=results,
            )
            clock.reported()
