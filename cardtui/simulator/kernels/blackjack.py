"""A round of blackjack in every seated lane.

The dealer, like a box, is always offered some cards without a branch.
"""

from cardtui.simulator.kernels.boxes import (
    Seats,
    begin_box,
    end_box,
    first_cards,
    insure,
    is_own,
    level_at,
    offer_surrender,
    spend,
)
from cardtui.simulator.kernels.jit import int64, step, subroutine, uint64, unlikely
from cardtui.simulator.kernels.records import DEALERS, VOID, Array, Struct
from cardtui.simulator.kernels.shoe import deck_place, draw, value

_OFFERED = 3


@subroutine
def play_alone(tables: Struct, lanes: Array, work: Struct, seated: int) -> None:
    """`play_round` for one box that is always played. The compiler can then drop the loops over boxes."""
    _play(tables, lanes, work, 0, seated, Seats(1, 1, 0))


@subroutine
def play_round(tables: Struct, lanes: Array, work: Struct, seated: int) -> None:
    """Leaves each lane's outcomes in it."""
    own, others = int64(tables.own), int64(tables.others)
    betting = _watchers_last(tables, lanes, work, seated) if tables.sits_out else seated
    _play_apart(tables, lanes, work, 0, betting, Seats(own + others, own, int64(tables.others_first)))
    if betting < seated:
        # A round is never dealt to nobody, so at an empty table someone stands in.
        _play_apart(tables, lanes, work, betting, seated, Seats(max(others, 1), 0, 0))


@subroutine
def _play_apart(tables: Struct, lanes: Array, work: Struct, first: int, end: int, seats: Seats) -> None:
    """One copy of `_play` for both calls."""
    _play(tables, lanes, work, first, end, seats)


@step
def _watchers_last(tables: Struct, lanes: Array, work: Struct, seated: int) -> int:
    """Returns how many lanes bet."""
    betting = uint64(0)
    for place in range(seated):
        seat = work.seats[uint64(place)]
        work.seats[uint64(place)], work.seats[betting] = work.seats[betting], seat
        betting += uint64(tables.bet[lanes[seat].level] > 0)
    return int64(betting)


@step
def _play(tables: Struct, lanes: Array, work: Struct, first: int, end: int, seats: Seats) -> None:
    for place in range(first, end):
        lane = lanes[work.seats[uint64(place)]]
        _deal(tables, lane, work, seats)
        begin_box(tables, lane, work, 0, seats)
    for box in range(1, seats.boxes):
        for place in range(first, end):
            lane = lanes[work.seats[uint64(place)]]
            end_box(tables, lane, work, box - 1, seats)
            if is_own(seats, box - 1):
                spend(lane, lane.stake * tables.raised[lane.state[uint64(box - 1)]])
            begin_box(tables, lane, work, box, seats)
    for place in range(first, end):
        lane = lanes[work.seats[uint64(place)]]
        end_box(tables, lane, work, seats.boxes - 1, seats)
        _dealer_plays(tables, lane)
    for place in range(first, end):
        _settle(tables, lanes[work.seats[uint64(place)]], work, seats)
    if tables.side_bets:
        for place in range(first, end):
            _settle_side_bets(tables, lanes[work.seats[uint64(place)]], seats)


@step
def _deal(tables: Struct, lane: Struct, work: Struct, seats: Seats) -> None:
    face_up = uint64(2 * seats.boxes + 1)
    lane.start = at = uint64(lane.dealt)
    if unlikely(at + face_up >= lane.ready):
        _deal_last_cards(tables, lane, work, face_up + tables.hole)
        at = uint64(lane.start)
    lane.dealt = dealt = at + face_up + tables.hole
    up, hole = value(lane.cards[at + uint64(seats.boxes)]), lane.cards[at + face_up]
    lane.dealer, lane.facing = tables.dealer_opening[up, value(hole)], tables.facing[up, value(hole)]
    lane.need = 0
    if tables.indices:
        lane.hole_step = tables.step[deck_place(hole)] * tables.hole
    if tables.early_surrender:
        offer_surrender(tables, lane, up, seats)
    if tables.indices and unlikely(tables.insures[level_at(tables, lane, dealt), up] != 0):
        insure(tables, lane, seats)


@subroutine
def _deal_last_cards(tables: Struct, lane: Struct, work: Struct, cards: int) -> None:
    for _ in range(cards):
        draw(tables, lane, work)


@step
def _dealer_plays(tables: Struct, lane: Struct) -> None:
    at = dealt = uint64(lane.dealt)
    dealer = tables.dealer_start[lane.need, lane.dealer]
    if not unlikely(at + uint64(_OFFERED) > lane.ready):
        for offer in range(_OFFERED):
            dealt += uint64(dealer >= DEALERS)
            dealer = tables.dealer_after[dealer, value(lane.cards[at + uint64(offer)])]
    lane.dealt, lane.dealer = dealt, dealer


@step
def _settle(tables: Struct, lane: Struct, work: Struct, seats: Seats) -> None:
    outcome = int64(tables.no_result)
    if unlikely(lane.dealer // DEALERS | lane.splits | lane.insured | lane.void != 0):
        outcome += _finish(tables, lane, work)
    for box in range(seats.own):
        ending = lane.state[uint64(seats.first_own + box)]
        outcome += tables.result[ending, lane.dealer]
        work.endings[ending] += 1
    lane.outcome = outcome


@subroutine
def _finish(tables: Struct, lane: Struct, work: Struct) -> int:
    """The dealer's remaining cards. Returns the result of insurance and of all but each box's last hand."""
    while lane.dealer >= DEALERS:
        lane.dealer = tables.dealer_after[lane.dealer, value(draw(tables, lane, work))]
    if lane.void:
        lane.dealer = VOID
    result: int = lane.insured * tables.insurance[lane.dealer]
    for hand in range(lane.splits):
        work.endings[lane.closed[hand]] += 1
        result += tables.result[lane.closed[hand], lane.dealer]
    work.insured += lane.insured
    lane.splits = lane.insured = lane.void = 0
    return result


@step
def _settle_side_bets(tables: Struct, lane: Struct, seats: Seats) -> None:
    outcome = 0
    for box in range(seats.first_own, seats.first_own + seats.own):
        first, up, second = first_cards(lane, box, seats.boxes)
        digit = tables.side_outcome[deck_place(first), deck_place(up), deck_place(second)]
        outcome = outcome * tables.side_base + digit
    lane.side_outcome = outcome
