"""Draws the spread of final banks, and the edge by true count."""

from textual.geometry import Region

from cardtui.engine.money import CHIP, dollars
from cardtui.simulator import LongRunResult, report
from cardtui.simulator.results import Spread
from cardtui.ui.canvas import Canvas
from cardtui.ui.screens.simulator.figures import column_widths, draw_section

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS = 8
"""The columns left of the bars."""


def draw_spread(canvas: Canvas, top: int, spread: Spread, bankroll: int) -> None:
    """A histogram from row `top` down."""
    look, shares = canvas.look, spread.shares
    losing = "▒" if look.outline else _EIGHTHS[-1]
    canvas.centre(
        top,
        ("Sessions by final bank:  ", look.dim),
        (f"{losing} behind  ", look.bad),
        ("█ level or ahead", look.good),
    )
    base, width = canvas.height - 2, canvas.width - _AXIS - 2
    rows = base - top - 1
    if rows < 1:
        return
    # Going broke can dwarf every other bar, so one that tall is cut off, and labelled.
    tallest, second = (*sorted(shares, reverse=True), 0.0)[:2]
    scale = min(tallest, 1.5 * second or tallest)
    bars = [column * len(shares) // width for column in range(width)]
    for x, bar in enumerate(bars, _AXIS):
        eighths = max(round(8 * rows * min(shares[bar] / scale, 1)), shares[bar] > 0)
        pen, glyph = (look.good, _EIGHTHS[-1]) if spread.edges[bar] >= bankroll else (look.bad, losing)
        canvas.fill(Region(x, base - eighths // 8, 1, eighths // 8), pen, glyph)
        if eighths % 8:
            canvas.put(x, base - eighths // 8 - 1, "." if look.ascii else _EIGHTHS[eighths % 8], pen)
    if scale < tallest:
        after = _AXIS + width - bars[::-1].index(shares.index(tallest))
        first = _AXIS + bars.index(shares.index(tallest))
        canvas.put(first, top + 2, "≈" * (after - first), look.text.bold)
        label = (f"◂ {tallest:.1%}, off the scale", look.text.bold)
        canvas.right(min(after + 1 + len(label[0]), canvas.width), top + 1, label)
    canvas.fill(Region(_AXIS - 1, top + 1, 1, rows), look.faint, "│")
    canvas.put(_AXIS - 1, base, "└" + "─" * width, look.faint)
    canvas.right(_AXIS - 2, top + 1, (f"{scale:.1%}", look.dim))
    canvas.right(_AXIS - 2, base - 1, ("0%", look.dim))
    free = 0
    for bar in dict.fromkeys(bars):
        x, text = _AXIS + bars.index(bar), dollars(spread.edges[bar] * CHIP)
        if x >= free and x + len(text) // 2 < canvas.width:
            canvas.put(x, base, "┬", look.faint)
            free = canvas.centre(base + 1, (text, look.dim), at=x).right + len(text) + 5


def draw_counts(canvas: Canvas, result: LongRunResult) -> None:
    """The table by true count, with bars beside it. The furthest counts give way if rows are short."""
    look, (section,) = canvas.look, report.by_count(result)
    nearest = sorted(result.by_count, key=lambda each: abs(each.true_count))[: max(canvas.height - 2, 1)]
    shown = [pair for pair in zip(result.by_count, section.rows, strict=True) if pair[0] in nearest]
    section = section._replace(rows=[row for _, row in shown])
    width = sum(column_widths(section)) + (8 if canvas.width < 100 else 20)
    draw_section(canvas, Region(1, 1, width, 0), section)
    half = (canvas.width - width - 4) // 2
    middle = width + 2 + half
    canvas.fill(Region(1 + width, 1, canvas.width - width - 2, 1), look.panel)
    canvas.right(middle - 1, 1, ("◂ house", look.bad))
    canvas.put(middle + 2, 1, "you ▸", look.good)
    # The rare counts are noisy, and must not set the scale.
    scale = max((abs(each.edge.value) for each, _ in shown if each.share > 1e-3), default=0) or 1
    for y, (each, _) in enumerate(shown, 2):
        length = round(half * min(abs(each.edge.value) / scale, 1))
        x, pen = (middle - length, look.bad) if each.edge.value > 0 else (middle + 1, look.good)
        canvas.put(x, y, "▆" * length, pen)
        canvas.put(middle, y, "│", look.faint)
