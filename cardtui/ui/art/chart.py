"""The strategy chart's grid, with any contents in its cells."""

from collections.abc import Callable

from textual.geometry import Region, Size

from cardtui.engine.blackjack.tally import value_label
from cardtui.strategy.chart import ROWS, UP_CARDS, Cell
from cardtui.ui.canvas import Canvas, Span

_LABEL = 6
# A hand of 21 stands by itself.
_SHOWN = {section: [row for row in rows if section == "pair" or row < 21] for section, rows in ROWS.items()}


def draw_chart(canvas: Canvas, content: Callable[[Cell], Span], lit: Cell | None = None) -> Region:
    """Draw the three sections as large as they fit. Returns the free area that is left for a legend."""
    hard, soft, pairs = (len(rows) + 1 for rows in _SHOWN.values())
    stacked = canvas.width < 3 * (_LABEL + 54) and canvas.height >= soft + pairs
    columns = 2 if stacked else 3
    tall = 2 if not stacked and canvas.height >= 2 * hard + 2 else 1
    cell = Size(min(5, (canvas.width // columns - _LABEL) // len(UP_CARDS)), tall)
    width = _LABEL + cell.width * len(UP_CARDS)
    gap = min(4, (canvas.width - columns * width) // columns)
    left = (canvas.width - columns * width - (columns - 1) * gap) // 2
    top = max(0, (canvas.height - (soft + pairs + 2 if stacked else hard * tall)) // 2)
    second = left + width + gap
    below = top + soft + (canvas.height > soft + pairs)
    places = ((left, top), (second, top), (second, below) if stacked else (second + width + gap, top))
    for section, (x, y) in zip(_SHOWN, places, strict=True):
        _draw_section(canvas, section, Region(x, y, *cell), content, lit)
    if stacked:
        return Region(left, top + hard, width + gap, canvas.height - top - hard)
    y = top + pairs * tall + 1
    return Region(second + _LABEL - 1, y, 2 * width + gap - _LABEL, canvas.height - y)


def _draw_section(
    canvas: Canvas, section: str, corner: Region, content: Callable[[Cell], Span], lit: Cell | None
) -> None:
    """`corner` is where the section starts, and has the size of one cell."""
    look, (x, y, width, height) = canvas.look, corner
    canvas.right(x + _LABEL - 1, y, (section.upper(), look.accent))
    for column, up in enumerate(UP_CARDS):
        here = bool(lit and (lit.section, lit.up) == (section, up))
        label = "T" if up == 10 and width < 3 else value_label(up)
        canvas.put(x + _LABEL + column * width, y, _centred(label, width), look.lit if here else look.dim)
    for number, row in enumerate(_SHOWN[section]):
        line, here = y + 1 + number * height, bool(lit and (lit.section, lit.row) == (section, row))
        canvas.right(x + _LABEL - 1, line, (Cell(section, row, 2).row_label, look.lit if here else look.dim))
        for column, up in enumerate(UP_CARDS):
            cell, left = Cell(section, row, up), x + _LABEL + column * width
            text, pen = content(cell)
            pen = look.spotlight if cell == lit else pen
            canvas.fill(Region(left, line + 1, width, height - 1), pen)
            canvas.put(left, line, _centred(text, width), pen)


def _centred(text: str, width: int) -> str:
    """First letters line up, whatever follows them."""
    return (" " * ((width - 1) // 2) + text).ljust(width)[:width]
