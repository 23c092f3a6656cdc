"""The shoe with its gauge, and the discard tray."""

from dataclasses import dataclass

from textual.geometry import Region

from cardtui.ui.art.backs import paint_weave
from cardtui.ui.art.felt import EIGHTHS
from cardtui.ui.art.picture import Pen, Picture
from cardtui.ui.art.print import Ink, Spans, pens, write_spans

_PACK_WIDTH = 13


@dataclass(frozen=True)
class ShoeArt:
    title: str
    footer: Spans = ()
    left: float | None = None
    """The share of the cards that is left, for the gauge."""
    behind_cut: float = 0
    pointed: bool = False

    def paint(self, picture: Picture) -> None:
        inks, bottom = pens(picture.look), picture.height - (1 if self.footer else 0)
        picture.centre(0, self.title, inks[Ink.LIT if self.pointed else Ink.PRINT])
        write_spans(picture, bottom, self.footer)
        left = (picture.width - _PACK_WIDTH) // 2
        if self.left is not None:
            bottom -= 1
            filled = round(self.left * _PACK_WIDTH)
            picture.write(left, bottom, "·" * _PACK_WIDTH, inks[Ink.PRINT])
            picture.write(left, bottom, "━" * filled, inks[Ink.CHALK])
            cut = min(round(self.behind_cut * _PACK_WIDTH), _PACK_WIDTH - 1)
            picture.write(left + cut, bottom, "┃", inks[Ink.GOLD])
        _paint_pack(picture, Region(left, 1, _PACK_WIDTH, bottom - 1))


def _paint_pack(picture: Picture, area: Region) -> None:
    """The top card, face down, and the edges of those behind it."""
    colours = picture.look.colours
    picture.fill(area, Pen(colours.edge, colours.paper), "│")
    top_card = Region(area.x, area.y, area.width - 4, area.height)
    picture.fill(top_card, Pen(colours.ink, colours.paper), "│" if picture.look.outline else " ")
    weave = top_card.shrink((0, 1, 0, 1))
    ground = paint_weave(picture, weave)
    if picture.look.blocks and area.height > 2:
        picture.write(weave.x, weave.y, "▄" * weave.width, Pen(ground, colours.paper))
        picture.write(weave.x, weave.bottom - 1, "▀" * weave.width, Pen(ground, colours.paper))


@dataclass(frozen=True)
class TrayArt:
    share: float
    """It is full when it holds the whole shoe."""

    def paint(self, picture: Picture) -> None:
        look, pen = picture.look, pens(picture.look)[Ink.PRINT]
        picture.centre(0, "DISCARDS", pen)
        tray = picture.area.shrink((1, 0, 0, 0))
        inside = tray.shrink((0, 1, 1, 1))
        picture.frame(tray, pen, "│ ││╰╯")
        picture.write(inside.x, inside.bottom, "─" * inside.width, pen)
        eighths = max(round(self.share * inside.height * 8), 1) if self.share else 0
        for level in range(inside.height):
            filled = max(0, min(8, eighths - 8 * level))
            glyph = EIGHTHS[filled] if look.block_glyphs and not look.ascii else " _=#"[(filled + 2) // 3]
            picture.write(inside.x, inside.bottom - 1 - level, glyph * inside.width, Pen(look.colours.paper))
