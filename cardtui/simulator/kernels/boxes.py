"""The play of one blackjack box.

A branch on whether a hand draws would be guessed wrong in most rounds. So a hand is always offered two
cards, through tables in which one that has stopped stays as it is. A loop does the rest.
"""

from typing import NamedTuple

from cardtui.simulator.kernels.jit import step, subroutine, uint64, unlikely
from cardtui.simulator.kernels.records import (
    AWAITS_NATURAL,
    DRAWING,
    OPENINGS,
    OTHER,
    SPLITTING,
    STATES,
    VALUES,
    Struct,
)
from cardtui.simulator.kernels.shoe import draw, value

_OFFERED = 2


class Seats(NamedTuple):
    """A round's boxes. The player's own are side by side, and there are none when sitting out."""

    boxes: int
    own: int
    first_own: int


@step
def is_own(seats: Seats, box: int) -> bool:
    return uint64(box - seats.first_own) < uint64(seats.own)


@step
def first_cards(lane: Struct, box: int, boxes: int) -> tuple[int, int, int]:
    """The box's first card, the up card and the box's second card."""
    first = uint64(lane.start + box)
    return (
        lane.cards[first],
        lane.cards[uint64(lane.start + boxes)],
        lane.cards[uint64(first + uint64(boxes + 1))],
    )


@step
def _opening(lane: Struct, box: int, boxes: int) -> int:
    first, _, second = first_cards(lane, box, boxes)
    return value(first) * uint64(VALUES) + value(second)


@step
def level_at(tables: Struct, lane: Struct, dealt: int) -> int:
    """The count while the hole card is down."""
    level: int = tables.level[uint64(lane.counted[dealt]) - uint64(lane.hole_step)]
    return level


@step
def spend(lane: Struct, cents: int) -> None:
    lane.spare -= cents
    lane.short = lane.spare < lane.stake


@subroutine
def offer_surrender(tables: Struct, lane: Struct, up: int, seats: Seats) -> None:
    level = level_at(tables, lane, lane.dealt) if tables.indices else 0
    for box in range(seats.boxes):
        player = lane.short if is_own(seats, box) else OTHER
        gives_up = tables.surrenders[player, level, up, _opening(lane, box, seats.boxes)]
        lane.surrendered[box] = OPENINGS if gives_up else 0


@subroutine
def insure(tables: Struct, lane: Struct, seats: Seats) -> None:
    price = int(lane.stake * tables.insurance_price)
    for box in range(seats.first_own, seats.first_own + seats.own):
        if lane.spare >= price and not lane.surrendered[box]:
            lane.insured += 1
            lane.need = AWAITS_NATURAL
            spend(lane, price)


@step
def begin_box(tables: Struct, lane: Struct, work: Struct, box: int, seats: Seats) -> None:
    """As far as a lone hand gets with the cards offered."""
    at = dealt = uint64(lane.dealt)
    ours = is_own(seats, box)
    player = uint64(lane.short if ours else OTHER)
    opening = _opening(lane, box, seats.boxes) + lane.surrendered[uint64(box)]
    work.openings[opening] += ours
    state = tables.quick_start[player, lane.facing, opening]
    at_hand = not unlikely(at + uint64(_OFFERED) > lane.ready)
    if ours and tables.indices:
        state = tables.decided[level_at(tables, lane, at), state]
        if at_hand:
            for offer in range(_OFFERED):
                dealt += uint64(state >= DRAWING)
                decision = tables.quick[player, state, value(lane.cards[at + uint64(offer)])]
                state = tables.decided[level_at(tables, lane, at + uint64(offer + 1)), decision]
    elif at_hand:
        for offer in range(_OFFERED):
            dealt += uint64(state >= DRAWING)
            state = tables.quick[player, state, value(lane.cards[at + uint64(offer)])]
    lane.dealt, lane.state[uint64(box)] = dealt, state


@step
def end_box(tables: Struct, lane: Struct, work: Struct, box: int, seats: Seats) -> None:
    if unlikely(lane.state[uint64(box)] >= SPLITTING):
        _play_on(tables, lane, work, box, is_own(seats, box))
    lane.need |= tables.need[lane.state[uint64(box)]]


@subroutine
def _play_on(tables: Struct, lane: Struct, work: Struct, box: int, ours: bool) -> None:
    """A card at a time, through any splits, until the box's last hand ends."""
    state, pair, splits, closed = uint64(lane.state[box]), uint64(0), 0, 0
    while state >= SPLITTING or closed < splits:
        if state >= DRAWING:
            hand = tables.after[state % uint64(STATES), value(draw(tables, lane, work))]
            state = uint64(tables.choice[lane.short if ours else OTHER, splits, lane.facing, hand])
            if ours and tables.indices:
                state = uint64(tables.decided[level_at(tables, lane, lane.dealt), state])
            continue
        if state >= SPLITTING:
            pair, splits, added = state - uint64(SPLITTING), splits + 1, 1
        else:
            ending = tables.later[state] if closed else state
            closed, added = closed + 1, tables.raised[ending]
            lane.need |= tables.need[ending]
            if ours:
                lane.closed[lane.splits] = ending
                lane.splits += 1
        if ours:
            spend(lane, lane.stake * added)
        state = uint64(tables.split_hand[pair])
    work.split += ours and splits > 0
    lane.state[box] = tables.later[state] if splits else state
