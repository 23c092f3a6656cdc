"""The shoe with its gauge, the discard tray, and the shuffle."""

from textual.geometry import Region

from cardtui.ui.art.cards import SMALL, draw_card
from cardtui.ui.canvas import Canvas
from cardtui.ui.look import Pen

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def draw_pack(canvas: Canvas, area: Region) -> None:
    """Face-down cards, with the edges of those beneath showing."""
    for depth in (2, 1, 0):
        draw_card(canvas, Region(area.x + depth, area.y, area.width - 2, area.height), None)


def draw_gauge(canvas: Canvas, area: Region, left: float, behind_cut: float) -> None:
    """The share of the shoe that is left, which shrinks towards the cut card."""
    look = canvas.look
    filled = round(left * area.width)
    canvas.spans(area.x, area.y, ("━" * filled, look.chalk), ("·" * (area.width - filled), look.print))
    cut = min(round(behind_cut * area.width), area.width - 1)
    canvas.put(area.x + cut, area.y, "┃", look.felt_gold)


def draw_tray(canvas: Canvas, area: Region, share: float) -> None:
    """A tray that is full when it holds the whole shoe."""
    look = canvas.look
    inside = area.shrink((0, 1, 1, 1))
    canvas.frame(area, look.print, "│ ││╰╯")
    canvas.put(inside.x, inside.bottom, "─" * inside.width, look.print)
    eighths = max(round(share * inside.height * 8), share > 0)
    for level in range(inside.height):
        glyph = _EIGHTHS[max(0, min(8, eighths - 8 * level))]
        if look.ascii:
            glyph = " _=#"[(_EIGHTHS.index(glyph) + 2) // 3]
        canvas.put(inside.x, inside.bottom - 1 - level, glyph * inside.width, Pen(look.palette.paper))


def draw_riffle(canvas: Canvas, progress: float) -> None:
    """Two packs that part and come together, twice."""
    apart = round(10 * (1 - abs(4 * progress % 2 - 1)))
    middle, top = (canvas.width - SMALL.width) // 2, (canvas.height - SMALL.height + 1) // 2
    for offset in range(apart, -1, -3):
        for side in (-1, 1):
            draw_card(canvas, Region(middle + side * offset, top, *SMALL), None)
