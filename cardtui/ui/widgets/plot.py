"""A plot with its legend. The plotting library loads NumPy, so it comes after the page has opened."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardtui.ui.styles.look import Look, look_of
from cardtui.ui.styles.themes import css_colour
from cardtui.ui.widgets.plot_graph import Bars, Graph

if TYPE_CHECKING:
    from cardtui.ui.widgets.plot_axes import Axes


class Plot(Widget):
    DEFAULT_CSS = """
    Plot { height: 1fr; }
    Plot > .plot--legend { height: 1; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
    """

    def __init__(self, graph: Graph | None = None, **options: Any) -> None:
        super().__init__(**options)
        self.graph = graph
        self._legend = Static(classes="plot--legend muted")
        self._axes: Axes | None = None

    def compose(self) -> ComposeResult:
        yield self._legend

    def show(self, graph: Graph | None) -> None:
        """Replace what is plotted. Drawing takes some milliseconds, so do it a few times a second at most."""
        if graph != self.graph:
            self.graph = graph
            self._draw()

    def on_mount(self) -> None:
        self.watch(self.app, "look", self._draw)

    def _draw(self) -> None:
        if not self.is_attached:
            return
        self._legend.update(_legend(self.graph, look_of(self)) if self.graph else "", layout=False)
        if self._axes:
            self._axes.show(self.graph)
        elif self.graph:
            self.call_after_refresh(self._load)

    @work(group="plot")
    async def _load(self) -> None:
        module = await asyncio.to_thread(import_module, "cardtui.ui.widgets.plot_axes")
        if self.is_attached and not self._axes:
            self._axes = module.Axes(self.graph)
            self.mount(self._axes)


def _legend(graph: Graph, look: Look) -> Content:
    parts = [Content(graph.title)] if graph.title else []
    for series in graph.series:
        if series.name:
            solid, dotted = ("█", "⣿") if isinstance(series, Bars) else ("──", "··")
            mark = dotted if series.dotted and look.outline else solid
            parts.append(Content.styled(f"{mark} {series.name}", css_colour(series.colour_in(look))))
    return Content("  ").join(parts)
