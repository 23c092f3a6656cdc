"""A pay table, printed on the felt."""

from textual.geometry import Region

from cardtui.engine.settlement import Line, PayTable
from cardtui.ui.canvas import Canvas


def draw_pay_table(
    canvas: Canvas, top: Region, name: str, table: PayTable, hit: Line | None = None, bet: int = 0
) -> int:
    """The line that the hand makes is lit if it was bet on, and otherwise only marked.

    Returns the row for whatever comes next.
    """
    look, (x, y, width, _) = canvas.look, top
    if not table:
        return y
    canvas.put(x + 1, y, name.upper(), look.felt_gold)
    canvas.right(x + width - 1, y, ("to 1", look.print))
    for row, line in enumerate(table, y + 1):
        pen = look.print if line != hit else look.lit if bet else look.chalk
        canvas.put(x, row, f" {line.name}".ljust(width), pen)
        canvas.right(x + width - 1, row, (str(line.pays), pen))
    return y + len(table) + 2
