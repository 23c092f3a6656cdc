"""One section of the strategy chart, whose cells can be pointed at."""

from dataclasses import dataclass
from functools import lru_cache

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from cardtui.strategy.chart import Cell
from cardtui.ui.art.chart import Band, SectionArt
from cardtui.ui.art.picture import painted
from cardtui.ui.styles.look import Look, look_of


class ChartSection(Widget):
    """It takes the size of its art."""

    ALLOW_SELECT = False

    art: var[SectionArt | None] = var(None, init=False)

    @dataclass
    class Selected(Message):
        cell: Cell

    def watch_art(self, old: SectionArt | None, art: SectionArt) -> None:
        if old is None or old.size != art.size:
            self.styles.width, self.styles.height = art.size
            self.refresh()
            return
        for y, (before, now) in enumerate(zip(old.lines, art.lines, strict=True)):
            if before != now:
                self.refresh(Region(0, y, art.size.width, 1))

    def render_line(self, y: int) -> Strip:
        if self.art is None or y >= self.art.size.height:
            return Strip.blank(self.size.width)
        band, line = self.art.lines[y]
        return _strips(band, self.art.size.width, look_of(self), self.background_colors[1].rich_color.name)[
            line
        ]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._select(event)

    def on_click(self, event: events.Click) -> None:
        self._select(event)

    def _select(self, event: events.MouseEvent) -> None:
        if self.art and (cell := self.art.cell_at(event.offset)):
            self.post_message(self.Selected(cell))


@lru_cache(maxsize=128)
def _strips(band: Band, width: int, look: Look, ground: str) -> list[Strip]:
    return painted(band, Size(width, band.height), look, ground).strips()
