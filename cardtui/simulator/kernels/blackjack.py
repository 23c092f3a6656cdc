"""A round of blackjack in every seated lane.

A branch on whether a hand draws would be guessed wrong in most rounds. So the player is always offered two
cards and the dealer three, through tables in which a hand that has stopped stays as it is. Loops do the rest.
"""

from cardtui.simulator.kernels.jit import apart, step, uint64, unlikely
from cardtui.simulator.kernels.records import (
    AWAITS_NATURAL,
    DEALERS,
    DRAWING,
    NO_RESULT,
    RESULTS,
    SPLITTING,
    STATES,
    VALUES,
    Array,
    Record,
)
from cardtui.simulator.kernels.shoe import draw, value

_TO_PLAYER, _TO_DEALER = 2, 3


@apart
def play_round(t: Record, lanes: Array, work: Record, seated: int) -> None:
    """Leaves each lane's outcome in it."""
    if t.indices:
        for place in range(seated):
            lane = lanes[work.seats[uint64(place)]]
            _deal(t, lane, work)
            _counter_plays(t, lane)
    else:
        for place in range(seated):
            lane = lanes[work.seats[uint64(place)]]
            _deal(t, lane, work)
            _player_plays(t, lane)
    for place in range(seated):
        lane = lanes[work.seats[uint64(place)]]
        if unlikely(lane.state >= SPLITTING):
            _play_on(t, lane, work)
        _dealer_plays(t, lane)
    for place in range(seated):
        _settle(t, lanes[work.seats[uint64(place)]], work)
    if t.side_bets:
        for place in range(seated):
            _settle_side_bets(t, lanes[work.seats[uint64(place)]])


@step
def _deal(t: Record, lane: Record, work: Record) -> None:
    lane.start = at = uint64(lane.dealt)
    if unlikely(at + uint64(4) > lane.ready):
        _deal_last_cards(t, lane, work)
        at = uint64(lane.start)
    lane.dealt = at + uint64(3) + t.hole
    first, up = value(lane.cards[at]), value(lane.cards[at + uint64(1)])
    second, hole = value(lane.cards[at + uint64(2)]), value(lane.cards[at + uint64(3)])
    lane.opening = first * uint64(VALUES) + second
    lane.dealer, lane.facing = t.dealer_opening[up, hole], t.facing[up, hole]


@apart
def _deal_last_cards(t: Record, lane: Record, work: Record) -> None:
    for _ in range(3 + t.hole):
        draw(t, lane, work)


@step
def _settle_side_bets(t: Record, lane: Record) -> None:
    at, cards = uint64(lane.start), lane.cards
    first, up, second = cards[at] >> 8, cards[at + uint64(1)] >> 8, cards[at + uint64(2)] >> 8
    lane.outcome += t.side_outcome[first, up, second] * RESULTS


@step
def _player_plays(t: Record, lane: Record) -> None:
    at = dealt = uint64(lane.dealt)
    state = t.quick_start[lane.short, lane.facing, lane.opening]
    if not unlikely(at + uint64(_TO_PLAYER) > lane.ready):
        for offer in range(_TO_PLAYER):
            dealt += uint64(state >= DRAWING)
            state = t.quick[state, value(lane.cards[at + uint64(offer)])]
    lane.dealt, lane.state = dealt, state


@step
def _counter_plays(t: Record, lane: Record) -> None:
    """As `_player_plays`, but each card may change the move through the count."""
    at = dealt = uint64(lane.dealt)
    lane.hole_tag = t.tag[value(lane.cards[at - uint64(1)])] * t.hole
    level, facing = _level(t, lane, at), lane.facing
    up = value(lane.cards[uint64(lane.start + 1)])
    if unlikely(t.insures[level, up] != 0) and lane.spare >= lane.stake * t.insurance_price:
        lane.insured, lane.need = 1, AWAITS_NATURAL
        _spend(lane, int(lane.stake * t.insurance_price))
    state = t.choice[lane.short, 0, level, facing, t.opening[lane.opening]]
    if not unlikely(at + uint64(_TO_PLAYER) > lane.ready):
        for offer in range(_TO_PLAYER):
            dealt += uint64(state >= DRAWING)
            hand = t.after[state, value(lane.cards[at + uint64(offer)])]
            state = t.choice[0, 0, _level(t, lane, at + uint64(offer + 1)), facing, hand]
    lane.dealt, lane.state = dealt, state


@step
def _level(t: Record, lane: Record, dealt: int) -> int:
    """The true count while the hole card is down."""
    level: int = t.level[uint64(t.size - dealt + t.hole), uint64(lane.running[dealt] - lane.hole_tag)]
    return level


@step
def _spend(lane: Record, cents: int) -> None:
    lane.spare -= cents
    lane.short = lane.spare < lane.stake


@apart
def _play_on(t: Record, lane: Record, work: Record) -> None:
    """A card at a time, through any splits, until the last hand ends."""
    state, pair, closed = uint64(lane.state % STATES), uint64(0), 0
    while state >= SPLITTING or closed < lane.splits:
        if state >= DRAWING:
            hand = t.after[state, value(draw(t, lane, work))]
            level = _level(t, lane, lane.dealt) if t.indices else 0
            state = uint64(t.choice[lane.short, lane.splits, level, lane.facing, hand])
            continue
        if state >= SPLITTING:
            pair = state - uint64(SPLITTING)
            lane.splits += 1
            _spend(lane, lane.stake)
        else:
            lane.closed[closed], closed = state, closed + 1
            lane.need |= t.need[state]
            _spend(lane, lane.stake * t.raised[state])
        state = uint64(t.split_hand[pair])
    lane.state = state


@step
def _dealer_plays(t: Record, lane: Record) -> None:
    at = dealt = uint64(lane.dealt)
    dealer = t.dealer_start[lane.need | t.need[lane.state], lane.dealer]
    if not unlikely(at + uint64(_TO_DEALER) > lane.ready):
        for offer in range(_TO_DEALER):
            dealt += uint64(dealer >= DEALERS)
            dealer = t.dealer_after[dealer, value(lane.cards[at + uint64(offer)])]
    lane.dealt, lane.dealer = dealt, dealer


@step
def _settle(t: Record, lane: Record, work: Record) -> None:
    outcome = NO_RESULT
    if unlikely(lane.dealer // DEALERS | lane.splits | lane.insured != 0):
        outcome += _finish(t, lane, work)
    opening, ending = lane.opening, lane.state
    lane.outcome = outcome + t.result[ending, lane.dealer]
    work.openings[opening] += 1
    work.endings[ending] += 1


@apart
def _finish(t: Record, lane: Record, work: Record) -> int:
    """The dealer's remaining cards. Returns the result of insurance and of every hand but the last."""
    while lane.dealer >= DEALERS:
        lane.dealer = t.dealer_after[lane.dealer, value(draw(t, lane, work))]
    result: int = lane.insured * t.insurance[lane.dealer]
    for hand in range(lane.splits):
        work.endings[lane.closed[hand]] += 1
        result += t.result[lane.closed[hand], lane.dealer]
    work.split += lane.splits > 0
    work.insured += lane.insured
    lane.splits = lane.insured = lane.need = 0
    return result
