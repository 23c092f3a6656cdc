"""A screen as runs of coloured cells, for the tools that make pictures of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color, blend_rgb
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from textual.strip import Strip

_XTERM = TerminalTheme(
    (0, 0, 0),
    (229, 229, 229),
    [
        (0, 0, 0),
        (205, 0, 0),
        (0, 205, 0),
        (205, 205, 0),
        (0, 0, 238),
        (205, 0, 205),
        (0, 205, 205),
        (229, 229, 229),
    ],
    [
        (127, 127, 127),
        (255, 0, 0),
        (0, 255, 0),
        (255, 255, 0),
        (92, 92, 255),
        (255, 0, 255),
        (0, 255, 255),
        (255, 255, 255),
    ],
)
# Left, top, width and height, in eighths of a cell.
_QUARTERS = {"▘": (0, 0, 4, 4), "▝": (4, 0, 4, 4), "▖": (0, 4, 4, 4), "▗": (4, 4, 4, 4)}
BLOCKS = {
    **{glyph: [(0, 8 - size, 8, size)] for size, glyph in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{glyph: [(0, 0, size, 8)] for size, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
    **{glyph: [quarter] for glyph, quarter in _QUARTERS.items()},
    "▚": [_QUARTERS["▘"], _QUARTERS["▗"]],
    "▞": [_QUARTERS["▝"], _QUARTERS["▖"]],
    "▙": [(0, 0, 4, 8), _QUARTERS["▗"]],
    "▛": [(0, 0, 4, 8), _QUARTERS["▝"]],
    "▜": [(4, 0, 4, 8), _QUARTERS["▘"]],
    "▟": [(4, 0, 4, 8), _QUARTERS["▖"]],
    "▕": [(7, 0, 1, 8)],
    "▀": [(0, 0, 8, 4)],
    "▐": [(4, 0, 4, 8)],
    "▔": [(0, 0, 8, 1)],
}
# Braille, in plots: each bit of the code is a dot.
_DOTS = [(1, 0.5), (1, 2.5), (1, 4.5), (5, 0.5), (5, 2.5), (5, 4.5), (1, 6.5), (5, 6.5)]
BLOCKS |= {
    chr(0x2800 + code): [(*dot, 2.4, 1.2) for bit, dot in enumerate(_DOTS) if code >> bit & 1]
    for code in range(256)
}


class Run(NamedTuple):
    x: int
    y: int
    width: int
    glyphs: list[tuple[int, str]]
    """All but the spaces, each with its column."""
    ink: str
    ground: str
    bold: bool
    underline: bool


def runs(lines: Sequence[Strip]) -> Iterator[Run]:
    for y, line in enumerate(lines):
        x = 0
        for text, style, _ in line:
            style = style or Style()
            ink = (style.color or Color.default()).get_truecolor(_XTERM)
            ground = (style.bgcolor or Color.default()).get_truecolor(_XTERM, foreground=False)
            if style.reverse:
                ink, ground = ground, ink
            if style.dim:
                ink = blend_rgb(ink, ground)
            glyphs = [(x + cell_len(text[:at]), glyph) for at, glyph in enumerate(text) if glyph != " "]
            if width := cell_len(text):
                yield Run(x, y, width, glyphs, ink.hex, ground.hex, bool(style.bold), bool(style.underline))
            x += width
