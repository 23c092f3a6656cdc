"""Bars and sparklines."""

from collections.abc import Sequence

from textual.geometry import Region

from cardtui.ui.canvas import Canvas
from cardtui.ui.look import Look, Pen


def draw_bar(canvas: Canvas, area: Region, share: float, pen: Pen) -> None:
    """A bar across `share` of the area, to half a cell."""
    halves = round(max(0, min(share, 1)) * area.width * 2)
    full = "#" if canvas.look.ascii else "━"
    canvas.put(area.x, area.y, full * (halves // 2) + "╸" * (halves % 2), pen._replace(style=""))


def draw_signed_bar(canvas: Canvas, area: Region, value: float, reach: tuple[float, float], pen: Pen) -> None:
    """A bar to the left or the right of zero, in an area that spans `reach`."""
    low, high = reach
    scale = area.width / (high - low or 1)
    zero = round(-low * scale)
    if value > 0:
        draw_bar(canvas, Region(area.x + zero, area.y, area.width - zero, 1), value / high, pen)
    elif value < 0:
        halves = round(value / low * zero * 2)
        bar = "╺" * (halves % 2) + ("#" if canvas.look.ascii else "━") * (halves // 2)
        canvas.right(area.x + zero, area.y, (bar, pen._replace(style="")))


def sparkline(values: Sequence[float], look: Look, *reaches: float) -> str:
    """The scale covers the values and any that it `reaches`."""
    levels = "_.-~^" if look.ascii else "▁▂▃▄▅▆▇█"
    low, high = min((*values, *reaches)), max((*values, *reaches))
    return "".join(levels[round((value - low) / (high - low or 1) * (len(levels) - 1))] for value in values)
