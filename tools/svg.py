"""A screen as an SVG that needs no particular font: block characters are drawn as rectangles.

Textual's own export sets them as text, which leaves seams in the card art wherever its web font is blocked.
"""

from collections.abc import Iterator, Sequence
from html import escape

from rich.terminal_theme import SVG_EXPORT_THEME
from textual.strip import Strip

_WIDTH, _HEIGHT, _MARGIN = 10, 20, 12
# Left, top, width and height, in eighths of a cell.
_QUARTERS = {"▘": (0, 0, 4, 4), "▝": (4, 0, 4, 4), "▖": (0, 4, 4, 4), "▗": (4, 4, 4, 4)}
_BLOCKS = {
    **{glyph: [(0, 8 - size, 8, size)] for size, glyph in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{glyph: [(0, 0, size, 8)] for size, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
    **{glyph: [quarter] for glyph, quarter in _QUARTERS.items()},
    "▚": [_QUARTERS["▘"], _QUARTERS["▗"]],
    "▞": [_QUARTERS["▝"], _QUARTERS["▖"]],
    "▀": [(0, 0, 8, 4)],
    "▐": [(4, 0, 4, 8)],
    "▔": [(0, 0, 8, 1)],
}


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
    for y, line in enumerate(lines):
        x = 0
        for text, style, _ in line:
            assert style and style.bgcolor
            ink = style.color.get_truecolor(SVG_EXPORT_THEME).hex if style.color else "none"
            ground = style.bgcolor.get_truecolor(SVG_EXPORT_THEME, foreground=False).hex
            if style.reverse:
                ink, ground = ground, ink
            yield 0, ground, _box(x, y, len(text), 1)
            for at, glyph in enumerate(text, x):
                for left, top, width, height in _BLOCKS.get(glyph, ()):
                    yield 1, ink, _box(at + left / 8, y + top / 8, width / 8, height / 8)
            if letters := {
                at: glyph for at, glyph in enumerate(text, x) if glyph != " " and glyph not in _BLOCKS
            }:
                places = " ".join(str(at * _WIDTH + _WIDTH // 2) for at in letters)
                weight = ' font-weight="bold"' * bool(style.bold) + ' opacity=".5"' * bool(style.dim)
                yield (
                    2,
                    ink,
                    f'x="{places}" y="{y * _HEIGHT + 16}"{weight}>{escape("".join(letters.values()))}',
                )
            x += len(text)
