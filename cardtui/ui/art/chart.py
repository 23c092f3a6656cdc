"""One section of the strategy chart, with any contents in its cells."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.moves import Move
from cardtui.strategy.chart import UP_CARDS, Cell
from cardtui.ui.art.picture import Pen, Picture
from cardtui.ui.styles.look import Look

LABEL_WIDTH = 6
MOVE_COLOURS = {
    Move.HIT: "mint",
    Move.STAND: "coral",
    Move.DOUBLE: "sky",
    Move.SPLIT: "violet",
    Move.SURRENDER: "dull_paper",
}
"""Fields of `Colours`."""
_TITLES = {"hard": "HARD", "soft": "SOFT", "pair": "PAIRS"}
_ROOM_FOR_GAPS = 5
TWO_LINES = 3
"""The height of a cell that holds two lines over its gap."""


class Emphasis(Enum):
    MUTED = auto()
    PLAIN = auto()
    PICKED_OUT = auto()
    """It stands among muted cells."""
    SELECTED = auto()
    IN_PLAY = auto()


class Entry(NamedTuple):
    text: str
    move: Move | None
    """It gives the colour. A cell that the shoe cannot deal has none."""
    emphasis: Emphasis = Emphasis.PLAIN
    over: str = ""
    """A line above the text, in a cell that is TWO_LINES high."""


def text_room(cell_size: Size) -> int:
    """A wide cell leaves a gap at its right."""
    return cell_size.width - 1 if cell_size.width >= _ROOM_FOR_GAPS else cell_size.width


def kept_apart(entries: tuple[Entry, ...], cell_size: Size) -> tuple[Entry, ...]:
    """A text that would touch a full cell on its right moves left, and loses its mark if it must."""
    width, row = cell_size.width, list(entries)
    for at in reversed(range(len(row) - 1)):
        if len(row[at + 1].text) == width and len(row[at].text) > 1:
            row[at] = row[at]._replace(text=row[at].text[: width - 1].ljust(width))
    return tuple(row)


def _left(column: int, cell_size: Size, text: str = "") -> int:
    """Where a cell starts, or its text: centred, with codes of one letter and of two in the same column."""
    room = text_room(cell_size)
    indent = (room - len(text) + room % 2) // 2 if text else 0
    return LABEL_WIDTH + column * cell_size.width + indent


def _label_pen(look: Look, *, lit: bool) -> Pen:
    return Pen(look.colours.accent, style="bold") if lit else Pen(look.colours.dim)


@dataclass(frozen=True)
class Band:
    """One row of cells. A change of selection repaints only a few of these."""

    label: str
    lit: bool
    entries: tuple[Entry, ...]
    below: tuple[Entry, ...]
    """The next row, which shows in the last line of cells that are two lines high."""
    cell_size: Size

    @property
    def height(self) -> int:
        return self.cell_size.height

    def paint(self, picture: Picture) -> None:
        middle, room = (self.height - 1) // 2, text_room(self.cell_size)
        picture.write(0, middle, self.label.rjust(LABEL_WIDTH - 1), _label_pen(picture.look, lit=self.lit))
        for column, entry in enumerate(self.entries):
            x, pen = _left(column, self.cell_size), _pen(picture.look, entry)
            picture.fill(Region(x, 0, room, self.height), pen)
            picture.write(_left(column, self.cell_size, entry.text), middle, entry.text, pen)
            if entry.over:
                picture.write(_left(column, self.cell_size, entry.over), middle - 1, entry.over, pen)
            self._paint_edge(picture, column, pen.ground or picture.ground)

    def _paint_edge(self, picture: Picture, column: int, colour: str) -> None:
        """Half blocks centre the text of a cell two lines high, and leave a gap under a taller one."""
        if picture.look.blocks and self.height > 1:
            under = _pen(picture.look, self.below[column]).ground if self.below else picture.ground
            edge = "▀" * text_room(self.cell_size)
            picture.write(_left(column, self.cell_size), self.height - 1, edge, Pen(colour, under))


@dataclass(frozen=True)
class Heading(Band):
    """The section's title and the up cards."""

    lit_up: int | None

    @property
    def height(self) -> int:
        return min(self.cell_size.height, 2)

    def paint(self, picture: Picture) -> None:
        picture.write(0, 0, self.label.rjust(LABEL_WIDTH - 1), _label_pen(picture.look, lit=True))
        for column, up in enumerate(UP_CARDS):
            label, pen = value_label(up), _label_pen(picture.look, lit=up == self.lit_up)
            picture.write(_left(column, self.cell_size, label), 0, label, pen)
            if self.below:
                self._paint_edge(picture, column, picture.ground)


@dataclass(frozen=True)
class SectionArt:
    section: str
    rows: tuple[int, ...]
    entries: tuple[tuple[Entry, ...], ...]
    """By row, and then as in UP_CARDS."""
    cell_size: Size
    selected: Cell | None

    @cached_property
    def lines(self) -> list[tuple[Band, int]]:
        """For each line from the top: its band, and which line of that it is."""
        size, (_, lit_row, lit_up) = self.cell_size, self.selected or (None, None, None)
        first, *below = (entries if size.height == 2 else () for entries in (*self.entries, ()))
        bands: list[Band] = [Heading(_TITLES[self.section], True, (), first, size, lit_up)]
        for row, entries, under in zip(self.rows, self.entries, below, strict=True):
            bands.append(Band(Cell(self.section, row, 0).row_label, row == lit_row, entries, under, size))
        return [(band, line) for band in bands for line in range(band.height)]

    @property
    def size(self) -> Size:
        return Size(_left(len(UP_CARDS), self.cell_size), len(self.lines))

    def cell_at(self, place: Offset) -> Cell | None:
        width, height = self.cell_size
        top = len(self.lines) - len(self.rows) * height
        column, row = (place.x - LABEL_WIDTH) // width, (place.y - top) // height
        if 0 <= column < len(UP_CARDS) and 0 <= row < len(self.rows):
            return Cell(self.section, self.rows[row], UP_CARDS[column])
        return None


def _pen(look: Look, entry: Entry) -> Pen:
    colours = look.colours
    if look.outline:
        plain = "dim" if entry.move is Move.HIT else "bold"
        styles = {Emphasis.MUTED: "dim", Emphasis.PLAIN: plain, Emphasis.PICKED_OUT: "bold underline"}
        return Pen(colours.text, colours.page, styles.get(entry.emphasis, "bold reverse"))
    if entry.emphasis is Emphasis.IN_PLAY:
        return Pen(colours.ink, colours.gold, "bold")
    if entry.emphasis is Emphasis.SELECTED:
        return Pen(colours.paper, colours.blue, "bold")
    if entry.move is None or entry.emphasis is Emphasis.MUTED:
        return Pen(colours.dim, colours.panel)
    style = "bold" if entry.emphasis is Emphasis.PICKED_OUT else ""
    return Pen(colours.ink, getattr(colours, MOVE_COLOURS[entry.move]), style)
