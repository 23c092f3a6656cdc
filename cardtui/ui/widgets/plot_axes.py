"""Draws a Graph with textual-plot. This module loads NumPy."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from textual import events
from textual.containers import Grid
from textual.reactive import reactive
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from cardtui.ui.styles.look import look_of
from cardtui.ui.widgets.plot_graph import Bars, Graph, Line

Range = tuple[float, float]
_ROWS_PER_TICK, _COLUMNS_PER_TICK = 2, 9
_MOST_TICKS = 10
_HEADROOM = 0.05


class _Labels(NumericAxisFormatter):
    def __init__(self, label: Callable[[float], str]) -> None:
        self._label = label

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [self._label(tick) for tick in ticks]


class Axes(PlotWidget, can_focus=False):
    DEFAULT_CSS = """
    Axes { height: 1fr; }
    Axes > .plot--axis { color: $faint; }
    Axes > .plot--tick { color: $dim; text-style: none; }
    """

    # The library's watchers look up its parts, which are gone if the page is left while they mount.
    margin_top = reactive(0, init=False)
    margin_bottom = reactive(1, init=False)
    margin_left = reactive(9, init=False)

    def __init__(self, graph: Graph | None) -> None:
        super().__init__(allow_pan_and_zoom=False)
        self._graph = graph

    def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        if not self._has_parts:
            event.prevent_default()

    def on_resize(self) -> None:
        self.show(self._graph)

    def show(self, graph: Graph | None) -> None:
        self._graph = graph
        if not (self._has_parts and self.size):
            return
        self.clear()
        if graph:
            self._draw(graph)

    @property
    def _has_parts(self) -> bool:
        return bool(self.query(Grid) and self.query("#legend"))

    def _draw(self, graph: Graph) -> None:
        left, right = graph.x_range or _x_range(graph)
        low, high = graph.y_range or _y_range(graph)
        right, room = right if right > left else left + 1, (high - low) * _HEADROOM or 1
        stands_on_zero = low == 0 and any(isinstance(series, Bars) for series in graph.series)
        low, high = low if stands_on_zero else low - room, high + room
        self.set_xlimits(left, right)
        self.set_ylimits(low, high)
        self.set_xticks(_ticks(left, right, (self.size.width - self.margin_left) // _COLUMNS_PER_TICK))
        self.set_yticks(_ticks(low, high, (self.size.height - self.margin_bottom - 2) // _ROWS_PER_TICK))
        self.set_x_formatter(_Labels(graph.x_label))
        self.set_y_formatter(_Labels(graph.y_label))
        for series in graph.series:
            if isinstance(series, Bars):
                self._draw_bars(series, (low, high))
            else:
                self._draw_line(series, (left, right), (low, high))

    def _draw_bars(self, bars: Bars, y_range: Range) -> None:
        look, (low, high) = look_of(self), y_range
        if points := [(x, min(max(y, low), high)) for x, y in zip(bars.xs, bars.ys, strict=True) if y]:
            xs, ys = zip(*points, strict=True)
            solid = (look.block_glyphs or look.ascii) and not (bars.dotted and look.outline)
            mode = HiResMode.HALFBLOCK if solid else HiResMode.BRAILLE
            self.bar(xs, ys, bars.width, bars.colour_in(look), mode)

    def _draw_line(self, line: Line, x_range: Range, y_range: Range) -> None:
        look, (left, right), (low, high) = look_of(self), x_range, y_range
        points = [
            (x, y) for x, y in zip(line.xs, line.ys, strict=True) if left <= x <= right and low <= y <= high
        ]
        if not points:
            return
        xs, ys = zip(*points, points[-1], strict=True)  # a lone point is a line too
        if line.dotted and look.outline:
            self.scatter(xs, ys, marker="·", marker_style=line.colour_in(look))
        else:
            self.plot(xs, ys, line_style=line.colour_in(look), hires_mode=HiResMode.BRAILLE)


def _x_range(graph: Graph) -> Range:
    ends = []
    for series in graph.series:
        reach = series.width if isinstance(series, Bars) else 0
        ends += [x + side for x in series.xs for side in (-reach, reach)]
    return min(ends, default=0), max(ends, default=0)


def _y_range(graph: Graph) -> Range:
    ys = [y for series in graph.series for y in series.ys]
    if any(isinstance(series, Bars) for series in graph.series):
        ys.append(0)
    return min(ys, default=0), max(ys, default=0)


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Round numbers: few enough to be spaced evenly, but two at least, to give the scale."""
    least = (high - low) / min(max(most, 2), _MOST_TICKS)
    power = 10 ** floor(log10(least))
    ticks: list[float] = []
    for step in (times * power for times in (10, 5, 2, 1)):
        if step < least and len(ticks) > 1:
            break
        ticks = [step * tick for tick in range(ceil(low / step), floor(high / step) + 1)]
    return ticks
