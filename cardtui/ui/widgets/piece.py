"""A widget that shows one piece of art."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Self

from textual import events
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from cardtui.ui.art.picture import Art, Picture
from cardtui.ui.styles.look import Look, look_of
from cardtui.ui.widgets.light_strip import LightStrip

_RIGHT_BUTTON = 3


@dataclass(frozen=True)
class Clickable:
    """What a click on a piece does, as Textual actions."""

    action: str
    hint: str
    """Says so, under the pointer."""
    right_action: str = ""
    once: bool = False
    """A double click counts once."""


class _Surface(NamedTuple):
    look: Look
    ground: Color
    filters: tuple[LineFilter, ...]


class Piece(Widget):
    ALLOW_SELECT = False
    auto_links = False
    virtual_size = var(Size())
    """Textual's own would lay the screen out a second time whenever a piece changes size."""

    @dataclass
    class Pressed(Message):
        action: str

    class Pointed(Message):
        """The pointer has come to a piece, or left it."""

    def __init__(self, art: Art | None = None, click: Clickable | None = None, **options: Any) -> None:
        self._lines: list[Strip] = []
        self._lines_for = (Size(), Region())
        self._surface: _Surface | None = None
        super().__init__(**options)
        self.art, self.click = art, click
        self.disable_messages(events.Show, events.Hide, events.Resize)

    def show(self, art: Art | None, click: Clickable | None = None) -> None:
        if self.take(art, click):
            super().refresh()

    def take(self, art: Art | None, click: Clickable | None) -> bool:
        """As `show`, but it only says whether a repaint is due."""
        changed = art != self.art or (click != self.click and self.mouse_hover)
        self.art, self.click = art, click
        if changed:
            self._lines = []
        return changed

    @property
    def action(self) -> str:
        """With `once`, this is what the guard against double clicks goes by."""
        return self.click.action if self.click else ""

    @property
    def once(self) -> bool:
        return bool(self.click and self.click.once)

    @property
    def pointed(self) -> bool:
        return self.mouse_hover and self.click is not None

    def shown_art(self) -> Art | None:
        """A subclass may change the art under the pointer."""
        return self.art

    def refresh(self, *regions: Region, repaint: bool = True, **what: bool) -> Self:
        if repaint:
            self._lines, self._surface = [], None
        return super().refresh(*regions, repaint=repaint, **what)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks every widget for its lines on every paint, so a table of a hundred pieces keeps them.
        if not self._lines or self._lines_for != (self.outer_size, crop):
            self._lines, self._lines_for = self._paint(crop), (self.outer_size, crop)
        return self._lines

    def prepare(self, art: Art, size: Size) -> None:
        """Paint art ahead of need, so that any piece on this surface can show it at once."""
        for line in self._painted(art, size):
            line.render(self.app.console)

    def _paint(self, crop: Region) -> list[Strip]:
        lines = self._painted(self.shown_art(), self.outer_size)
        if crop.size == self.outer_size:
            return lines
        return [line.crop(crop.x, crop.right) for line in lines[crop.y : crop.bottom]]

    def _painted(self, art: Art | None, size: Size) -> list[Strip]:
        if not self._surface:
            self._surface = _Surface(look_of(self), self.background_colors[1], tuple(self.get_line_filters()))
        return _strips(art, size, self._surface)

    def watch_mouse_hover(self) -> None:
        if self.click:
            self.refresh()
        self.post_message(self.Pointed())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.click:
            action = self.click.right_action if event.button == _RIGHT_BUTTON else self.click.action
            if action:
                self.post_message(self.Pressed(action))


@lru_cache(1024)
def _strips(art: Art | None, size: Size, surface: _Surface) -> list[Strip]:
    picture = Picture(size, surface.look, surface.ground.rich_color.name)
    if art:
        art.paint(picture)
    rows = picture.rows()
    for line_filter in surface.filters:
        rows = [line_filter.apply(row, surface.ground) for row in rows]
    return [LightStrip(row, size.width) for row in rows]
