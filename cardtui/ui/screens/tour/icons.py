"""A small picture for each perk. The letters are those of `drawing.PAINTS`."""

from cardtui.ui.art.picture import sheet

_SHEETS = {
    ("big-doubles", "safe-doubles", "five-alive", "long-haul", "hat-trick", "bullseye"): """
......rrrr.. .bbbbbbbbbb. ...rr.rr.rr. ............ ...kkkkkk... ...rrrrrr...
......wyyw.. .bbbbyybbbb. rr.rr.rr.rr. rrrrrrr..... ...kkkkkk... ..rr....rr..
.bbbb.rrrr.. .bbbbyybbbb. rr.rr.rr.rr. rrrrrrr.bbb. ...kkkkkk... .rr..rr..rr.
.wyyw.wyyw.. .bbyyyyyybb. rrrrrrrrrrr. rrrrrrr.bssb ...kkkkkk... .r..ryyr..r.
.bbbb.rrrr.. .bbbbyybbbb. rrrrrrrrrr.r rrrrrrr.bbbb ...rrrrrr... .r..ryyr..r.
.wyyw.wyyw.. ..bbbyybbb.. .rrrrrrrrrrr kkkkkkkkkkkk ...rrrrrr... .rr..rr..rr.
.bbbb.rrrr.. ...bbbbbb... .rrrrrrrrrr. .kk.kk...kk. .kkkkkkkkkk. ..rr....rr..
.wyyw.wyyw.. .....bb..... ..rrrrrrr... .kk.kk...kk. .kkkkkkkkkk. ...rrrrrr...
""",
    ("royal-welcome", "soft-touch", "twin-peaks", "cold-nerve", "sweet-sixteen", "lucky-thirteen"): """
.r...bb...r. ........vvv. ............ .....bb..... ..y..yy..y.. ...gg..gg...
.y...yy...y. ......vvvbv. ...s....s... .bb..bb..bb. ..b..bb..b.. ..gggggggg..
.yy..yy..yy. ....vvvvbvv. ..sss..sss.. ..bb.ss.bb.. .cccccccccc. ..gggmmggg..
.yyyyyyyyyy. ...vvvvbvv.. ..bsb..bsb.. ...ssssss... .cchcchcchc. ...gmmmmg...
.yyyyyyyyyy. ...vvvbvv... .bbbbbbbbbb. ...ssssss... .hhhhhhhhhh. ..gggmmggg..
.yryybbyyry. ...vvbvv.... .bbbbbbbbbb. ..bb.ss.bb.. .rrrrrrrrrr. ..gggggggg..
.yyyyyyyyyy. ...bb....... bbbbbbbbbbbb .bb..bb..bb. .hhhhhhhhhh. ...gg.hgg...
.hhhhhhhhhh. .bb......... gggggggggggg .....bb..... eeeeeeeeeeee ......hh....
""",
    ("safety-net", "tiebreaker", "house-fire", "photo-finish", "no-fives", "rich-shoe"): """
...eerree... ............ ......r..... .hkk..kk..kk ..kkkkkkk.rr ..hhhh......
..eeerreee.. rr........rr ..r..rr..r.. .hkk..kk..kk ..kk.....rr. ..yyyy......
.eee....eee. rrrr....rrrr ..rr.rrr.rr. .h..kk..kk.. ..kk...rrr.. ..hhhh......
.rr......rr. rrrrryyrrrrr .rrrrryrrrr. .h..kk..kk.. ..kkkkrrk... ..hhhy......
.rr......rr. rrrrryyrrrrr .rrryyyyrrr. .hkk..kk..kk ....rrr.kk.. ..hhhhyh....
.eee....eee. rrrr....rrrr .rryyyyyyrr. .hkk..kk..kk ...rr...kk.. ..hhhhhhhyy.
..eeerreee.. rr........rr ..ryyyyyyr.. .h.......... .rrk....kk.. ..hhhhhhhyyy
...eerree... ............ ...ryyyyr... .h.......... rr.kkkkkk... ..kkk..kkkkk
""",
    ("king-to-open", "walkover", "knockout", "cheap-fold", "consolation", "bluffer"): """
............ ........gg.. ...rrrrrr... ...rreerr... .yyyyyyyyyy. ............
.yyy........ ........ggg. ..rrrrrrrr.. .rrrreerrrr. y.yyyyyyyy.y k..........k
yyyyy....... ..gg....ggg. ..rrrrrrrr.. rrrreeeerrrr y.yyyrryyy.y kkkkk..kkkkk
yy.yyyyyyyyy .ggg....gg.. rr.rrrrrrr.. .e...ee...e. .yyyyrryyyy. kkkkkkkkkkkk
yy.yyyyyyyyy .ggg........ rrrrrrrrrr.. ..e..ee..e.. ...yyyyyy... kk..kkkk..kk
yyyyy..yy.yy ..gg....gg.. .rrrrrrrr... ...e.ee.e... .....yy..... kkk..kk..kkk
.yyy...yy.yy ............ ...eeeee.... ....hhhh.... ....yyyy.... .kkkkkkkkkk.
............ ..gg........ ...kkkkk.... ....hhhh.... ..hhhhhhhh.. ..kkk..kkk..
""",
    ("lucky-seven", "ace-up", "two-of-a-mind", "true-colours", "open-road", "hero-fold", "duck"): """
..rrrrrrrr.. .....kk..... .......ggg.. ...rrrrrr... ....kyyk.... .h.......... ..yyyy......
..rrrrrrrr.. ....kkkk.... .....ggg.... .rryyyyyyrr. ....kkkk.... .heeee..eee. .yykyyy.....
y......rrr.. ..kkkkkkkk.. ....g..g.... ryyggggggyyr ...kkyykk... .heeeeeeeee. rryyyyy.....
......rrr..y .kkkkkkkkkk. ...g....g... ryggbbbbggyr ...kkyykk... .heeeeeeeee. ..yyyy.....y
.y...rrr.... .kkkkkkkkkk. .rrr....rrr. rygbb..bbgyr ..kkkkkkkk.. .h...eee.... ..yyyyyyyyyy
....rrr..y.. .kkk.kk.kkk. rrrrr..rrrrr rygb....bgyr .kkkkyykkkk. .h.......... .yyyyhhhyyyy
....rrr..... .....kk..... rrrrr..rrrrr rygb....bgyr .kkkkyykkkk. .h.......... .yyyyyyyyyy.
....rrr..... ....kkkk.... .rrr....rrr. ssss....ssss kkkkkyykkkkk hhh......... ssbssbssbssb
""",
}
ICONS = {perk: rows for perks, text in _SHEETS.items() for perk, rows in zip(perks, sheet(text), strict=True)}
