"""A plot in the colours of the look. This module loads NumPy, so import it after the first frame."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from textual.css.query import NoMatches
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

if TYPE_CHECKING:
    from cardtui.ui.app import CardApp


def _plain(tick: float) -> str:
    return f"{tick:,.10g}"


class _Labels(NumericAxisFormatter):
    def __init__(self, label: Callable[[float], str]) -> None:
        self._label = label

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [self._label(tick) for tick in ticks]


class Plot(PlotWidget, can_focus=False):
    app: "CardApp"

    def __init__(self) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self.label()

    def label(self, x: Callable[[float], str] = _plain, y: Callable[[float], str] = _plain) -> None:
        """How the ticks of each axis are written."""
        self.set_x_formatter(_Labels(x))
        self.set_y_formatter(_Labels(y))

    def span(self, right: float, low: float, high: float) -> None:
        """Show x from 0, and y with a little room at both ends."""
        room = (high - low) / 20 or 1
        self.set_xlimits(0, right)
        self.set_ylimits(low - room, high + room)

    def on_mount(self) -> None:
        self.margin_top, self.margin_bottom, self.margin_left = 0, 1, 9

    # A page that is left while its plot mounts takes away the plot's parts, which these two look up.
    def _update_margin_sizes(self) -> None:
        with suppress(NoMatches):
            super()._update_margin_sizes()

    def _update_legend(self) -> None:
        with suppress(NoMatches):
            super()._update_legend()

    def line(self, xs: Sequence[float], ys: Sequence[float], colour: str, *, dotted: bool = False) -> None:
        """`dotted` tells the line from the others where there is no colour."""
        if dotted and self.app.look.outline:
            self.scatter(list(xs), list(ys), marker="·", marker_style=colour)
        else:
            self.plot(list(xs), list(ys), line_style=colour, hires_mode=HiResMode.BRAILLE)
