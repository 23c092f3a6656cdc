"""Turns the strokes drawn on a row into Textual's styled text."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from rich.cells import get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from cardtui.ui.look import Pen

Stroke = tuple[int, str, Pen]
"""A column, the text drawn from it, and the pen."""


@lru_cache(1024)
def render_row(width: int, ground: Pen, strokes: tuple[Stroke, ...]) -> Strip:
    return Strip([Segment(text, _style(pen)) for _, text, pen in flatten(width, ground, strokes)], width)


def flatten(width: int, ground: Pen, strokes: Iterable[Stroke]) -> list[Stroke]:
    """The same row as the fewest strokes, side by side. Each costs the terminal a change of colour."""
    glyphs, pens, cuts = [" "] * width, [ground] * width, {0, width}
    for x, text, pen in strokes:
        drawn = text if text.isascii() and text.isprintable() else cells(text)
        start, end = max(x, 0), min(x + len(drawn), width)
        if start < end:
            glyphs[start:end] = drawn[start - x : end - x]
            pens[start:end] = [pen if pen.bg else _over(pen, pens[start])] * (end - start)
            cuts.update((start, end))
    runs: list[Stroke] = []
    for start, end in pairwise(sorted(cuts)):
        text, pen = "".join(glyphs[start:end]), pens[start]
        if runs:
            x, before, held = runs[-1]
            if pen == held or (_blanks_match(pen, held) and (text.isspace() or before.isspace())):
                runs[-1] = (x, before + text, held if text.isspace() else pen)
                continue
        runs.append((start, text, pen))
    return runs


@lru_cache(1024)
def _blanks_match(one: Pen, other: Pen) -> bool:
    return one.bg == other.bg and {*one.style.split(), *other.style.split()} <= {"bold", "dim"}


@lru_cache(1024)
def _over(pen: Pen, under: Pen) -> Pen:
    return Pen(pen.fg, under.bg, pen.style + " reverse" * ("reverse" in under.style))


@lru_cache(2048)
def cells(text: str) -> tuple[str, ...]:
    """One item for each cell: a wide character is followed by an empty one."""
    cells: list[str] = []
    for character in text:
        size = get_character_cell_size(character)
        if not character.isprintable():
            cells.append("?")
        elif size:
            cells += [character, ""][:size]
        elif cells:
            cells[-1] += character
    return tuple(cells)


@lru_cache(2048)
def _style(pen: Pen) -> Style:
    # Many terminals draw bold in the bright colour, which would turn black to grey.
    style = pen.style.replace("bold", "") if pen.fg == "black" else pen.style
    return Style.parse(f"{style} {pen.fg} on {pen.bg}")
