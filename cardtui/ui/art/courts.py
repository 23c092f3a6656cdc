"""The portraits on court cards."""

from cardtui.engine.cards import JACK
from cardtui.ui.art.picture import Pen, Picture, sheet

# Jack, queen and king. I is the suit's ink, G gold, S skin, H hair, E black, W grey, R red and B blue.
PORTRAITS = sheet("""
.....GG  .G.G.G.  G..G..G
.IIIIG.  .GGRGG.  GG.G.GG
IIIIIII  HHHHHHH  GGGRGGG
HHSSSHH  HSSSSSH  WSSSSSW
HSESESH  HSESESH  WSESESW
.SSSSS.  HSSSSSH  WSSSSSW
.SSRSS.  HHSRSHH  WWWRWWW
..SSS..  HH.S.HH  IWWWWWI
IWWSWWI  HISSSIH  IIWWWII
IIWWWII  IIGSGII  IIIWIII
IIIGIII  IIIGIII  IGIIIGI
IIIIIII  .IIIII.  IIGIGII
IIIGIII  IIGIGII  IIIGIII
GGGGGGG  GGGGGGG  GGGGGGG
""")
LARGE_PORTRAITS = sheet("""
........GG.  ...........  .G...G...G.
.......GG..  ...G.G.G...  .GG.GGG.GG.
..IIIIIGI..  ..GGGGGGG..  .GGGGGGGGG.
.IIIIIIIII.  ..GBGRGBG..  .GBGGRGGBG.
.GGGGGGGGG.  .HHHHHHHHH.  .GGGGGGGGG.
.HHSSSSSHH.  .HHHSSSHHH.  .WSSSSSSSW.
.HSSSSSSSH.  .HSSSSSSSH.  .WSWWSWWSW.
.HSSESESSH.  .HSSESESSH.  .WSSESESSW.
.HSSSSSSSH.  HHSSSSSSSHH  .WSSSSSSSW.
.HHSSSSSHH.  HHGSSRSSGHH  .WSWWWWWSW.
...SSRSS...  HHHSSSSSHHH  .WWWSRSWWW.
....SSS....  HHH.SSS.HHH  .IWWWWWWWI.
.IWWWSWWWI.  HHIGSSSGIHH  IIIWWWWWIII
IIIWWWWWIII  IHISGBGSIHI  IGIIWWWIIGI
IGIIBBBIIGI  IIIISSSIIII  IGIIIWIIIGI
IGIIBGBIIGI  IIGIIIIIGII  IIGIBBBIGII
IIIIBBBIIII  IIIGIIIGIII  IIIGBGBGIII
IGIIBGBIIGI  .IIIGIGIII.  IIIIGRGIIII
IIIIBBBIIII  IIIIBGBIIII  IIIIBGBIIII
GGGGGGGGGGG  GGGGGGGGGGG  GGGGGGGGGGG
""")


def paint_portrait(picture: Picture, x: int, y: int, rank: int, pen: Pen, *, rows: int) -> None:
    """As much of the portrait as fits in `rows`, in the ink and on the paper of `pen`."""
    colours = picture.look.colours
    large = rows * 2 >= len(LARGE_PORTRAITS[0])
    portrait = (LARGE_PORTRAITS if large else PORTRAITS)[rank - JACK]
    legend = {
        "I": pen.colour,
        "G": colours.gold,
        "S": colours.skin,
        "H": colours.hair,
        "E": colours.ink,
        "W": colours.edge,
        "R": colours.red,
        "B": colours.blue,
        ".": pen.ground or colours.paper,
    }
    picture.pixels(x, y, portrait[: rows * 2], legend)
