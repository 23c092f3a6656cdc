"""The pictures on aces and court cards, two pixels to a cell."""

from textual.geometry import Size

from cardtui.engine.cards import ACE, JACK, Card
from cardtui.ui.canvas import Canvas
from cardtui.ui.look import Pen

PORTRAIT = Size(7, 7)

# Jack, queen, king, then the aces by suit. I is the ink, G gold, S skin, H hair, E black, W grey, R red.
_SHEET = """
.....GG  .G.G.G.  G..G..G  .......  .......  .......  .......
.IIIIG.  .GGRGG.  GG.G.GG  .......  .......  .......  .......
IIIIIII  HHHHHHH  GGGRGGG  .......  .......  .......  .......
HHSSSHH  HSSSSSH  WSSSSSW  ...I...  .......  ...I...  ..III..
HSESESH  HSESESH  WSESESW  ..III..  .II.II.  ..III..  ..III..
.SSSSS.  HSSSSSH  WSSSSSW  .IIIII.  IIIIIII  .IIIII.  ..III..
.SSRSS.  HHSRSHH  WWWRWWW  IIIIIII  IIIIIII  IIIIIII  II.I.II
..SSS..  HH.S.HH  IWWWWWI  IIIIIII  IIIIIII  IIIIIII  IIIIIII
IWWSWWI  HISSSIH  IIWWWII  II.I.II  .IIIII.  .IIIII.  II.I.II
IIWWWII  IIGSGII  IIIWIII  ...I...  ..III..  ..III..  ...I...
IIIGIII  IIIGIII  IGIIIGI  ..III..  ...I...  ...I...  ..III..
IIIIIII  .IIIII.  IIGIGII  .......  .......  .......  .......
IIIGIII  IIGIGII  IIIGIII  .......  .......  .......  .......
GGGGGGG  GGGGGGG  GGGGGGG  .......  .......  .......  .......
"""
_PICTURES = tuple(zip(*map(str.split, _SHEET.strip().splitlines()), strict=True))


def draw_portrait(canvas: Canvas, x: int, y: int, rows: int, card: Card, pen: Pen) -> None:
    """The top `rows` of the card's picture, in the ink and on the paper of `pen`."""
    p = canvas.look.palette
    colours = {"I": pen.fg, "G": p.gold, "S": p.skin, "H": p.hair, "E": p.ink, "W": p.edge, "R": p.red}
    colours["."] = pen.bg or p.paper
    pixels = _PICTURES[card.rank - JACK + card.suit * (card.rank == ACE)]
    for row in range(rows):
        for column, (top, bottom) in enumerate(zip(pixels[2 * row], pixels[2 * row + 1], strict=True)):
            canvas.put(x + column, y + row, " " if top == bottom else "▀", Pen(colours[top], colours[bottom]))
