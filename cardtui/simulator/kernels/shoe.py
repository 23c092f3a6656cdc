"""The shoes: a Fisher-Yates shuffle of only as many cards as will be dealt."""

from cardtui.simulator.kernels.generator import load, pick, random_word, store, unfair
from cardtui.simulator.kernels.jit import step, subroutine, uint64, unlikely
from cardtui.simulator.kernels.records import LANES, Array, Struct

_PICKS = 5
"""From one random word."""


@subroutine
def shuffle(tables: Struct, lanes: Array, work: Struct) -> None:
    """Shuffle LANES shoes, a card of each by turns. The result is even whatever order they were in."""
    size, ready, state = uint64(tables.size), uint64(tables.ready), load(work)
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
        lane.dealt, lane.ready, lane.cut = 0, ready, tables.cut
        if tables.counting:
            _count(tables, lane, uint64(0))


@step
def value(card: int) -> int:
    return uint64(card) & uint64(0xFF)


@step
def deck_place(card: int) -> int:
    return uint64(card) >> uint64(8)


@step
def _swap(lane: Struct, here: int, there: int) -> None:
    lane.cards[here], lane.cards[there] = lane.cards[there], lane.cards[here]


@step
def _count(tables: Struct, lane: Struct, start: int) -> None:
    counted = lane.counted[start]
    for at in range(start, uint64(lane.ready)):
        counted += tables.step[deck_place(lane.cards[at])]
        lane.counted[at + uint64(1)] = counted


@step
def read_count(tables: Struct, lane: Struct) -> None:
    """The count between rounds."""
    lane.level = tables.level[lane.counted[lane.dealt]]


@step
def draw(tables: Struct, lane: Struct, work: Struct) -> int:
    if unlikely(lane.dealt == lane.ready):
        _shuffle_one_more(tables, lane, work)
    lane.dealt += 1
    card: int = lane.cards[uint64(lane.dealt - 1)]
    return card


@subroutine
def _shuffle_one_more(tables: Struct, lane: Struct, work: Struct) -> None:
    if lane.dealt == tables.size and not lane.start:
        # Every card is on the table. The last one is dealt again and again, only to end the round.
        lane.void, lane.dealt = 1, lane.dealt - 1
        return
    if lane.dealt == tables.size:
        # The shoe has run out. This round's cards move to the front, and the discards are the new shoe.
        lane.dealt = tables.size - lane.start
        for held in range(lane.dealt):
            _swap(lane, held, lane.start + held)
        lane.start = lane.ready = lane.cut = 0
    at, counted = uint64(lane.dealt), uint64(lane.ready)
    while True:
        word, state = random_word(load(work))
        store(work, state)
        ahead, word = pick(word, tables.size - at)
        if not unfair(word, tables.size - at):
            break
    _swap(lane, at, at + ahead)
    lane.ready = at + 1
    _count(tables, lane, counted)
