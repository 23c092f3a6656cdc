"""Draws on a terminal that gives two cells to lines, blocks and suits, keeping every column in its place.

Lines and blocks become look-alikes of one cell. A symbol or a letter stays, and takes a blank cell near it.
"""

from collections.abc import Iterator
from itertools import chain, groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.control import Control
from rich.segment import Segment
from rich.style import Style
from textual._compositor import CompositorUpdate
from textual.strip import Strip

from cardtui.engine.cards import SUIT_SYMBOLS
from cardtui.ui.terminal.ascii import stand_in
from cardtui.ui.terminal.widths import Widths, is_block, is_line

_NARROW = {
    "╌": "─┄┈═", "╍": "━┅┉", "╎": "│┆┊║", "╏": "┃┇┋", "╷": "╭╮┌┐┬╔╗", "╵": "╰╯└┘┴╚╝", "╻": "┏┓┳", "╹": "┗┛┻",
    "░": "▒", " ": "▁▂▃▔▏▎▍▕", "∙": "·•", "▴": "▲↑", "▾": "▼↓", "◂": "◀←", "▸": "▶→", "-": "–—",
}  # fmt: skip
_LOOK_ALIKES = {glyph: narrow for narrow, glyphs in _NARROW.items() for glyph in glyphs}
_FILLED = Style(reverse=True)
_NOT_FILLED = Style(reverse=False)


class _Glyph(NamedTuple):
    text: str
    style: Style

    @property
    def ground(self) -> object:
        return self.style.color if self.style.reverse else self.style.bgcolor


class WideFrame(CompositorUpdate):
    """The rows of a screen that differ from those before. A part of a row could cut a suit in two."""

    def __init__(self, rows: list[Strip], before: list[Strip], widths: Widths) -> None:
        self._changed = {y: row for y, row in enumerate(rows) if before[y : y + 1] != [row]}
        self._widths = widths

    def render_segments(self, console: Console) -> str:
        return "".join(
            Control.move_to(0, y).segment.text + Strip(fitted(row, self._widths)).render(console)
            for y, row in self._changed.items()
        )


def fitted(row: Strip, widths: Widths) -> list[Segment]:
    """The row, as wide on this terminal as it was meant to be."""
    doubled = {glyph for glyph in set(row.text) if widths.doubles(glyph)}
    if doubled <= _LOOK_ALIKES.keys():  # as in most rows
        narrow = {ord(glyph): _LOOK_ALIKES[glyph] for glyph in doubled}
        return [Segment(segment.text.translate(narrow), segment.style) for segment in row]
    glyphs = [
        _look_alike(glyph, style) if glyph in doubled else _Glyph(glyph, style)
        for text, style in ((segment.text, segment.style or Style.null()) for segment in row)
        for glyph in text
    ]
    for at, glyph in enumerate(glyphs):
        if glyph.text in doubled and cell_len(glyph.text) == 1:
            room = _room_for(at, glyphs)
            if room is None:
                glyphs[at] = glyph._replace(text=stand_in(glyph.text))
            else:
                glyphs[room] = glyphs[room]._replace(text="")
    runs = groupby(glyphs, key=lambda glyph: glyph.style)
    return [Segment("".join(glyph.text for glyph in run), style) for style, run in runs]


def _look_alike(glyph: str, style: Style) -> _Glyph:
    if glyph in _LOOK_ALIKES:
        return _Glyph(_LOOK_ALIKES[glyph], style)
    if is_block(glyph):
        return _Glyph(" ", style + (_NOT_FILLED if style.reverse else _FILLED))
    return _Glyph(stand_in(glyph) if is_line(glyph) else glyph, style)


def _room_for(at: int, glyphs: list[_Glyph]) -> int | None:
    """The cell that the glyph at `at` may take as its second."""
    text = glyphs[at].text
    right, left = ([x for x in _same_ground(at, glyphs, step) if glyphs[x].text == " "] for step in (1, -1))
    beside = [x for x in (at + 1, at - 1) if 0 <= x < len(glyphs)]
    blanks = right + left if text.isalpha() else [x for x in beside if x in right + left] + right + left
    choices = (x for x in blanks if not _parts_words(x, glyphs))
    if text not in SUIT_SYMBOLS:
        return next(choices, None)
    # A card has little room, and its suit matters more than a gap or its edge.
    edges = (x for x in beside if is_line(glyphs[x].text) or is_block(glyphs[x].text))
    return next(chain(choices, blanks, edges), None)


def _same_ground(at: int, glyphs: list[_Glyph], step: int) -> Iterator[int]:
    """The cells on one side, as far as the edge of the card, button or box."""
    x = at + step
    while 0 <= x < len(glyphs) and glyphs[x].ground == glyphs[at].ground and not is_line(glyphs[x].text):
        yield x
        x += step


def _parts_words(x: int, glyphs: list[_Glyph]) -> bool:
    """Whether this blank is all that is left between two words."""
    sides = (
        next((glyphs[each].text for each in _same_ground(x, glyphs, step) if glyphs[each].text), " ")
        for step in (-1, 1)
    )
    return " " not in sides
