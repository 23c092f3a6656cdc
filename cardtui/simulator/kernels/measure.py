"""The loop that measures a game, with no limit to the bank.

A lane whose cut card is out waits for the others, and all are shuffled together: the rounds between two such
shuffles are a batch. Everything stays in the records, so a second call goes on where the first stopped.
"""

from collections.abc import Callable
from functools import cache

from cardtui.simulator.kernels.jit import kernel, step, subroutine, uint64
from cardtui.simulator.kernels.records import (
    LANES,
    LOST,
    NET,
    ROUNDS,
    SUMS,
    WAGERED,
    WON,
    Array,
    Round,
    Struct,
)
from cardtui.simulator.kernels.shoe import read_count, shuffle


@cache
def measurer(play_round: Round) -> Callable[[Array, Array, Array, Array, Array, int], None]:
    def measure(game: Array, lanes: Array, works: Array, counts: Array, by_side: Array, rounds: int) -> None:
        """Play `rounds` in all. `counts` gets them by level and outcome, and `by_side` by side outcome."""
        tables, work, seated = game[0], works[0], 0
        while rounds:
            playing = min(seated or _seat(tables, lanes, work), rounds)
            rounds -= playing
            if tables.counting:
                for place in range(playing):
                    read_count(tables, lanes[work.seats[uint64(place)]])
            play_round(tables, lanes, work, playing)
            if tables.side_bets:
                _record_side_bets(tables, lanes, work, by_side, playing)
            seated = _record(tables, lanes, work, counts, playing)

    return kernel(measure, play_round)


@subroutine
def _seat(tables: Struct, lanes: Array, work: Struct) -> int:
    """Seat the lanes whose cut card is not out, after a shuffle if there are none. Returns how many."""
    while True:
        seated = 0
        for seat in range(LANES):
            work.seats[uint64(seated)] = seat
            seated += lanes[seat].dealt < lanes[seat].cut
        if seated:
            return seated
        if tables.batched:
            _end_batch(work)
        shuffle(tables, lanes, work)


@step
def _record(tables: Struct, lanes: Array, work: Struct, counts: Array, playing: int) -> int:
    """Returns how many lanes keep their seats."""
    seated, wagered, net, batched = 0, 0, 0, tables.batched
    for place in range(playing):
        seat = work.seats[uint64(place)]
        lane = lanes[seat]
        work.seats[uint64(seated)] = seat  # it stays there only if the count moves past it: no branch
        seated += lane.dealt < lane.cut
        level, outcome = lane.level, lane.outcome
        if batched:
            wagered += tables.bet[level]
            net += tables.bet[level] * tables.pays[outcome]
        counts[level, outcome] += 1
    work.sums[ROUNDS] += playing
    work.sums[WAGERED] += wagered
    work.sums[NET] += net
    return seated


@step
def _record_side_bets(tables: Struct, lanes: Array, work: Struct, by_side: Array, playing: int) -> None:
    first_sum = second_sum = 0
    for place in range(playing):
        lane = lanes[work.seats[uint64(place)]]
        side, bet = lane.side_outcome, tables.bet[lane.level]
        net, first, second = (
            bet * tables.pays[lane.outcome],
            tables.side_pays[side, 0],
            tables.side_pays[side, 1],
        )
        by_side[side, ROUNDS] += 1
        by_side[side, WAGERED] += bet
        by_side[side, NET] += net
        by_side[side, WON] += net + first + second > 0
        by_side[side, LOST] += net + first + second < 0
        first_sum += first
        second_sum += second
    if tables.batched:
        work.sums[NET + 1] += first_sum
        work.sums[NET + 2] += second_sum


@step
def _end_batch(work: Struct) -> None:
    work.batches += work.sums[ROUNDS] > 0
    for row in range(SUMS):
        for column in range(SUMS):
            work.products[row, column] += float(work.sums[row]) * work.sums[column]
    for row in range(SUMS):
        work.sums[row] = 0
