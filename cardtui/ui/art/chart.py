"""One section of the strategy chart, with any contents in its cells."""

from dataclasses import dataclass
from enum import Enum, auto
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


def text_room(cell_size: Size) -> int:
    """A wide cell leaves a gap at its right."""
    return cell_size.width - 1 if cell_size.width >= _ROOM_FOR_GAPS else cell_size.width


@dataclass(frozen=True)
class SectionArt:
    section: str
    rows: tuple[int, ...]
    entries: tuple[Entry, ...]
    """Row by row, as in UP_CARDS."""
    cell_size: Size
    selected: Cell | None

    @property
    def size(self) -> Size:
        width, height = self.cell_size
        return Size(LABEL_WIDTH + len(UP_CARDS) * width, self._top + len(self.rows) * height)

    def cell_at(self, place: Offset) -> Cell | None:
        width, height = self.cell_size
        column, line = (place.x - LABEL_WIDTH) // width, (place.y - self._top) // height
        if 0 <= column < len(UP_CARDS) and 0 <= line < len(self.rows):
            return Cell(self.section, self.rows[line], UP_CARDS[column])
        return None

    def paint(self, picture: Picture) -> None:
        self._paint_labels(picture)
        width, height = self.cell_size
        pens = [_pen(picture.look, entry) for entry in self.entries]
        for at, (entry, pen) in enumerate(zip(self.entries, pens, strict=True)):
            line, column = divmod(at, len(UP_CARDS))
            area = Region(LABEL_WIDTH + column * width, self._top + line * height, self._filled_width, height)
            picture.fill(area, pen)
            picture.write(area.x + self._indent(entry.text), area.y + (height - 1) // 2, entry.text, pen)
            if picture.look.blocks and height > 1:
                self._paint_edges(picture, area, pen, pens[at - len(UP_CARDS)] if line else None)

    @property
    def _top(self) -> int:
        return 1 if self.cell_size.height == 1 else 2

    @property
    def _filled_width(self) -> int:
        return text_room(self.cell_size)

    def _indent(self, text: str) -> int:
        """Centred, with codes of one letter and of two starting in the same column."""
        return (self._filled_width - len(text) + self._filled_width % 2) // 2

    def _paint_labels(self, picture: Picture) -> None:
        colours, (width, height) = picture.look.colours, self.cell_size
        plain, lit = Pen(colours.dim), Pen(colours.accent, style="bold")
        picture.write(0, 0, _TITLES[self.section].rjust(LABEL_WIDTH - 1), lit)
        for column, up in enumerate(UP_CARDS):
            x = LABEL_WIDTH + column * width + self._indent(value_label(up))
            picture.write(x, 0, value_label(up), lit if self.selected and self.selected.up == up else plain)
        for line, row in enumerate(self.rows):
            label = Cell(self.section, row, 0).row_label.rjust(LABEL_WIDTH - 1)
            y = self._top + line * height + (height - 1) // 2
            picture.write(0, y, label, lit if self.selected and self.selected.row == row else plain)

    def _paint_edges(self, picture: Picture, area: Region, pen: Pen, above: Pen | None) -> None:
        """Half blocks centre the text of a cell two rows high, and leave a gap under a taller one."""
        colour, edge = pen.ground or picture.ground, area._replace(height=1)
        picture.fill(edge._replace(y=area.bottom - 1), Pen(colour, picture.ground), "▀")
        if area.height == 2:
            picture.fill(
                edge._replace(y=area.y - 1), Pen(colour, above.ground if above else picture.ground), "▄"
            )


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
