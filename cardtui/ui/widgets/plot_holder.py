"""Keeps a plot's place while the plotting library loads, so that the page around it opens at once."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from textual.containers import Container

if TYPE_CHECKING:
    from cardtui.ui.widgets.plot import Plot


class PlotHolder(Container):
    _plot: "Plot | None" = None
    _drawing: "Callable[[Plot], object] | None" = None

    def draw(self, drawing: "Callable[[Plot], object]") -> None:
        """Replace what is plotted, now or once there is a plot."""
        self._drawing = drawing
        if self._plot:
            self._plot.clear()
            drawing(self._plot)

    def on_mount(self) -> None:
        self.call_after_refresh(self.run_worker, self._load)

    async def _load(self) -> None:
        module = await asyncio.to_thread(import_module, "cardtui.ui.widgets.plot")
        if not self.is_attached:  # the app is quitting
            return
        await self.mount(plot := module.Plot())
        self._plot = plot
        if self._drawing:
            self.draw(self._drawing)
