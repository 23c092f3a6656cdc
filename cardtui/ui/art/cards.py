"""Playing cards."""

from functools import lru_cache

from textual.geometry import Region, Size

from cardtui.engine.cards import ACE, JACK, SUIT_SYMBOLS, Card, rank_label
from cardtui.ui.art.courts import PORTRAIT, draw_portrait
from cardtui.ui.canvas import Canvas
from cardtui.ui.look import Look, Pen

SMALL, MEDIUM, LARGE, HUGE = Size(7, 5), Size(11, 7), Size(13, 9), Size(19, 13)

# Where the pips stand, in twelfths of the card's height: in both side columns, and in the middle one.
_PIPS = {
    2: ((), (0, 12)),
    3: ((), (0, 6, 12)),
    4: ((0, 12), ()),
    5: ((0, 12), (6,)),
    6: ((0, 6, 12), ()),
    7: ((0, 6, 12), (3,)),
    8: ((0, 6, 12), (3, 9)),
    9: ((0, 4, 8, 12), (6,)),
    10: ((0, 4, 8, 12), (2, 10)),
}


def card_size(screen: Size) -> Size:
    """The largest cards with which a table fits the terminal."""
    for size, least in ((HUGE, Size(160, 50)), (LARGE, Size(100, 38)), (MEDIUM, Size(90, 30))):
        if screen.width >= least.width and screen.height >= least.height:
            return size
    return SMALL


def draw_card(
    canvas: Canvas, area: Region, card: Card | None, *, dull: bool = False, over: bool = False
) -> None:
    """A card, or for None its back. `over` marks its left edge, as it lies on another."""
    canvas.paste(area.x, area.y, _picture(canvas.look, area.size, card, dull, over))


@lru_cache(256)
def _picture(look: Look, size: Size, card: Card | None, dull: bool, over: bool) -> Canvas:
    canvas = Canvas(*size, look, look.felt)
    if card:
        _draw_face(canvas, size.region, card, dull=dull, over=over)
    else:
        _draw_back(canvas, size.region)
    canvas.flatten()
    return canvas


def _draw_face(canvas: Canvas, area: Region, card: Card, *, dull: bool, over: bool) -> None:
    look = canvas.look
    pen = _draw_paper(canvas, area, dull=dull)._replace(fg=look.ink(card)).bold
    x, y, width, height = area
    if over and not look.outline:
        canvas.fill(Region(x, y, 1, height), Pen(look.palette.edge, pen.bg), "▏")
    if width < SMALL.width:  # edge on, as it turns
        return
    rank, suit, inset = rank_label(card.rank), SUIT_SYMBOLS[card.suit], int(look.outline)
    small = height == SMALL.height or width < MEDIUM.width
    if small or look.outline:
        canvas.put(x + 1, y + inset + 1, suit, pen)
    else:
        rank += suit  # beside the rank, where it cannot be taken for a pip
    canvas.put(x + 1, y + inset, rank, pen)
    canvas.put(area.right - 1 - len(rank), area.bottom - 1 - inset, rank, pen)
    if not small:
        _draw_middle(canvas, area, card, pen)
    elif not look.outline:
        canvas.put(x + width // 2, y + height // 2, suit, pen)


def _draw_paper(canvas: Canvas, area: Region, *, dull: bool = False) -> Pen:
    look = canvas.look
    pen = Pen(look.palette.ink, look.palette.dull_paper if dull else look.palette.paper)
    canvas.fill(area, pen)
    if look.outline and area.width > 1:
        canvas.frame(area, look.faint if dull else pen)
    return pen


def _draw_back(canvas: Canvas, area: Region) -> None:
    look, palette = canvas.look, canvas.look.palette
    _draw_paper(canvas, area)
    if area.width < 3:
        return
    inside = area.shrink((1, 1, 1, 1))
    weave = ("▚▞", "▞▚") if look.blocks else ("/\\", "\\/") if look.ascii else ("▒▒", "▒▒")
    for y in inside.line_range:
        pattern = weave[0 if look.blocks else (y - inside.y) % 2] * inside.width
        canvas.put(inside.x, y, pattern[: inside.width], Pen(palette.back_line, palette.back))
    if look.blocks:
        canvas.frame(area, Pen(palette.back, palette.paper), "▗▄▖▐▝▘")
        canvas.put(inside.x, area.bottom - 1, "▀" * inside.width, Pen(palette.back, palette.paper))
        canvas.fill(Region(inside.right, inside.y, 1, inside.height), Pen(palette.back, palette.paper), "▌")


def draw_place(canvas: Canvas, area: Region) -> None:
    """The mark on the felt where a card will go."""
    look = canvas.look
    if look.outline or look.palette.shade == look.palette.felt:
        canvas.frame(area, look.print._replace(style="dim"), "╭╌╮┊╰╯")
    else:
        canvas.fill(area, Pen(look.palette.print, look.palette.shade))


def draw_tile(canvas: Canvas, x: int, y: int, card: Card | None, *, dull: bool = False) -> int:
    """A card as one line of text. Returns the column after it."""
    look, palette = canvas.look, canvas.look.palette
    if card is None:
        return canvas.put(x, y, "▒▒▒", Pen(palette.back_line, palette.back))
    return canvas.put(
        x, y, f"{card.pretty} ", Pen(look.ink(card), palette.dull_paper if dull else palette.paper).bold
    )


def _draw_middle(canvas: Canvas, area: Region, card: Card, pen: Pen) -> None:
    suit, middle, centre = SUIT_SYMBOLS[card.suit], area.x + area.width // 2, area.y + area.height // 2
    if card.rank in _PIPS:
        sides, column = _PIPS[card.rank]
        margin = 2 if area.height == HUGE.height else 1
        reach, span = (area.width - 3) // 4, area.height - 1 - 2 * margin
        for xs, places in (((middle - reach, middle + reach), sides), ((middle,), column)):
            for place in places:
                # Measured from the centre, so that rounding keeps the card symmetrical.
                row = centre + round((place - 6) * span / 12)
                for x in xs:
                    canvas.put(x, row, suit, pen)
    elif canvas.look.blocks and (card.rank != ACE or area.height > MEDIUM.height):
        rows = min(PORTRAIT.height, area.height - 2)
        draw_portrait(canvas, middle - PORTRAIT.width // 2, centre - rows // 2, rows, card, pen)
    else:
        canvas.frame(Region(middle - 2, centre - 1, 5, 3), pen._replace(style=""))
        canvas.put(middle, centre, rank_label(card.rank) if JACK <= card.rank < ACE else suit, pen)
