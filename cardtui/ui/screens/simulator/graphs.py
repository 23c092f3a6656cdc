"""The simulator's plots."""

from itertools import pairwise
from math import ceil, sqrt

from cardtui.simulator import LongRunResult
from cardtui.simulator.results import ProgressionResult
from cardtui.strategy.counting import count_text
from cardtui.ui.widgets.plot_graph import Bars, Graph, Line, short_dollars, short_percent

_POINTS = 150
"""More would only take longer to draw."""
_DOTS = 40
_FAN = (
    (95, "good", "top 5%"),
    (75, "second_line", "quartiles"),
    (25, "second_line", ""),
    (5, "bad", "bottom 5%"),
    (50, "accent", "median"),
)
_TALLEST = 1.5
"""No bar is drawn taller than this many times the next tallest."""


def edge_graph(result: LongRunResult, rounds: int) -> Graph:
    """The scale is set by the interval to come, so that the plot holds still as the run goes on."""
    edge = result.edge
    while rounds >= 10 * result.rounds:  # or a very long run would be a sliver at the left
        rounds = ceil(rounds / 10)
    centre = edge.value if result.exact is None else result.exact
    reach = max(5 * edge.margin * sqrt(result.rounds / rounds), abs(edge.value - centre) + 1.5 * edge.margin)
    xs, edges = zip(
        *{_POINTS * done // rounds: (done, each) for done, each in result.trace}.values(), strict=True
    )
    lows, highs = zip(*(each.interval for each in edges), strict=True)
    lines = [Line(xs, lows, "dim", "95%", dotted=True), Line(xs, highs, "dim", dotted=True)]
    if result.exact is not None:
        steps = [rounds * step // _DOTS for step in range(_DOTS + 1)]
        lines.append(Line(steps, [result.exact for _ in steps], "second_line", "exact", dotted=True))
    return Graph(
        (*lines, Line(xs, [each.value for each in edges], name="estimate")),
        "Edge by rounds played:",
        y_label=short_percent,
        x_range=(0, rounds),
        y_range=(centre - reach, centre + reach),
    )


def count_graph(result: LongRunResult) -> Graph:
    def bars(colour: str, name: str, *, favoured: bool) -> Bars:
        rows = [at for at in result.by_count if (at.edge.value < 0) == favoured]
        return Bars(
            [at.true_count for at in rows], [at.share for at in rows], colour, name, dotted=not favoured
        )

    series = bars("dim", "no edge", favoured=False), bars("good", "the edge is yours", favoured=True)
    return Graph(series, "Rounds by count:", x_label=count_text, y_label=short_percent)


def fan_graph(result: ProgressionResult, samples: int) -> Graph:
    """A few single sessions in the background show how rough the ride is."""
    low, high = min(result.fan[5]), max(result.fan[95])
    inside = [path for path in result.examples if low <= min(path) and max(path) <= high]
    paths = (
        Line(result.marks, path, "faint", "" if at else "samples") for at, path in enumerate(inside[:samples])
    )
    fan = (Line(result.marks, result.fan[at], colour, name, dotted=at != 50) for at, colour, name in _FAN)
    return Graph((*paths, *fan), "Bank:", y_label=short_dollars)


def spread_graph(result: ProgressionResult, bankroll: int) -> Graph:
    """Going broke can dwarf every other bar, so one that tall is cut off, and the title gives its height."""
    edges, shares = result.spread
    tallest, second, *_ = (*sorted(shares, reverse=True), 0.0)
    top = min(tallest, _TALLEST * second or tallest)
    width = max(high - low for low, high in pairwise(edges))

    def bars(colour: str, name: str, *, ahead: bool) -> Bars:
        chosen = [at for at in range(len(shares)) if (edges[at] >= bankroll) == ahead]
        return Bars(
            [edges[at + 1] - width / 2 for at in chosen],
            [shares[at] for at in chosen],
            colour,
            name,
            dotted=not ahead,
            width=width,
        )

    cut = f" (tallest: {tallest:.1%})" if top < tallest else ""
    return Graph(
        (bars("bad", "behind", ahead=False), bars("good", "level or ahead", ahead=True)),
        f"Sessions by final bank{cut}:",
        x_label=short_dollars,
        y_label=short_percent,
        x_range=(edges[1] - width, edges[-1]),
        y_range=(0, top),
    )
