"""A widget that is drawn cell by cell, and repaints only the lines that changed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from cardtui.ui.canvas import Canvas
from cardtui.ui.look import Pen

if TYPE_CHECKING:
    from cardtui.ui.app import CardApp

SMALLEST = Size(80, 24)


def big_enough(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class Painted(Widget):
    """Pass `painter`, or override `paint`. `ground` names the look's pen that fills it first."""

    ALLOW_SELECT = False
    ANY_SIZE = False
    app: "CardApp"

    def __init__(
        self,
        painter: Callable[[Canvas], object] | None = None,
        *,
        ground: str = "page",
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._painter, self._ground = painter, ground
        self._canvas: Canvas | None = None

    def paint(self, canvas: Canvas) -> None:
        if self._painter:
            self._painter(canvas)

    def repaint(self) -> list[Region]:
        """Paint afresh. Returns the rows of the screen that changed."""
        old = self._kept()
        if old is None:  # not yet on screen at this size: the coming render paints it
            return []
        new = self._canvas = self._painted(old.width, old.height)
        changed = new.rows_unlike(old)
        x, top = self.region.offset if changed else (0, 0)
        return [Region(x, top + y, new.width, 1) for y in changed]

    def render_lines(self, crop: Region) -> list[Strip]:
        # There are no borders or padding to add, so Textual's pass over each line's styles is skipped.
        canvas, (width, height) = self._kept(), self.outer_size
        if canvas is None:
            canvas = self._canvas = self._painted(width, height)
        strips = [canvas.strip(y) if y < height else Strip.blank(width) for y in crop.line_range]
        for line_filter in self.app.get_line_filters():
            strips = [strip.apply_filter(line_filter, self.styles.background) for strip in strips]
        return strips if crop.width == width else [strip.crop(crop.x, crop.right) for strip in strips]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._canvas and event.button == 1 and self.screen.is_active:
            self.app.click(self._canvas.command_at(event.x, event.y), event)

    def _kept(self) -> Canvas | None:
        """The last canvas, which is dropped once the widget has another size."""
        if self._canvas and (self._canvas.width, self._canvas.height) != self.outer_size:
            self._canvas = None
        return self._canvas

    def _painted(self, width: int, height: int) -> Canvas:
        look = self.app.look
        ground: Pen = getattr(look, self._ground)
        canvas = Canvas(width, height, look, ground)
        # The layout follows the terminal's size a moment later, so it is the layout that must be big enough.
        if width and height and (big_enough(self.screen.outer_size) or self.ANY_SIZE):
            self.paint(canvas)
        return canvas
