"""Each room's picture and the colour of its felt. The letters are those of `drawing.PAINTS`."""

from cardtui.ui.art.picture import sheet
from cardtui.ui.screens.tour.drawing import Drawing

FELTS = {
    "porch": "#27491f", "ferry": "#0f2f57", "saloon": "#55341a", "train": "#521525",
    "riverboat": "#0c4a4a", "cellar": "#2e1f52", "neon": "#4a1247", "ice": "#17456b",
    "orchid": "#0d4430", "airship": "#283465", "penthouse": "#171b33", "vault": "#2c2f33",
}  # fmt: skip

_SHEETS = {
    ("porch", "ferry", "saloon"): """
.....rrrrrrrrrr.......ww.. .w........e.e.....w...yy.. .......hhhhhhhhhh.....yy..
...rrrrrrrrrrrrrr....www.. .....w...rr..........yy... .......hyhyyhyyhh....yyyy.
.rrrrrrrrrrrrrrrrrr...ww.. ......wwwrrwwww.......yy.. ....nnnnnnnnnnnnnnnn..yy..
..w..n..n..y..n..w.....m.. .....wywywywywyww......... .m...hhhhhhhhhhhhhh.......
..w..nyyn.....n..w....mmm. ..wwwwwwwwwwwwwwwwwwww.... mm.m.hyyhhkkkkhhyyh...m...
..wwwwwwww..wwwwww...mmmmm ...rrrrrrrrrrrrrrrrrr..... mmmm.hyyhhnnnnhhyyh.m.m.m.
..w.w.w.ww..w.w.ww.....h.. ss.ssrrrrrrrrrrrrrss.ss.ss .m...hhhhhkkkkhhhhh.mmmmm.
mmhhhhhhhhhhhhhhhhmmmmmhmm bsbbbssbbbssbbbssbbssbbsbb nnnnnnnnnnnnnnnnnnnnnnnnnn
""",
    ("train", "riverboat", "cellar"): """
...............ww.www..... ......ee...ee............. ..yy.............ssss.....
....................ww.... .......k....k............. ..yyy......cc....s..s.....
eeeeeeeeeeee.eeee....e.... .....wwkwwwwkwww.......... ....y......c....ss.ss..v..
gggggggggggg.gyyg....e.... ....wywywywywywyw...rrr... ....yy....cc...........v..
gyygyygyygyg.gyyggggggg... ...wwwwwwwwwwwwwww.r.r.r.. ....yy..yyy...........vv..
ggggggggggggegggggggggyy.. ...wywywywywywywyw.rrrrr.. ....yy..yy..wkwkwwkwkwkww.
.ww......ww...ww.ww.wwrr.. .rrrrrrrrrrrrrrrrrrr.r.r.. ....yyyyyy..wkwkwwkwkwkww.
eheeheeheeheeheeheeheeheeh ssbsssbsssbsssbsssbssswsws .....yyyy...wwwwwwwwwwwww.
""",
    ("neon", "ice", "orchid"): """
.m.m....yyyyyyyyyy...sssss .w..........w.........w... ....vv.vv.........cc.cc...
mmmmm..yccccccccccy..s...s .....w.....sss......w..... ...vvvvvvv.......ccccccc..
m.m.m..ycwwcwwcwwcy...s.s. ....sss....sws.....sss..w. ....vvyvv...w.w...ccycc...
..m....yccwccwccwcy....s.. w...sws..sssssss...sws.... ...vvvvvvv..wyw..ccccccc..
..m....yccwccwccwcy....s.. ....sssswswswswswsssss.... ....v.m.v...w.w...c.m.c...
..m.....yyyyyyyyyy....sss. ....sbsssssbbbssssssbs.... .mm...m......m......m..mm.
..m........e..e........... ....sssssssbbbssssssss.... ..mmm.m.mm...m...mm.mmm...
vvvvvvvvvvvvvvvvvvvvvvvvvv wwwwwwwwwwwwwwwwwwwwwwwwww hhhhhhhhhhhhhhhhhhhhhhhhhh
""",
    ("airship", "penthouse", "vault"): """
..rr....wwwwwwwwww........ .w.........r........w..ww. ........eeeeeeee..........
..rrrwwwwwwwwwwwwwww...y.. .......w..yyyy.........ww. .......eewwwwwwee.........
...rrrrrrrrrrrrrrrrrr..... ..........ewwe............ .....hheewkwwkwee.........
..rrrwwwwwwwwwwwwwww...... ...eee....eeee...eeee..... .......eewwyywwee.....y...
..rr....wwwwwwwwww........ ...eye.ee.eyee...eyye..... .......eewwyywwee....yyy..
..........e....e......ss.. eeeeee.ey.eeyeeeeeeeeeee.. ..yy.hheewkwwkwee...yyyyy.
.sss......hyhyhh....ssssss eyeeye.ee.eyeeeyeeyeeeye.. .yyyy..eewwwwwwee..yyyyyyy
ssssss....hhhhhh..ssssssss eeeeeeeeeeeeeeeeeeeeeeeeee hhhhhhhheeeeeeeehhhhhhhhhh
""",
}
_SCENES = {
    room: rows for rooms, text in _SHEETS.items() for room, rows in zip(rooms, sheet(text), strict=True)
}


def scene(room: str) -> Drawing:
    return Drawing(_SCENES[room], FELTS[room])
