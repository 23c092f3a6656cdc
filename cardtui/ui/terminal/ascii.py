"""The last step of drawing in ASCII: every other character becomes its nearest stand-in."""

import re
import unicodedata
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from cardtui.ui.terminal.emoji import steady_emoji

_STAND_INS = {
    "s": "♠♤", "h": "♥♡", "d": "♦♢", "c": "♣♧", "-": "‐–—−·", "=": "═", "|": "▏▎▕▌▐", "_": "▁▂",
    "+": "±", ".": "╭╮…░", "'": "╰╯‘’▔", '"': "“”", "<": "≤«‹", ">": "≥»›‣", "x": "×✗✘✕", "*": "•✓✔",
    ":": "▒", "/": "╱÷", "\\": "╲", "~": "≈", "o": "◦⭘°", " ": "\u2800",
}  # fmt: skip
_PLAIN = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}
_BY_NAME = (
    (r"BOX DRAWINGS .*( AND |CROSS)", "+"),
    (r"BOX DRAWINGS .*(VERTICAL|UP|DOWN)", "|"),
    (r"BOX DRAWINGS", "-"),
    (r"BLOCK|QUADRANT|SHADE|SEXTANT", "#"),
    (r"LEFT(WARDS|-POINTING)", "<"),
    (r"RIGHT(WARDS|-POINTING)", ">"),
    (r"UP(WARDS|-POINTING)", "^"),
    (r"DOWN(WARDS|-POINTING)", "v"),
    (r"WHITE .*(CIRCLE|STAR|SQUARE|DIAMOND)", "o"),
    (r"BRAILLE|CIRCLE|STAR|SQUARE|DIAMOND|BULLET|ASTERISK", "*"),
)
"""Unicode's names sort the rest of what art and stock widgets use, and whatever they come to use."""


@cache
def stand_in(glyph: str) -> str:
    """ASCII of the same width."""
    if glyph.isascii():
        return glyph
    width = cell_len(glyph)
    name = unicodedata.name(glyph, "")
    by_name = (plain for pattern, plain in _BY_NAME if re.search(pattern, name))
    unaccented = unicodedata.normalize("NFKD", glyph).encode("ascii", "ignore").decode()
    plain = _PLAIN.get(glyph) or unaccented or next(by_name, "?" * width)
    return plain[:width].ljust(width)


def can_encode_art(encoding: str) -> bool:
    try:
        "♠♥♦♣─│╭▀▖⠁".encode(encoding)
    except UnicodeError:
        return False
    return True


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else Segment(_plain_text(segment.text), segment.style)
            for segment in segments
        ]


def _plain_text(text: str) -> str:
    return "".join(map(stand_in, steady_emoji(text)))
