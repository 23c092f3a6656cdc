"""The simulator's plots, and their legends."""

from __future__ import annotations

from math import ceil, floor, log10, sqrt
from typing import TYPE_CHECKING

from cardtui.engine.money import CHIP, dollars
from cardtui.simulator import LongRunResult
from cardtui.simulator.results import ProgressionResult
from cardtui.ui.canvas import Span
from cardtui.ui.look import Look, Pen

if TYPE_CHECKING:
    from cardtui.ui.widgets.plot import Plot

_POINTS = 150
"""More would only take longer to draw."""


def _short(number: float) -> str:
    """As in 500, 20k and 1.5M."""
    for size, suffix in ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")):
        if abs(number) >= size:
            return f"{number / size:.3g}{suffix}"
    return f"{number:.3g}"


def _span(plot: Plot, right: int, low: float, high: float) -> None:
    """With few enough ticks for a short plot to space them evenly."""
    plot.span(right, low, high)
    least = (high - low or 1) / (5 if plot.app.size.height < 50 else 8)
    step = next(size for times in (1, 2, 5, 10) if (size := times * 10 ** floor(log10(least))) >= least)
    plot.set_yticks([step * tick for tick in range(ceil(low / step), floor(high / step) + 1)] or [low])


def _key(look: Look, name: str, colour: str, *, dotted: bool = False) -> Span:
    return f"  {'··' if dotted and look.outline else '──'} {name}", Pen(colour)


def edge_legend(look: Look, result: LongRunResult) -> list[Span]:
    palette = look.palette
    exact = [] if result.exact is None else [_key(look, "exact", palette.second_line, dotted=True)]
    estimate, interval = _key(look, "estimate", palette.accent), _key(look, "95%", palette.dim, dotted=True)
    return [("House edge by rounds played:", look.dim), estimate, interval, *exact]


def plot_edge(plot: Plot, result: LongRunResult, rounds: int) -> None:
    """The scale is set by the interval to come, so that the plot holds still as the run goes on."""
    palette, edge = plot.app.look.palette, result.edge
    while rounds >= 10 * result.rounds:  # or a very long run would be a sliver at the left
        rounds = ceil(rounds / 10)
    centre = edge.value if result.exact is None else result.exact
    reach = max(5 * edge.margin * sqrt(result.rounds / rounds), abs(edge.value - centre) + 1.5 * edge.margin)
    low, high = centre - reach, centre + reach
    plot.label(_short, lambda share: f"{100 * round(share, 12):z.6g}%")
    _span(plot, rounds, low, high)

    def line(points: list[tuple[int, float]], colour: str, *, dotted: bool) -> None:
        if inside := [point for point in points if low <= point[1] <= high]:
            xs, ys = zip(*inside, inside[-1], strict=True)
            plot.line(xs, ys, colour, dotted=dotted)

    trace = {_POINTS * done // rounds: (done, each) for done, each in result.trace}.values()
    for end in range(2):
        line([(done, each.interval[end]) for done, each in trace], palette.dim, dotted=True)
    if result.exact is not None:
        line([(rounds * step // 40, result.exact) for step in range(41)], palette.second_line, dotted=True)
    line([(done, each.value) for done, each in trace], palette.accent, dotted=False)


def _fan_colours(look: Look) -> dict[int, str]:
    palette = look.palette
    return {
        5: palette.bad,
        95: palette.good,
        25: palette.second_line,
        75: palette.second_line,
        50: palette.accent,
    }


def fan_legend(look: Look) -> list[Span]:
    colours = _fan_colours(look)
    names = {95: "top 5%", 75: "quartiles", 50: "median", 5: "bottom 5%"}
    keys = (_key(look, name, colours[at], dotted=at != 50) for at, name in names.items())
    return [("Bank:", look.dim), *keys, *[_key(look, "samples", look.palette.faint)] * look.blocks]


def plot_fan(plot: Plot, result: ProgressionResult) -> None:
    plot.label(_short, lambda chips: dollars(chips * CHIP) if abs(chips) < 1e5 else f"${_short(chips)}")
    look, low, high = plot.app.look, min(result.fan[5]), max(result.fan[95])
    _span(plot, result.marks[-1], low, high)
    # Single sessions show how rough the ride is, but need colour and room to stay in the background.
    inside = [path for path in result.examples if low <= min(path) and max(path) <= high]
    for path in inside[: plot.app.size.height // 8 * look.blocks]:
        plot.line(result.marks, path, look.palette.faint)
    for percentile, colour in _fan_colours(look).items():
        plot.line(result.marks, result.fan[percentile], colour, dotted=percentile != 50)
