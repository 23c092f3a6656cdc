"""The statistics' plots."""

from __future__ import annotations

from itertools import accumulate
from typing import TYPE_CHECKING

from cardtui.engine.money import CHIP, signed
from cardtui.storage.statistics import Sums, merged

if TYPE_CHECKING:
    from cardtui.ui.widgets.plot import Plot

_DECISIONS_A_POINT = 20
_MOST_POINTS = 60


def plot_bankroll(plot: Plot, series: list[Sums]) -> None:
    palette = plot.app.look.palette
    rounds = list(accumulate((run.rounds for run in series), initial=0))
    happened = list(accumulate((run.net / CHIP for run in series), initial=0.0))
    worth = list(accumulate(((run.edge + run.mistakes) / CHIP for run in series), initial=0.0))
    plot.label(y=lambda chips: signed(chips * CHIP))
    plot.span(rounds[-1], min(*happened, *worth), max(*happened, *worth))
    plot.line(rounds, worth, palette.second_line, dotted=True)
    plot.line(rounds, happened, palette.accent)


def accuracy_points(series: list[Sums]) -> list[Sums]:
    """Runs long enough for a share to mean something."""
    decisions = sum(run.decisions for run in series)
    return merged(series, max(1, min(_MOST_POINTS, decisions // _DECISIONS_A_POINT)))


def plot_accuracy(plot: Plot, series: list[Sums]) -> None:
    runs = accuracy_points(series)
    ends = list(accumulate(run.rounds for run in runs))
    points = [
        (end, 100 * share) for end, run in zip(ends, runs, strict=True) if (share := run.accuracy) is not None
    ]
    plot.label(y="{:g}%".format)
    plot.span(ends[-1], min([90, *(share for _, share in points)]), 100)
    if points:
        xs, ys = zip((0, points[0][1]), *points, strict=True)
        plot.line(xs, ys, plot.app.look.palette.good)
