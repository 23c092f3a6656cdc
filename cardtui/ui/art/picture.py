"""A grid of cells for art to paint on."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from cardtui.ui.styles.look import Look

ROUND_FRAME, DOUBLE_FRAME, DOTTED_FRAME = "╭─╮│╰╯", "╔═╗║╚╝", "╭╌╮┊╰╯"
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""By the quarters that are filled: top left is 1, top right 2, bottom left 4 and bottom right 8."""

Stencil = tuple[str, ...]
"""A shape in one colour, as rows of block characters."""


class Pen(NamedTuple):
    colour: str
    ground: str | None = None
    """None keeps the ground that is already there."""
    style: str = ""


class Picture:
    """Every character is taken to be one cell wide."""

    def __init__(self, size: Size, look: Look, ground: str) -> None:
        self.width, self.height = size
        self.look, self.ground = look, ground
        self._glyphs = [[" "] * self.width for _ in range(self.height)]
        self._pens = [[Pen(look.colours.chalk, ground)] * self.width for _ in range(self.height)]

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def write(self, x: int, y: int, text: str, pen: Pen) -> int:
        """Write text, clipped to the picture. Returns the column after it."""
        start, end = max(x, 0), min(x + len(text), self.width)
        if 0 <= y < self.height and start < end:
            if pen.ground is None:
                pen = Pen(pen.colour, self._pens[y][start].ground, pen.style)
            self._glyphs[y][start:end] = text[start - x : end - x]
            self._pens[y][start:end] = [pen] * (end - start)
        return x + len(text)

    def centre(self, y: int, text: str, pen: Pen) -> None:
        self.write((self.width - len(text)) // 2, y, text, pen)

    def fill(self, area: Region, pen: Pen, glyph: str = " ") -> None:
        for y in area.line_range:
            self.write(area.x, y, glyph * area.width, pen)

    def frame(self, area: Region, pen: Pen, glyphs: str = ROUND_FRAME) -> None:
        top_left, flat, top_right, side, bottom_left, bottom_right = tuple(glyphs)
        x, y, width, height = area
        self.fill(Region(x, y, 1, height), pen, side)
        self.fill(Region(x + width - 1, y, 1, height), pen, side)
        self.write(x, y, top_left + flat * (width - 2) + top_right, pen)
        self.write(x, y + height - 1, bottom_left + flat * (width - 2) + bottom_right, pen)

    def stamp(self, x: int, y: int, shape: Stencil, pen: Pen) -> None:
        for row, line in enumerate(shape, y):
            self.write(x, row, line, pen)

    def pixels(self, x: int, y: int, rows: tuple[str, ...], colours: dict[str, str]) -> None:
        """A picture in several colours, with a letter for each pixel and two pixels to a cell."""
        for row, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True), y):
            for column, (top, bottom) in enumerate(zip(upper, lower, strict=True), x):
                self.write(column, row, " " if top == bottom else "▀", Pen(colours[top], colours[bottom]))

    @property
    def text(self) -> list[str]:
        return ["".join(row) for row in self._glyphs]

    def rows(self) -> list[list[Segment]]:
        return [list(_segments(glyphs, pens)) for glyphs, pens in zip(self.text, self._pens, strict=True)]

    def strips(self) -> list[Strip]:
        return [Strip(row, self.width) for row in self.rows()]


class Art(Protocol):
    """A frozen value that can paint itself at any size."""

    def paint(self, picture: Picture) -> None: ...

    def __hash__(self) -> int: ...


def painted(art: Art, size: Size, look: Look, ground: str = "default") -> Picture:
    picture = Picture(size, look, ground)
    art.paint(picture)
    return picture


@lru_cache(512)
def stencil(rows: tuple[str, ...]) -> Stencil:
    """Rows of "#" and ".", four pixels to a cell."""
    width = len(rows[0]) + len(rows[0]) % 2
    filled = [[pixel == "#" for pixel in row.ljust(width)] for row in (*rows, "")]
    return tuple(
        "".join(
            _QUADRANTS[upper[x] + 2 * upper[x + 1] + 4 * lower[x] + 8 * lower[x + 1]]
            for x in range(0, width, 2)
        )
        for upper, lower in zip(filled[::2], filled[1::2], strict=False)
    )


def sheet(text: str) -> tuple[tuple[str, ...], ...]:
    """The drawings that stand side by side in `text`, each as its rows."""
    return tuple(zip(*map(str.split, text.strip().splitlines()), strict=True))


def _segments(glyphs: str, pens: list[Pen]) -> Iterator[Segment]:
    """As few as can be, since each costs the terminal a change of colour. A blank joins its neighbour."""
    runs: list[tuple[str, Pen]] = []
    start = 0
    for pen, cells in groupby(pens):
        end = start + len(list(cells))
        text, start = glyphs[start:end], end
        if text.isspace() and "reverse" not in pen.style:
            pen = Pen("", pen.ground)
        if runs and (shared := _shared_pen(runs[-1][1], pen)):
            runs[-1] = (runs[-1][0] + text, shared)
        else:
            runs.append((text, pen))
    return (Segment(text, _style(pen)) for text, pen in runs)


def _shared_pen(one: Pen, other: Pen) -> Pen | None:
    """A pen that draws both runs, if there is one. That of a blank has no colour."""
    if one.ground != other.ground or "reverse" in one.style + other.style:
        return None
    return one if one == other or not other.colour else None if one.colour else other


@lru_cache(2048)
def _style(pen: Pen) -> Style:
    return Style.parse(f"{pen.style} {pen.colour} on {pen.ground}")
