"""A screen as an SVG that needs no particular font: block characters are drawn as rectangles.

Textual's own export sets them as text, which leaves seams in the card art wherever its web font is blocked.
"""

from collections.abc import Iterator, Sequence
from html import escape

from textual.strip import Strip

from tools.cells import BLOCKS, runs

_WIDTH, _HEIGHT, _MARGIN = 10, 20, 12


def to_svg(lines: Sequence[Strip]) -> str:
    width, height = lines[0].cell_length * _WIDTH + 2 * _MARGIN, len(lines) * _HEIGHT + 2 * _MARGIN
    shapes: dict[str, list[str]] = {}
    texts = []
    for layer, colour, drawing in sorted(_marks(lines), key=lambda mark: mark[0]):
        if layer < 2:
            shapes.setdefault(f'data-layer="{layer}" fill="{colour}"', []).append(drawing)
        else:
            texts.append(f'<text fill="{colour}" {drawing}</text>')
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
            f'<rect width="{width}" height="{height}" rx="10" fill="#0b0d0c"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})" shape-rendering="crispEdges" font-size="16.6"',
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" text-anchor="middle">',
            *(f'<path {paint} d="{"".join(boxes)}"/>' for paint, boxes in shapes.items()),
            *texts,
            "</g></svg>\n",
        )
    )


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x * _WIDTH:g} {y * _HEIGHT:g}h{width * _WIDTH:g}v{height * _HEIGHT:g}h{-width * _WIDTH:g}z"


def _marks(lines: Sequence[Strip]) -> Iterator[tuple[int, str, str]]:
    """Backgrounds, blocks and text, as layers 0 to 2."""
    for run in runs(lines):
        yield 0, run.ground, _box(run.x, run.y, run.width, 1)
        for x, glyph in run.glyphs:
            for left, top, width, height in BLOCKS.get(glyph, ()):
                yield 1, run.ink, _box(x + left / 8, run.y + top / 8, width / 8, height / 8)
        if letters := {x: glyph for x, glyph in run.glyphs if glyph not in BLOCKS}:
            places = " ".join(str(x * _WIDTH + _WIDTH // 2) for x in letters)
            weight = ' font-weight="bold"' if run.bold else ""
            text = escape("".join(letters.values()))
            yield 2, run.ink, f'x="{places}" y="{run.y * _HEIGHT + 16}"{weight}>{text}'
