"""The last step of drawing under `--ascii`: whatever is not ASCII becomes its nearest stand-in."""

from functools import cache

from rich.cells import get_character_cell_size
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "s": "♠", "h": "♥", "d": "♦", "c": "♣", "-": "─━–—−·╌╸╺", "=": "═", "|": "│┃▏▕▌▐║┊",
    "+": "┌┐└┘├┤┬┴┼╋±┏┓┗┛┣┫┳┻╔╗╚╝", ".": "╭╮…░", "'": "╰╯’", "<": "←◀◂", ">": "→▶▸",
    "^": "↑▲", "v": "↓▼", "x": "×✗", "*": "●•◆✓", ":": "▒", "/": "╱÷", "\\": "╲", "~": "≈", " ": "\u2800",
}  # fmt: skip
_PLAIN = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


@cache
def _plain(glyph: str) -> str:
    if glyph.isascii():
        return glyph
    if glyph in _PLAIN:
        return _PLAIN[glyph]
    if "\u2580" <= glyph <= "\u259f":  # blocks
        return "#"
    if "\u2800" <= glyph <= "\u28ff":  # braille, in plots
        return "*"
    return "?" * get_character_cell_size(glyph)


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else Segment("".join(map(_plain, segment.text)), segment.style)
            for segment in segments
        ]
