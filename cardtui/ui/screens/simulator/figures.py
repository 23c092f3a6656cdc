"""Draws the headline figures and the tables of a run."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from textual.geometry import Region

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.simulator import Estimate, LongRunResult, report
from cardtui.simulator.report import Section, percent
from cardtui.simulator.results import ProgressionResult
from cardtui.ui.canvas import Canvas, Span, clip
from cardtui.ui.look import Look, Pen

TILE_ROWS = 4
"""A blank row and a tile's three."""
_GAP = 3


def legible(look: Look, text: str) -> str:
    """The nearest ASCII to a lone ± would be a plus."""
    return text.replace(" ± ", "+/-").replace("±", "+/-") if look.ascii else text


def draw_tiles(canvas: Canvas, tiles: Sequence[tuple[str, Span, str]]) -> None:
    """A row of figures, each with its name above and a remark below."""
    look = canvas.look
    starts = (1 + place * (canvas.width - 1) // len(tiles) for place in range(len(tiles) + 1))
    for (start, end), (name, (figure, pen), remark) in zip(pairwise(starts), tiles, strict=True):
        area = Region(start, 1, end - start - 1, 3)
        canvas.fill(area, look.panel)
        for y, (text, ink) in enumerate(((name, look.dim), (figure, pen), (remark, look.dim)), area.y):
            canvas.centre(y, (clip(legible(look, text), area.width), ink), at=area.x + area.width // 2)


def _share_tile(name: str, estimate: Estimate, pen: Pen, digits: int) -> tuple[str, Span, str]:
    value, margin = report.within(estimate, digits).split(" ", 1)
    return name, (value, pen.bold), margin


def _money_tile(canvas: Canvas, name: str, estimate: Estimate) -> tuple[str, Span, str]:
    cents = estimate.value * CHIP
    return name, (signed(cents), canvas.look.money(cents)), f"± {dollars(estimate.margin * CHIP)}"


def edge_rows(result: LongRunResult) -> int:
    return TILE_ROWS + 3 + sum(len(section.rows) + 1 for section in report.bets(result))


def draw_edge(canvas: Canvas, result: LongRunResult) -> None:
    look = canvas.look
    if result.exact is None:
        second = "Mean bet", (dollars(result.mean_bet * CHIP), look.text.bold), "a round"
    else:
        second = "Exact", (percent(result.exact), Pen(look.palette.second_line).bold), "off a fresh shoe"
    tiles = (
        _share_tile("House edge", result.edge, look.accent, 3),
        second,
        _money_tile(canvas, "Per 100 rounds", result.win_per_100),
        ("Std deviation", (f"{result.std_dev:.3f}", look.text.bold), "bets a round"),
    )
    draw_tiles(canvas, tiles)
    _draw_rates(canvas, TILE_ROWS, result.rates)
    for section in report.bets(result):
        draw_section(canvas, Region(1, TILE_ROWS + 2, canvas.width - 2, 0), section)


def _draw_rates(canvas: Canvas, y: int, rates: dict[str, float]) -> None:
    """One bar, shared between the ways that a round ends."""
    look, width = canvas.look, canvas.width - 2
    pens = {"win": look.good, "push": look.dim, "loss": look.bad, "fold": Pen(look.palette.second_line)}
    glyphs = dict(zip(pens, "▄" * 4 if look.blocks else "#=-.", strict=True))
    ends = [round(width * share) for share in accumulate(rates.values(), initial=0.0)]
    legend: list[Span] = []
    for (name, share), (start, end) in zip(rates.items(), pairwise(ends), strict=True):
        canvas.put(1 + start, y, glyphs[name] * (end - start), pens[name])
        mark = "●" if look.blocks else glyphs[name]
        legend += [(f"  {mark} {name.capitalize()} ", pens[name]), (f"{share:.2%} ", look.text)]
    canvas.centre(y + 1, *legend)


def draw_chances(canvas: Canvas, result: ProgressionResult) -> None:
    look, banks = canvas.look, result.percentiles
    likely = f"90%: {dollars(banks[5] * CHIP)}-{dollars(banks[95] * CHIP)}"
    tiles = (
        _share_tile("Go broke", result.broke, look.bad, 1),
        _share_tile("End ahead", result.ahead, look.good, 1),
        ("Median bank", (dollars(banks[50] * CHIP), look.accent), likely),
        _money_tile(canvas, "Mean result", result.mean_net),
    )
    draw_tiles(canvas, tiles)


def column_widths(section: Section) -> list[int]:
    headers = [header.lstrip(">") for header in section.headers]
    return [max(map(len, column)) for column in zip(headers, *section.rows, strict=True)]


def draw_section(canvas: Canvas, area: Region, section: Section, lit: str = "") -> int:
    """A table as wide as the area, its first column at the left. Returns the row after it."""
    look, widths = canvas.look, column_widths(section)
    gap = max(1, min((area.width - 2 - sum(widths)) // (len(widths) - 1), 8))
    canvas.fill(Region(area.x, area.y, area.width, 1), look.panel)
    headers = tuple(header.lstrip(">") for header in section.headers)
    for y, (name, *cells) in enumerate((headers, *section.rows), area.y):
        heading = y == area.y
        canvas.put(
            area.x + 1, y, name, look.accent if heading else look.text.bold if name == lit else look.dim
        )
        end = area.right - 1
        for text, width in reversed(list(zip(cells, widths[1:], strict=True))):
            canvas.right(end, y, (legible(look, text), look.dim if heading else look.text))
            end -= width + gap * (width > 0)
    return area.y + len(section.rows) + 1


def draw_sections(canvas: Canvas, sections: Sequence[Section], lit: str = "", *, whole: bool = False) -> None:
    """Tables in as many columns as fit. With `whole`, one that would be cut short is left out."""
    widest = max(sum(widths := column_widths(each)) + 2 * len(widths) for each in sections)
    columns = max(1, min(len(sections), (canvas.width - 2 + _GAP) // (widest + _GAP - 1)))
    width = min((canvas.width - 2 + _GAP) // columns - _GAP, 110)
    tops = [1] * columns
    for section in sections:
        column = tops.index(min(tops))
        if not whole or tops[column] + len(section.rows) < canvas.height:
            area = Region(1 + column * (width + _GAP), tops[column], width, 0)
            tops[column] = draw_section(canvas, area, section, lit) + 1
