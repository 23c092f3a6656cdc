"""The shoes: a Fisher-Yates shuffle of only as many cards as will be dealt."""

from cardtui.simulator.kernels.generator import load, pick, random_word, store, unfair
from cardtui.simulator.kernels.jit import apart, step, uint64, unlikely
from cardtui.simulator.kernels.records import LANES, Array, Record

PAST_THE_CUT = 8
"""Cards shuffled beyond the cut card. A round that needs more shuffles them as it draws."""
_PICKS = 5
"""From one random word."""


@apart
def shuffle(t: Record, lanes: Array, work: Record) -> None:
    """Shuffle LANES shoes, a card of each by turns. The result is even whatever order they were in."""
    size, state = uint64(t.size), load(work)
    ready = min(uint64(t.cut + PAST_THE_CUT), size)
    for at in range(ready):
        left = size - at
        ways = left * left * left * left * left
        for first in range(0, LANES, _PICKS):
            while True:
                word, state = random_word(state)
                for seat in range(_PICKS):
                    ahead, word = pick(word, left)
                    _swap(lanes[uint64(first + seat)], at, at + ahead)
                if not unfair(word, ways):
                    break
    store(work, state)
    for seat in range(LANES):
        lane = lanes[seat]
        lane.dealt, lane.ready, lane.cut = 0, ready, t.cut
        if t.counting:
            _count(t, lane, uint64(0))


@step
def value(card: int) -> int:
    return uint64(card) & uint64(0xFF)


@step
def _swap(lane: Record, here: int, there: int) -> None:
    lane.cards[here], lane.cards[there] = lane.cards[there], lane.cards[here]


@step
def _count(t: Record, lane: Record, start: int) -> None:
    running = lane.running[start]
    for at in range(start, uint64(lane.ready)):
        running += t.tag[value(lane.cards[at])]
        lane.running[at + uint64(1)] = running


@step
def read_count(t: Record, lane: Record) -> None:
    """The true count between rounds."""
    lane.level = t.level[t.size - lane.dealt, lane.running[lane.dealt]]


@step
def draw(t: Record, lane: Record, work: Record) -> int:
    if unlikely(lane.dealt == lane.ready):
        _shuffle_one_more(t, lane, work)
    lane.dealt += 1
    card: int = lane.cards[uint64(lane.dealt - 1)]
    return card


@apart
def _shuffle_one_more(t: Record, lane: Record, work: Record) -> None:
    if lane.dealt == t.size:
        # The shoe has run out. This round's cards move to the front, and the discards are the new shoe.
        lane.dealt = t.size - lane.start
        for held in range(lane.dealt):
            _swap(lane, held, lane.start + held)
        lane.start = lane.ready = lane.cut = 0
    at, counted = uint64(lane.dealt), uint64(lane.ready)
    while True:
        word, state = random_word(load(work))
        store(work, state)
        ahead, word = pick(word, t.size - at)
        if not unfair(word, t.size - at):
            break
    _swap(lane, at, at + ahead)
    lane.ready = at + 1
    _count(t, lane, counted)
