"""A widget that shows a window onto a longer list of rows."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from textual.geometry import Region

from cardtui.ui.canvas import Canvas
from cardtui.ui.commands import Command
from cardtui.ui.widgets.painted import Painted

T = TypeVar("T")


class Scroller(Painted):
    """The window follows a cursor, which the arrow keys, the wheel and the scroll bar move."""

    cursor = 0
    top = 0
    window = 1

    @property
    def length(self) -> int:
        raise NotImplementedError

    def select(self, index: int) -> None:
        self.cursor = max(0, min(index, self.length - 1))

    def move(self, rows: int) -> None:
        self.select(self.cursor + rows)

    def commands(self) -> list[Command]:
        steps = {"up": -1, "down": 1, "pageup": -self.window, "pagedown": self.window}
        steps |= {"home": -self.length, "end": self.length}
        return [Command(key, "", partial(self.move, rows)) for key, rows in steps.items()]

    def rows(self, canvas: Canvas, row_height: int = 0) -> list[tuple[int, int]]:
        """The visible rows' places and indices. By default they are spaced out if all fit that way."""
        length = self.length
        row_height = row_height or (2 if 2 * length <= canvas.height + 1 else 1)
        window = self.window = max(1, (canvas.height + (row_height == 2)) // row_height)
        self.cursor = max(0, min(self.cursor, length - 1))
        self.top = max(0, min(max(self.top, self.cursor - window + 1), self.cursor, length - window))
        _draw_scroll_bar(canvas, self.top, window, length, self)
        shown = range(self.top, min(length, self.top + window))
        return [((index - self.top) * row_height, index) for index in shown]

    def on_mouse_scroll_up(self) -> None:
        self.app.run_command(partial(self.move, -1))

    def on_mouse_scroll_down(self) -> None:
        self.app.run_command(partial(self.move, 1))


class Pane(Scroller):
    """A scroller with nothing to select: the cursor is its top line."""

    _length = 1

    @property
    def length(self) -> int:
        return self._length

    def in_view(self, canvas: Canvas, lines: Sequence[T], room: int) -> Sequence[T]:
        """Those of the lines that are scrolled into `room` rows. Draws the scroll bar."""
        self.window, self._length = room, max(1, len(lines) - room + 1)
        self.select(self.cursor)
        _draw_scroll_bar(canvas, self.cursor, room, len(lines), self)
        return lines[self.cursor : self.cursor + room]


def _draw_scroll_bar(canvas: Canvas, top: int, window: int, length: int, scroller: Scroller) -> None:
    """In the last column, if there is more than fits. A click on either half turns a page."""
    if length <= window:
        return
    x, height, look = canvas.width - 1, canvas.height, canvas.look
    canvas.fill(Region(x, 0, 1, height), look.faint, "│")
    size = max(1, (height - 2) * window // length)
    canvas.fill(Region(x, 1 + (height - 2 - size) * top // (length - window), 1, size), look.dim, "█")
    for y, arrow, sign in ((0, "▲", -1), (height - 1, "▼", 1)):
        canvas.put(x, y, arrow, look.accent)
        half = Region(x, 0 if sign < 0 else height // 2, 1, (height + 1) // 2)
        canvas.zone(half, Command("", arrow, partial(scroller.move, sign * window)))
