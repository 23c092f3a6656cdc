"""The front of the game: its name, and a large card for each way to play."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardtui.ui.art.picture import DOUBLE_FRAME, ROUND_FRAME, Pen, Picture, sheet, stencil

_SPADE, _HEART, _CUP, _SUN = sheet("""
.....k.....  .rrr...rrr.  ..ggggggg..  .....g.....
....kkk....  rrrrr.rrrrr  gggpggggggg  .g.......g.
...kkkkk...  rprrrrrrrrr  g.gpggggh.g  ....ggg....
..kkkkkkk..  rrrrrrrrrrr  g.ggggggh.g  ...ggggg...
.kkkkkkkkk.  rrrrrrrrrrr  .gggggghgg.  g..ggggg..g
kkkkkkkkkkk  .rrrrrrrrr.  ...ggggh...  ...ggggg...
kkkkkkkkkkk  ..rrrrrrr..  ....ggh....  bbbbbbbbbbb
.kkk.k.kkk.  ...rrrrr...  .....g.....  ...........
.....k.....  ....rrr....  ...hhhhh...  ..bbbbbbb..
...kkkkk...  .....r.....  ..hhhhhhh..  ...........
""")
_PLAIN_SPADE, _PLAIN_HEART, _PLAIN_CUP, _PLAIN_SUN = sheet(r"""
,,,,/\,,,,  ,.-.,,.-.,  ,,______,,  ,,\,,|,,/,
,,,/,,\,,,  (,,,\/,,,)  (|,,,,,,|)  ,,,.---.,,
,,(,,,,),,  ,\,,,,,,/,  ,,\,,,,/,,  -,(,,,,,),
,,,`/\',,,  ,,`.,,.',,  ,,,`||',,,  ~~~~~~~~~~
,,,/__\,,,  ,,,,\/,,,,  ,,,/__\,,,  ,,~~~~~~,,
""")
_NAME = sheet("""
.###..##..###..###..  #####.#..#.###
#....#..#.#..#.#..#.  ..#...#..#..#.
#....#..#.#..#.#..#.  ..#...#..#..#.
#....####.###..#..#.  ..#...#..#..#.
#....#..#.#..#.#..#.  ..#...#..#..#.
.###.#..#.#..#.###..  ..#....##..###
""")
_LOGO_ROWS = 3
_TEXT_ROWS = 3
"""At the foot of a card: its title and two lines under it."""


class Emblem(NamedTuple):
    pixels: tuple[str, ...]
    plain: tuple[str, ...]
    """For terminals without block art. A comma is a space."""
    suit: str
    colour: str
    """A field of Colours."""


SPADE = Emblem(_SPADE, _PLAIN_SPADE, "♠", "ink")
HEART = Emblem(_HEART, _PLAIN_HEART, "♥", "red")
CUP = Emblem(_CUP, _PLAIN_CUP, "♣", "green")
SUNRISE = Emblem(_SUN, _PLAIN_SUN, "♦", "blue")


@dataclass(frozen=True)
class Logo:
    def paint(self, picture: Picture) -> None:
        colours = picture.look.colours
        if picture.look.ascii or not picture.look.block_glyphs:
            picture.centre(picture.height // 2, "C  A  R  D  T  U  I", Pen(colours.felt_gold, style="bold"))
            return
        scale = max(1, picture.height // _LOGO_ROWS)
        x = (picture.width - scale * sum(len(word[0]) for word in _NAME)) // 2
        for word, colour in zip(_NAME, (colours.chalk, colours.felt_gold), strict=True):
            rows = _enlarged(word, 2 * scale, scale)
            above = ("." * len(rows[0]),) * (picture.height - scale * _LOGO_ROWS)  # half rows, to centre it
            picture.stamp(x, 0, stencil((*above, *rows)), Pen(colour))
            x += scale * len(word[0])


@dataclass(frozen=True)
class GameCardArt:
    key: str
    title: str
    emblem: Emblem
    lines: tuple[str, ...]
    raised: bool = False
    """It is the chosen one, and stands a row above the others."""

    def paint(self, picture: Picture) -> None:
        look, colours = picture.look, picture.look.colours
        card = Region(0, 0 if self.raised else 1, picture.width, picture.height - 1)
        colour = getattr(colours, self.emblem.colour)
        self._paint_paper(picture, card)
        picture.write(2, card.y + 1, self.key, Pen(colour, style="bold"))
        if not look.ascii:  # where a suit would be a second letter
            picture.write(card.width - 3, card.y + 1, self.emblem.suit, Pen(colour))
        roomy = card.height >= 18
        title_row = card.bottom - 1 - _TEXT_ROWS - (2 if roomy else 0)
        self._paint_emblem(picture, Region(2, card.y + 1, card.width - 4, title_row - card.y - 1), colour)
        band = Pen(colours.paper, colour, "bold reverse" if look.outline and self.raised else "bold")
        picture.fill(Region(1, title_row, card.width - 2, 1), band)
        picture.centre(title_row, " ".join(self.title.upper()) if roomy else self.title.upper(), band)
        for y, line in enumerate(self.lines, title_row + (2 if roomy else 1)):
            picture.centre(y, _fitted(line, card.width - 2), Pen(colours.ink))

    def _paint_paper(self, picture: Picture, card: Region) -> None:
        look, colours = picture.look, picture.look.colours
        picture.fill(card, Pen(colours.ink, colours.paper))
        if not look.blocks:
            edge = Pen(colours.felt_gold if self.raised else colours.chalk, picture.ground)
            picture.frame(card, edge, DOUBLE_FRAME if self.raised else ROUND_FRAME)
            return
        edge = Pen(colours.gold if self.raised else colours.paper, picture.ground)
        picture.frame(card, edge, "▗▄▖█▝▘")
        picture.write(1, card.bottom - 1, "▀" * (card.width - 2), edge)
        for x, glyph in ((0, "▐"), (card.width - 1, "▌")):
            picture.fill(Region(x, card.y + 1, 1, card.height - 2), edge, glyph)

    def _paint_emblem(self, picture: Picture, room: Region, colour: str) -> None:
        colours = picture.look.colours
        if not picture.look.blocks:
            rows = tuple(row.replace(",", " ") for row in self.emblem.plain)
            picture.stamp(*_centred(room, len(rows[0]), len(rows)), rows, Pen(colour, style="bold"))
            return
        width, height = len(self.emblem.pixels[0]), len(self.emblem.pixels) // 2
        scale = max(1, min(room.width // width, (room.height - 2) // height))
        rows = _enlarged(self.emblem.pixels, scale, scale)
        legend = {
            ".": colours.paper, "p": colours.paper, "k": colours.ink, "r": colours.red, "g": colours.gold,
            "h": colours.hair, "b": colours.blue,
        }  # fmt: skip
        picture.pixels(*_centred(room, width * scale, height * scale), rows, legend)


def _enlarged(rows: tuple[str, ...], across: int, down: int) -> tuple[str, ...]:
    return tuple("".join(pixel * across for pixel in row) for row in rows for _ in range(down))


def _centred(room: Region, width: int, height: int) -> tuple[int, int]:
    return room.x + (room.width - width) // 2, room.y + (room.height - height + 1) // 2


def _fitted(line: str, width: int) -> str:
    return line if len(line) <= width else line[: width - 1] + "…"
