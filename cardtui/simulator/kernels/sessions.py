"""The loop that plays sessions, each with a bank of its own.

A lane takes on its next session at a shuffle. Everything stays in the records, so a second call goes on where
the first stopped.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cardtui.simulator.kernels.jit import apart, kernel, step, uint64, unlikely
from cardtui.simulator.kernels.records import LANES, Array, Record, Round
from cardtui.simulator.kernels.shoe import read_count, shuffle


class Terms(NamedTuple):
    """Of a session and its leading bet."""

    rounds: int
    every: int
    """The rounds between two notes of the bank."""
    highest: int
    """The table's limit in chips. The rest are in cents."""
    chip: int
    cover: int
    """What the bank must hold per chip bet."""
    sides: int
    """What the side bets take."""
    least: int
    """A bank under this is broke."""
    bankroll: int


@cache
def session_player(
    play_round: Round,
) -> Callable[[Array, Array, Array, int, Terms, Array, Array, Array], bool]:
    def play(
        tables: Array,
        lanes: Array,
        works: Array,
        turns: int,
        terms: Terms,
        ladder: Array,
        ends: Array,
        paths: Array,
    ) -> bool:
        """Deal up to `turns` times. Returns whether there is now a finished session in each of `ends`.

        A row of `ladder` holds the next rung after a loss, a push and a win, then the units to bet. The
        sessions that have a row in `paths` note their banks there.
        """
        t, work, seated = tables[0], works[0], 0
        for _ in range(turns):
            if not seated:
                seated = _seat(lanes, work, terms)
            if not seated:
                if not _change_players(lanes, work, terms, ends, len(paths)):
                    return True
                shuffle(t, lanes, work)
                continue
            _place_bets(t, lanes, work, seated, terms, ladder)
            play_round(t, lanes, work, seated)
            seated = _pay(t, lanes, work, seated, terms, ladder, paths)
        return False

    return kernel(play, play_round)


@step
def _goes_on(lane: Record, terms: Terms) -> bool:
    return bool((lane.bank >= terms.least) & (lane.rounds < terms.rounds))


@apart
def _seat(lanes: Array, work: Record, terms: Terms) -> int:
    seated = 0
    for seat in range(LANES):
        work.seats[uint64(seated)] = seat
        seated += _goes_on(lanes[seat], terms) & (lanes[seat].dealt < lanes[seat].cut)
    return seated


@apart
def _change_players(lanes: Array, work: Record, terms: Terms, ends: Array, followed: int) -> bool:
    """Returns whether any session is left to play."""
    playing = False
    for seat in range(LANES):
        lane = lanes[seat]
        if not _goes_on(lane, terms):
            if lane.rounds:
                end = ends[lane.session]
                end.bank, end.rounds, end.wagered, end.squares = (
                    lane.bank,
                    lane.rounds,
                    lane.wagered,
                    lane.squares,
                )
            lane.bank = lane.rounds = lane.wagered = lane.squares = lane.rung = 0
            if work.sessions < len(ends):
                lane.session, lane.bank = work.sessions, terms.bankroll
                lane.next_note = terms.every * (lane.session < followed)
                work.sessions += 1
        playing |= lane.bank > 0
    return playing


@apart
def _place_bets(t: Record, lanes: Array, work: Record, seated: int, terms: Terms, ladder: Array) -> None:
    for place in range(seated):
        lane = lanes[work.seats[uint64(place)]]
        if t.counting:
            read_count(t, lane)
        free = lane.bank - terms.sides
        bet = min(t.bet[lane.level] * ladder[lane.rung, 3], terms.highest)
        if unlikely(bet * terms.cover > free):
            bet = free // terms.cover
        stake = bet * terms.chip
        lane.bet, lane.stake, lane.spare, lane.short = bet, stake, free - stake, free < 2 * stake


@apart
def _pay(
    t: Record, lanes: Array, work: Record, playing: int, terms: Terms, ladder: Array, paths: Array
) -> int:
    """Returns how many lanes keep their seats."""
    seated = 0
    for place in range(playing):
        seat = work.seats[uint64(place)]
        lane = lanes[seat]
        result = t.pays[0, lane.outcome]
        net = lane.bet * result
        if t.side_bets:
            net += t.pays[1, lane.outcome] + t.pays[2, lane.outcome]
        lane.bank += net
        lane.rounds += 1
        lane.wagered += lane.bet
        lane.squares += float(net) * net
        lane.rung = ladder[lane.rung, uint64(result >= 0) + uint64(result > 0)]
        if unlikely(lane.rounds == lane.next_note):
            paths[lane.session, lane.rounds // terms.every] = lane.bank
            lane.next_note += terms.every
        work.seats[uint64(seated)] = seat
        seated += _goes_on(lane, terms) & (lane.dealt < lane.cut)
    return seated
