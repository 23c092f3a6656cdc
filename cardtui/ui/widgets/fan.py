"""How the cards of a hand lie: spread, fanned, or as slips in columns when nothing else fits."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from cardtui.ui.art.cards import CARD_SIZES, CORNERS, HUGE, SLIP, SMALL


class Fan(NamedTuple):
    card: Size
    step: int
    """From one card's left edge to the next one's."""
    rows: int = 1
    """Cards to a column."""

    @property
    def overlaps(self) -> bool:
        return self.step <= self.card.width

    @property
    def height(self) -> int:
        return self.card.height * self.rows

    def width(self, cards: int) -> int:
        return self.card.width + self.step * ((max(cards, 1) - 1) // self.rows)

    def region(self, corner: Offset, place: int) -> Region:
        column, row = divmod(place, self.rows)
        return Region(corner.x + column * self.step, corner.y + row * self.card.height, *self.card)


def slips(rows: int) -> Fan:
    return Fan(SLIP, SLIP.width + 1, rows)


@cache
def fans(largest: Size, smallest: Size = SMALL) -> tuple[Fan, ...]:
    """Every way to lay cards of these sizes, the roomiest first."""
    return tuple(
        Fan(size, step)
        for size in CARD_SIZES
        if smallest.height <= size.height <= largest.height
        for step in _steps(size)
    )


def _steps(size: Size) -> Iterator[int]:
    if size.height >= SMALL.height:
        yield size.width + (2 if size == HUGE else 1)
    yield from range(max(size.width * 2 // 3, CORNERS[size]), CORNERS[size] - 1, -1)
