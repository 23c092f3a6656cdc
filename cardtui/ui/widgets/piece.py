"""A widget that shows one piece of art."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from textual import events
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from cardtui.ui.art.picture import Art, painted
from cardtui.ui.styles.look import Look, look_of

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
        self._surface: tuple[Look, Color, Sequence[LineFilter]] | None = None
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

    def _paint(self, crop: Region) -> list[Strip]:
        self._surface = self._surface or (look_of(self), self.background_colors[1], self.get_line_filters())
        look, ground, filters = self._surface
        lines = _strips(self.shown_art(), self.outer_size, look, ground)
        lines = [line.crop(crop.x, crop.right) for line in lines[crop.y : crop.bottom]]
        for line_filter in filters:
            lines = [line.apply_filter(line_filter, ground) for line in lines]
        return lines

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
def _strips(art: Art | None, size: Size, look: Look, ground: Color) -> list[Strip]:
    return painted(art or _Blank(), size, look, ground.rich_color.name).strips()


@dataclass(frozen=True)
class _Blank:
    def paint(self, picture: object) -> None:
        """Only the ground shows."""
