"""The table itself: its rim, the band across its middle, and the betting spots."""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor

from textual.geometry import Region

from cardtui.ui.art.lettering import Font
from cardtui.ui.art.picture import DOUBLE_FRAME, ROUND_FRAME, Pen, Picture
from cardtui.ui.art.print import Ink, Spans, pens, write_spans
from cardtui.ui.styles.look import Look

EIGHTHS = " ▁▂▃▄▅▆▇█"
_SPARKS = ("*   ·  ", " ·   * ", "   *  ·", "·  ·  *")


def off_centre(x: float, width: int) -> float:
    """From 0 in the middle to 1 at either edge."""
    return abs(2 * x / width - 1)


def _paint_bands(
    picture: Picture, edges: Callable[[float], tuple[float, ...]], colours: tuple[str, ...]
) -> None:
    """Colours from top to bottom, which meet at the heights that `edges` gives for each column."""
    for x in range(picture.width):
        for edge, above, below in zip(
            edges(off_centre(x + 0.5, picture.width)), colours, colours[1:], strict=False
        ):
            row = floor(edge)
            picture.fill(Region(x, row + 1, 1, picture.height - row - 1), Pen(below, below))
            picture.write(x, row, EIGHTHS[round((row + 1 - edge) * 8)], Pen(below, above))


@dataclass(frozen=True)
class Rim:
    """The curved near edge. It is lowest in the middle, and reaches the top of its picture at the sides."""

    power: int
    """It rises with this power of the distance from the middle, so a high one leaves the middle flat."""

    def paint(self, picture: Picture) -> None:
        colours, lowest = picture.look.colours, picture.height - 1

        def edges(out: float) -> tuple[float, float]:
            felt_ends = lowest * (1 - out**self.power)
            return felt_ends, felt_ends + 1 + lowest * out ** (self.power - 1) * self.power / 40

        if picture.look.blocks:
            _paint_bands(picture, edges, (picture.ground, colours.rail, colours.page))
            return
        for x in range(picture.width):
            picture.write(x, round(edges(off_centre(x + 0.5, picture.width))[0]), "=", Pen(colours.print))


def _has_band(look: Look) -> bool:
    return look.blocks and look.colours.shade != look.colours.felt


@dataclass(frozen=True)
class Band:
    """The arc between the dealer and the players. Its middle lies on the last row but one."""

    def paint(self, picture: Picture) -> None:
        top = picture.height - 2.375

        def edges(out: float) -> tuple[float, float]:
            return top * (1 - out**2), top * (1 - out**2) + 1.875

        if _has_band(picture.look):
            _paint_bands(picture, edges, (picture.ground, picture.look.colours.shade, picture.ground))


@dataclass(frozen=True)
class BandWords:
    words: Spans

    def paint(self, picture: Picture) -> None:
        if _has_band(picture.look):
            picture.fill(picture.area, Pen(picture.look.colours.print, picture.look.colours.shade))
        write_spans(picture, 0, self.words)


@dataclass(frozen=True)
class Cheer:
    """Large lettering for a win, with a tag beside it."""

    words: str
    tag: str
    font: Font
    twinkle: int = 0

    @property
    def width(self) -> int:
        return len(self.font.render(self.words)[0]) + (len(self.tag) + 4 if self.tag else 0)

    def paint(self, picture: Picture) -> None:
        look, letters = picture.look, self.font.render(self.words, lowered=True)
        inks, top = pens(look), (picture.height - len(letters)) // 2
        left, middle = (picture.width - self.width) // 2, top + len(letters) // 2
        ink = inks[Ink.CHALK if self.twinkle % 2 else Ink.GOLD]._replace(style="")
        if look.block_glyphs and not look.ascii:
            picture.stamp(left, top, letters, ink)
            if self.tag:
                picture.write(left + len(letters[0]) + 2, middle, f" {self.tag} ", inks[Ink.WON])
        else:
            picture.frame(Region(left, middle - 1, self.width, 3), inks[Ink.GOLD], "*=*|**")
            picture.centre(
                middle, f" {' '.join(self.words.upper())}   {self.tag}".rstrip() + " ", inks[Ink.WON]
            )
        reach = min(left - 2, 12)
        for row in range(len(letters)):
            sparks = (_SPARKS[(2 * row + self.twinkle) % len(_SPARKS)] * reach)[: max(reach - 2 * row % 3, 0)]
            picture.write(left - 2 - len(sparks), top + row, sparks[::-1], ink)
            picture.write(left + self.width + 2, top + row, sparks, ink)


@dataclass(frozen=True)
class SpotArt:
    title: str
    footer: Spans = ()
    chosen: bool = False
    pointed: bool = False

    def paint(self, picture: Picture) -> None:
        look = picture.look
        ink = Ink.GOLD if self.chosen else Ink.CHALK if self.pointed else Ink.PRINT
        pen = pens(look)[ink]
        if picture.height < 3:
            picture.centre(1, "(   )", pen)
            write_spans(picture, 0, self.footer or ((self.title, Ink.LIT if self.chosen else ink),))
            return
        alike = look.colours.felt_gold == look.colours.print
        picture.frame(
            picture.area, pen._replace(style=""), DOUBLE_FRAME if self.chosen and alike else ROUND_FRAME
        )
        picture.centre(0, f" {self.title} " if len(self.title) + 4 <= picture.width else self.title, pen)
        write_spans(picture, picture.height - 1, self.footer)
