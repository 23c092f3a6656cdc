"""Rows of buttons and key hints."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len
from textual.geometry import Region, Size

from cardtui.ui.canvas import Canvas, Span, wrap
from cardtui.ui.commands import Command
from cardtui.ui.look import Pen


def button_rows(screen: Size) -> int:
    """The height of a row of buttons."""
    return 3 if screen.height >= 38 else 1


def button_width(command: Command) -> int:
    return _width(command.key_label, command.label)


@lru_cache(256)
def _width(key: str, label: str) -> int:
    return cell_len(f" {key} {label} ".replace("  ", " "))


def draw_button(canvas: Canvas, x: int, y: int, command: Command, width: int = 0) -> int:
    """A button, as tall as three rows if the canvas is. Returns the column after it."""
    look, palette = canvas.look, canvas.look.palette
    if not command.enabled:
        face = key = Pen(palette.faint, None if look.outline else palette.panel, look.faint.style)
    elif command.lit:
        face = key = look.lit
    else:
        face = Pen(palette.text, palette.raised).bold
        key = face._replace(fg=palette.accent)
    area = Region(x, y, max(width, button_width(command)), 1)
    canvas.fill(area, face)
    spans = [(command.key_label + " " * bool(command.label), key)] if command.keys else []
    start = x + 1 + (area.width - button_width(command)) // 2
    canvas.spans(start, y, *spans, (command.label, face))
    if look.outline and command.enabled:
        canvas.put(x, y, "[", face)
        canvas.put(area.right - 1, y, "]", face)
    if canvas.height == 3:
        area = area.grow((1, 0, 1, 0))
        if look.blocks and face.bg:
            canvas.put(x, y - 1, "▄" * area.width, Pen(face.bg))
            canvas.put(x, y + 1, "▀" * area.width, Pen(face.bg))
    canvas.zone(area, command)
    return area.right


def draw_buttons(canvas: Canvas, left: Sequence[Command], right: Sequence[Command] = ()) -> None:
    """Buttons from each end of a row, roomier where there is room."""
    y = canvas.height // 2
    every = (*left, *right)
    spare = canvas.width - 4 - sum(button_width(command) + 1 for command in every)
    padding = max(0, min(4, spare // max(len(every), 1) // 2 * 2))
    for x, commands in ((1, left), (canvas.width - sum(button_width(c) + padding + 1 for c in right), right)):
        for command in commands:
            x = draw_button(canvas, x, y, command, button_width(command) + padding) + 1


def draw_hints(canvas: Canvas, left: Sequence[Command], right: Sequence[Command]) -> None:
    """Quiet, clickable key hints from each end of the first row."""
    look = canvas.look
    used = sum(button_width(command) for command in (*left, *right))
    gap = 1 if used + len(left) + len(right) < canvas.width else 0
    for x, commands in ((0, left), (canvas.width - sum(button_width(c) + gap for c in right) + gap, right)):
        for command in commands:
            key, label = (look.accent, look.dim) if command.enabled else (look.faint, look.faint)
            spans: tuple[Span, ...] = ((f" {command.key_label} ", key), (f"{command.label} ", label))
            end = canvas.spans(x, 0, *spans)
            canvas.zone(Region(x, 0, end - x, 1), command)
            x = end + gap


def draw_tabs(canvas: Canvas, x: int, y: int, tabs: Sequence[Command]) -> int:
    """Tabs, the lit one being the current. Returns the column after them."""
    for tab in tabs:
        x = draw_button(canvas, x, y, tab) + 1
    return x


def draw_note(canvas: Canvas, text: str, pen: Pen) -> None:
    """Centred lines of explanation under a list."""
    for y, line in enumerate(wrap(text, min(canvas.width - 2, 100))):
        canvas.centre(y, (line, pen))
