"""The betting spots."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardtui.engine.money import Cents, dollars, signed
from cardtui.ui.art.chips import HEIGHT, chip, draw_chips
from cardtui.ui.canvas import Canvas, Span, clip, span_width
from cardtui.ui.commands import Command


class Circle(NamedTuple):
    name: str
    cents: Cents
    net: Cents | None = None
    """What the spot won or lost in the round on the table."""
    note: str = ""
    chosen: bool = False
    click: Command | None = None


def draw_spots(canvas: Canvas, area: Region, circles: Sequence[Circle]) -> None:
    look = canvas.look
    pitch = min(area.width // len(circles), 24 + area.height // 8 * 6)
    left = (area.width - pitch * len(circles)) // 2
    for number, circle in enumerate(circles):
        ring = Region(left + number * pitch, area.y, pitch, area.height).shrink((0, 1, 0, 1))
        middle = ring.x + ring.width // 2
        pen = look.felt_gold if circle.chosen else look.print
        canvas.frame(ring, pen, "╔═╗║╚╝" if circle.chosen and pen.fg == look.print.fg else "╭─╮│╰╯")
        canvas.centre(ring.y, (f" {circle.name.upper()} ", pen), at=middle)
        if circle.note:
            canvas.centre(ring.bottom - 1, (f" {clip(circle.note, ring.width - 4)} ", look.print), at=middle)
        _draw_stake(canvas, ring.shrink((1, 1, 1, 1)), circle)
        if circle.click:
            canvas.zone(ring, circle.click)


def _draw_stake(canvas: Canvas, inside: Region, circle: Circle) -> None:
    look = canvas.look
    stacked = inside.height > HEIGHT and look.blocks
    spans: tuple[Span, ...] = ()
    if circle.cents and stacked:
        draw_chips(canvas, inside.shrink((0, 0, 1, 0)), circle.cents)
        spans = ((dollars(circle.cents), look.chalk),)
    elif circle.cents:
        spans = chip(look, circle.cents)
    if circle.net is not None:
        result = (signed(circle.net) if circle.net else "push", look.money(circle.net, on_felt=True))
        both = (*spans, (" " * (1 + stacked) * bool(spans), look.print), result)
        spans = both if span_width(both) <= inside.width else spans
    row = inside.bottom - 1 if stacked else inside.y + inside.height // 2
    canvas.centre(row, *spans, at=inside.x + inside.width // 2)
