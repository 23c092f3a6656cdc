"""One section of the strategy chart, whose cells can be pointed at."""

from dataclasses import dataclass
from functools import lru_cache

from textual import events
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from cardtui.strategy.chart import Cell
from cardtui.ui.art.chart import SectionArt
from cardtui.ui.art.picture import painted
from cardtui.ui.styles.look import Look, look_of


class ChartSection(Widget):
    """It takes the size of its art."""

    ALLOW_SELECT = False

    art: reactive[SectionArt | None] = reactive(None)

    @dataclass
    class Selected(Message):
        cell: Cell

    def watch_art(self, old: SectionArt | None, art: SectionArt | None) -> None:
        if art and (old is None or old.size != art.size):
            self.styles.width, self.styles.height = art.size

    def render_line(self, y: int) -> Strip:
        if self.art is None or y >= self.art.size.height:
            return Strip.blank(self.size.width)
        return _strips(self.art, look_of(self), self.background_colors[1].rich_color.name)[y]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._select(event)

    def on_click(self, event: events.Click) -> None:
        self._select(event)

    def _select(self, event: events.MouseEvent) -> None:
        if self.art and (cell := self.art.cell_at(event.offset)):
            self.post_message(self.Selected(cell))


@lru_cache(maxsize=4)  # each selected cell makes another picture, too large to keep many of
def _strips(art: SectionArt, look: Look, ground: str) -> list[Strip]:
    return painted(art, art.size, look, ground).strips()
