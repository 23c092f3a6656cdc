"""The loops around a game's round: one measures it with no limit to the bank, one plays sessions.

A lane whose cut card is out waits until the others' are too, and all are shuffled together. Both loops leave
everything in their records, so a second call goes on where the first stopped.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cardtui.simulator.kernels.jit import apart, kernel, step, uint64, unlikely
from cardtui.simulator.kernels.records import LANES, SUMS, Array, Record
from cardtui.simulator.kernels.shoe import shuffle

Round = Callable[[Record, Array, Record, int], None]

ROUNDS, WAGERED, NET = range(3)
"""A lane's sums. The places from NET on hold the net of each bet; a session has its bank instead."""


class Terms(NamedTuple):
    """Of a session and its leading bet."""

    rounds: int
    every: int
    """The rounds between two notes of the bank."""
    lowest: int
    highest: int
    chip: int
    """In cents, as are the rest."""
    cover: int
    """What the bank must hold per chip bet."""
    sides: int
    """What the side bets take."""


@cache
def measurer(play_round: Round) -> Callable[[Array, Array, Array, int], None]:
    def measure(tables: Array, lanes: Array, works: Array, rounds: int) -> None:
        """Play `rounds` in all over LANES lanes, and count their outcomes."""
        t, work = tables[0], works[0]
        seated, by_shoe, side_bets = 0, t.by_shoe, t.side_bets
        while rounds:
            if not seated:
                seated = _seat(t, lanes, work)
            playing, seated = min(seated, rounds), 0
            rounds -= playing
            if t.counting:
                for place in range(playing):
                    _read_count(t, lanes[work.seats[uint64(place)]])
            play_round(t, lanes, work, playing)
            for place in range(playing):
                seat = work.seats[uint64(place)]
                lane = lanes[seat]
                work.seats[uint64(seated)] = seat  # it keeps the seat if the count moves past it: no branch
                seated += lane.dealt < lane.cut
                level, outcome = lane.level, lane.outcome
                if by_shoe:
                    _add_to_shoe(t, lane, t.bet[level], outcome, side_bets)
                work.counts[level, outcome] += 1

    return kernel(measure, play_round.__module__.rpartition(".")[2])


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
        if t.by_shoe:
            _end_shoes(lanes, work)
        shuffle(t, lanes, work)


@step
def _read_count(t: Record, lane: Record) -> None:
    lane.level = t.level[t.size - lane.dealt, lane.running[lane.dealt]]


@step
def _add_to_shoe(t: Record, lane: Record, bet: int, outcome: int, side_bets: bool) -> None:
    lane.sums[ROUNDS] += 1
    lane.sums[WAGERED] += bet
    lane.sums[NET] += bet * t.pays[0, outcome]
    if side_bets:
        lane.sums[NET + 1] += t.pays[1, outcome]
        lane.sums[NET + 2] += t.pays[2, outcome]


@apart
def _end_shoes(lanes: Array, work: Record) -> None:
    for seat in range(LANES):
        sums = lanes[seat].sums
        work.shoes += sums[ROUNDS] > 0
        for row in range(SUMS):
            for column in range(SUMS):
                work.products[row, column] += float(sums[row]) * sums[column]
        for row in range(SUMS):
            sums[row] = 0


@cache
def session_player(play_round: Round) -> Callable[[Array, Array, Array, int, Terms, Array, Array], bool]:
    def play(
        tables: Array, every_lane: Array, works: Array, turns: int, terms: Terms, ladder: Array, paths: Array
    ) -> bool:
        """Deal up to `turns` times to each group of LANES sessions. Returns whether all have ended.

        A row of `ladder` holds the next rung after a loss, a push and a win, then the units to bet.
        """
        t, work = tables[0], works[0]
        ended = True
        for first in range(0, len(every_lane), LANES):
            lanes = every_lane[first : first + LANES]
            for _ in range(turns):
                seated, waiting = _place_bets(t, lanes, work, terms, ladder)
                if waiting and not seated:
                    shuffle(t, lanes, work)
                    continue
                if not seated:
                    break
                play_round(t, lanes, work, seated)
                for place in range(seated):
                    seat = work.seats[uint64(place)]
                    lane = lanes[seat]
                    _pay(t, lane, ladder)
                    if unlikely(lane.sums[ROUNDS] == lane.next_note):
                        paths[first + seat, lane.next_note // terms.every] = lane.bank
                        lane.next_note += terms.every
            else:
                ended = False
        return ended

    return kernel(play, play_round.__module__.rpartition(".")[2])


@apart
def _place_bets(t: Record, lanes: Array, work: Record, terms: Terms, ladder: Array) -> tuple[int, bool]:
    """Returns how many lanes bet, and whether any waits for a shuffle."""
    seated, waiting = 0, False
    for seat in range(LANES):
        lane = lanes[seat]
        free = lane.bank - terms.sides
        if free < terms.lowest * terms.cover or lane.sums[ROUNDS] == terms.rounds:
            continue
        if lane.dealt >= lane.cut:
            waiting = True
            continue
        if t.counting:
            _read_count(t, lane)
        lane.bet = min(t.bet[lane.level] * ladder[lane.rung, 3], terms.highest)
        if unlikely(lane.bet * terms.cover > free):
            lane.bet = free // terms.cover
        lane.stake = lane.bet * terms.chip
        lane.spare = free - lane.stake
        lane.short = lane.spare < lane.stake
        work.seats[uint64(seated)] = seat
        seated += 1
    return seated, waiting


@step
def _pay(t: Record, lane: Record, ladder: Array) -> None:
    result = t.pays[0, lane.outcome]
    net = lane.bet * result
    if t.side_bets:
        net += t.pays[1, lane.outcome] + t.pays[2, lane.outcome]
    lane.bank += net
    lane.rung = ladder[lane.rung, uint64(result >= 0) + uint64(result > 0)]
    lane.sums[ROUNDS] += 1
    lane.sums[WAGERED] += lane.bet
    lane.squares += float(net) * net
