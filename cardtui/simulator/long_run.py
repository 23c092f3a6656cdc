"""Plays a long run, block by block."""

from collections.abc import Iterator
from math import isqrt
from threading import Event

from cardtui.simulator.blocks import Clock, in_order
from cardtui.simulator.exact import exact_figures
from cardtui.simulator.kernels.measure import measurer
from cardtui.simulator.plan import LongRun
from cardtui.simulator.results import LongRunResult
from cardtui.simulator.statistics import products
from cardtui.simulator.tables import model_of
from cardtui.simulator.tables.model import Model, new_work
from cardtui.simulator.totals import Played, Totals

_SMALLEST, _LARGEST = 2**12, 2**22


def block_sizes(rounds: int) -> Iterator[int]:
    """Small at first, for an early estimate, then larger, so that ever fewer shoes are left unfinished."""
    done = 0
    while done < rounds:
        yield (size := min(max(128 * isqrt(done), _SMALLEST), _LARGEST, rounds - done))
        done += size


def play_block(model: Model, seed: int, number: int, rounds: int) -> Played:
    works, played = new_work(seed, number), Played.nothing(model)
    measurer(model.play_round)(model.game, model.lanes(), works, played.counts, played.by_side, rounds)
    works["products"] += products(works["sums"].T)  # the unfinished batch
    works["batches"] += 1
    return played._replace(work=works[0])


def play_long_run(job: LongRun) -> Iterator[LongRunResult]:
    model = model_of(job.plan)

    def play(block: tuple[int, int], _: Event) -> Played:
        return play_block(model, job.seed, *block)

    totals = Totals(model, exact_figures(job.plan))
    play_block(model, 0, 0, 0)  # loads the kernel before the clock starts
    clock = Clock()
    for block in in_order(play, enumerate(block_sizes(job.rounds)), job.jobs):
        totals.add(block)
        if clock.due or totals.rounds == job.rounds:
            yield totals.result(job.rounds, clock.seconds)
            clock.reported()
