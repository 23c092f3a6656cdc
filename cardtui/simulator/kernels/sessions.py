"""The loop that plays sessions, each with a bank of its own.

A lane takes on its next session at a shuffle. Everything stays in the records, so a second call goes on where
the first stopped.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cardtui.simulator.kernels.jit import kernel, step, subroutine, uint64, unlikely
from cardtui.simulator.kernels.records import LANES, Array, Round, Struct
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
    """What the bank must hold per chip bet on each box."""
    boxes: int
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
        game: Array,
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
        tables, work, seated = game[0], works[0], 0
        for _ in range(turns):
            if not seated:
                seated = _seat(lanes, work, terms)
            if not seated:
                if not _change_players(lanes, work, terms, ends, len(paths)):
                    return True
                shuffle(tables, lanes, work)
                continue
            _place_bets(tables, lanes, work, seated, terms, ladder)
            play_round(tables, lanes, work, seated)
            seated = _pay(tables, lanes, work, seated, terms, ladder, paths)
        return False

    return kernel(play, play_round)


@step
def _goes_on(lane: Struct, terms: Terms) -> bool:
    return bool((lane.bank >= terms.least) & (lane.rounds < terms.rounds))


@subroutine
def _seat(lanes: Array, work: Struct, terms: Terms) -> int:
    seated = 0
    for seat in range(LANES):
        work.seats[uint64(seated)] = seat
        seated += _goes_on(lanes[seat], terms) & (lanes[seat].dealt < lanes[seat].cut)
    return seated


@subroutine
def _change_players(lanes: Array, work: Struct, terms: Terms, ends: Array, followed: int) -> bool:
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


@subroutine
def _place_bets(tables: Struct, lanes: Array, work: Struct, seated: int, terms: Terms, ladder: Array) -> None:
    for place in range(seated):
        lane = lanes[work.seats[uint64(place)]]
        if tables.counting:
            read_count(tables, lane)
        free = lane.bank - terms.sides
        bet = min(tables.bet[lane.level] * ladder[lane.rung, 3], terms.highest)
        if unlikely(bet * terms.cover > free):
            bet = free // terms.cover
        stake = bet * terms.chip
        spare = free - stake * terms.boxes
        lane.bet, lane.stake, lane.spare, lane.short = bet, stake, spare, spare < stake


@subroutine
def _pay(
    tables: Struct, lanes: Array, work: Struct, playing: int, terms: Terms, ladder: Array, paths: Array
) -> int:
    """Returns how many lanes keep their seats."""
    seated = 0
    for place in range(playing):
        seat = work.seats[uint64(place)]
        lane = lanes[seat]
        result = tables.pays[lane.outcome]
        net = lane.bet * result
        if tables.side_bets:
            net += tables.side_pays[lane.side_outcome, 0] + tables.side_pays[lane.side_outcome, 1]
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
