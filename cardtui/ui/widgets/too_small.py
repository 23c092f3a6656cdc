"""Covers a page while the terminal is too small for it."""

from cardtui.ui.canvas import Canvas, wrap
from cardtui.ui.widgets.painted import SMALLEST, Painted


class TooSmall(Painted):
    ANY_SIZE = True

    def paint(self, canvas: Canvas) -> None:
        needs = f"cardtui needs {SMALLEST.width}x{SMALLEST.height}."
        rest = f"This window is {canvas.width}x{canvas.height}. Enlarge it to carry on, or press Q to quit."
        lines = [(line, canvas.look.accent) for line in wrap(needs, canvas.width)]
        lines += [(line, canvas.look.text) for line in wrap(rest, min(canvas.width, 44))]
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, line)
