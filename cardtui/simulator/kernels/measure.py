"""The loop that measures a game, with no limit to the bank.

A lane whose cut card is out waits for the others, and all are shuffled together: the rounds between two such
shuffles are a batch. Everything stays in the records, so a second call goes on where the first stopped.
"""

from collections.abc import Callable
from functools import cache

from cardtui.simulator.kernels.jit import apart, kernel, step, uint64
from cardtui.simulator.kernels.records import LANES, SUMS, Array, Record, Round
from cardtui.simulator.kernels.shoe import read_count, shuffle

ROUNDS, WAGERED, NET = range(3)
"""A batch's sums. The places from NET on hold the net of each bet."""


@cache
def measurer(play_round: Round) -> Callable[[Array, Array, Array, int], None]:
    def measure(tables: Array, lanes: Array, works: Array, rounds: int) -> None:
        """Play `rounds` in all, and count their outcomes."""
        t, work, seated = tables[0], works[0], 0
        while rounds:
            playing = min(seated or _seat(t, lanes, work), rounds)
            rounds -= playing
            if t.counting:
                for place in range(playing):
                    read_count(t, lanes[work.seats[uint64(place)]])
            play_round(t, lanes, work, playing)
            if t.batched and t.side_bets:
                _add_side_bets(t, lanes, work, playing)
            seated = _record(t, lanes, work, playing)

    return kernel(measure, play_round)


@apart
def _seat(t: Record, lanes: Array, work: Record) -> int:
    """Seat the lanes whose cut card is not out, after a shuffle if there are none. Returns how many."""
    while True:
        seated = 0
        for seat in range(LANES):
            work.seats[uint64(seated)] = seat
            seated += lanes[seat].dealt < lanes[seat].cut
        if seated:
            return seated
        if t.batched:
            _end_batch(work)
        shuffle(t, lanes, work)


@step
def _record(t: Record, lanes: Array, work: Record, playing: int) -> int:
    """Returns how many lanes keep their seats."""
    seated, wagered, net, batched = 0, 0, 0, t.batched
    for place in range(playing):
        seat = work.seats[uint64(place)]
        lane = lanes[seat]
        work.seats[uint64(seated)] = seat  # it stays there only if the count moves past it: no branch
        seated += lane.dealt < lane.cut
        level, outcome = lane.level, lane.outcome
        if batched:
            wagered += t.bet[level]
            net += t.bet[level] * t.pays[0, outcome]
        work.counts[level, outcome] += 1
    work.sums[ROUNDS] += playing
    work.sums[WAGERED] += wagered
    work.sums[NET] += net
    return seated


@step
def _add_side_bets(t: Record, lanes: Array, work: Record, playing: int) -> None:
    for place in range(playing):
        outcome = lanes[work.seats[uint64(place)]].outcome
        work.sums[NET + 1] += t.pays[1, outcome]
        work.sums[NET + 2] += t.pays[2, outcome]


@step
def _end_batch(work: Record) -> None:
    work.batches += work.sums[ROUNDS] > 0
    for row in range(SUMS):
        for column in range(SUMS):
            work.products[row, column] += float(work.sums[row]) * work.sums[column]
    for row in range(SUMS):
        work.sums[row] = 0
