"""A grid of cells to draw on, with the zones that answer to a click."""

from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.geometry import Region
from textual.strip import Strip

from cardtui.ui.commands import Command
from cardtui.ui.look import Look, Pen
from cardtui.ui.raster import Stroke, cells, flatten, render_row

Span = tuple[str, Pen]
"""Text is always drawn as it is: nothing here reads markup."""


class Canvas:
    """It only lists what is drawn on each row. Rows are compared by those lists, and rendered on demand."""

    def __init__(self, width: int, height: int, look: Look, ground: Pen) -> None:
        self.width, self.height, self.look, self._ground = width, height, look, ground
        self._rows: list[list[Stroke]] = [[] for _ in range(height)]
        self._zones: list[tuple[Region, Command]] = []

    def put(self, x: int, y: int, text: str, pen: Pen) -> int:
        """Draw text, clipped to the canvas. Returns the column after it."""
        if 0 <= y < self.height:
            self._rows[y].append((x, text, pen))
        return x + len(text if text.isascii() else cells(text))

    def spans(self, x: int, y: int, *spans: Span) -> int:
        for text, pen in spans:
            x = self.put(x, y, text, pen)
        return x

    def centre(self, y: int, *spans: Span, at: int | None = None) -> Region:
        """Draw spans centred on column `at`, or on the canvas, but never past an edge if they fit."""
        width = span_width(spans)
        x = (self.width - width) // 2 if at is None else at - width // 2
        x = max(0, min(x, self.width - width))
        return Region(x, y, self.spans(x, y, *spans) - x, 1)

    def right(self, end: int, y: int, *spans: Span) -> int:
        """Draw spans that end before column `end`. Returns their first column."""
        x = end - span_width(spans)
        self.spans(x, y, *spans)
        return x

    def paragraph(self, area: Region, text: str, pen: Pen) -> int:
        """Draw wrapped text, with an ellipsis if it overflows. Returns the row after it."""
        lines = wrap(text, area.width)
        if 0 < area.height < len(lines):
            lines[area.height - 1] = clip(" ".join(lines[area.height - 1 :]), area.width)
        lines = lines[: max(area.height, 0)]
        for y, line in enumerate(lines, area.y):
            self.put(area.x, y, line, pen)
        return area.y + len(lines)

    def fill(self, area: Region, pen: Pen, glyph: str = " ") -> None:
        stroke = (area.x, glyph * area.width, pen)
        for row in self._rows[max(area.y, 0) : max(area.bottom, 0)]:
            row.append(stroke)

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        """Draw what was drawn on another canvas, such as a card that is kept for reuse."""
        for row, strokes in enumerate(picture._rows, y):
            if 0 <= row < self.height:
                self._rows[row] += [(x + left, text, pen) for left, text, pen in strokes]

    def flatten(self) -> None:
        """Merge what is drawn, to make it cheap to paste. The ground becomes part of the picture."""
        self._rows = [flatten(self.width, self._ground, row) for row in self._rows]

    def frame(self, area: Region, pen: Pen, glyphs: str = "╭─╮│╰╯") -> None:
        top_left, flat, top_right, side, bottom_left, bottom_right = tuple(glyphs)
        x, y, width, height = area
        self.put(x, y, top_left + flat * (width - 2) + top_right, pen)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, side, pen)
            self.put(x + width - 1, row, side, pen)
        self.put(x, y + height - 1, bottom_left + flat * (width - 2) + bottom_right, pen)

    def zone(self, area: Region, command: Command) -> None:
        """Make an area clickable. A later zone lies over an earlier one."""
        self._zones.append((area, command))

    def command_at(self, x: int, y: int) -> Command | None:
        return next((command for area, command in reversed(self._zones) if area.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        return render_row(self.width, self._ground, tuple(self._rows[y]))

    def rows_unlike(self, other: "Canvas") -> list[int]:
        """Of two canvases of one size."""
        restyled = self.look is not other.look
        return [y for y in range(self.height) if restyled or self._rows[y] != other._rows[y]]


def span_width(spans: Iterable[Span]) -> int:
    return sum([len(text if text.isascii() else cells(text)) for text, _ in spans])


@lru_cache(512)
def clip(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)).rstrip() + "…"


def wrap(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, max(width, 2))
    return lines
