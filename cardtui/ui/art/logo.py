"""The name in block letters."""

from textual.geometry import Region

from cardtui.ui.canvas import Canvas
from cardtui.ui.look import Pen

_PIXELS = (
    ".###..##..###..###..#####.#..#.###",
    "#....#..#.#..#.#..#...#...#..#..#.",
    "#....#..#.#..#.#..#...#...#..#..#.",
    "#....####.###..#..#...#...#..#..#.",
    "#....#..#.#..#.#..#...#...#..#..#.",
    ".###.#..#.#..#.###....#....##..###",
)
_WORD_BREAK = 20
WIDTH, HEIGHT = len(_PIXELS[0]), len(_PIXELS) // 2


def draw_logo(canvas: Canvas, x: int, y: int, scale: int = 1) -> None:
    look = canvas.look
    rows = ["".join(pixel * scale for pixel in row) for row in _PIXELS for _ in range(scale)]
    if look.ascii and scale == 1:
        canvas.frame(Region(x, y, WIDTH, HEIGHT), look.felt_gold, "*=*|**")
        canvas.centre(y + 1, ("C  A  R  D  T  U  I", look.felt_gold), at=x + WIDTH // 2)
        return
    for row, (top, bottom) in enumerate(zip(rows[::2], rows[1::2], strict=True), y):
        line = "".join(
            " ▄▀█"[2 * (upper == "#") + (lower == "#")] for upper, lower in zip(top, bottom, strict=True)
        )
        cut = _WORD_BREAK * scale
        canvas.spans(x, row, (line[:cut], Pen(look.palette.chalk)), (line[cut:], Pen(look.palette.felt_gold)))
