"""Playing cards, from a slip of one row to a card thirteen rows high."""

from dataclasses import dataclass
from enum import Enum, auto

from textual.geometry import Region, Size

from cardtui.engine.cards import ACE, CLUBS, DIAMONDS, JACK, SUIT_SYMBOLS, TEN, Card, rank_label
from cardtui.ui.art import lettering
from cardtui.ui.art.backs import paint_weave
from cardtui.ui.art.courts import paint_portrait
from cardtui.ui.art.picture import DOTTED_FRAME, DOUBLE_FRAME, ROUND_FRAME, Pen, Picture
from cardtui.ui.art.pips import LARGE_PIPS, MEDIUM_PIPS, SMALL_PIPS
from cardtui.ui.styles.look import Look

SLIP, TILE, MINI = Size(3, 1), Size(3, 2), Size(5, 3)
SMALL, MEDIUM, LARGE, HUGE = Size(7, 5), Size(11, 7), Size(13, 9), Size(19, 13)
CARD_SIZES = (HUGE, LARGE, MEDIUM, SMALL, MINI, TILE)
CORNERS = {HUGE: 10, LARGE: 7, MEDIUM: 4, SMALL: 3, MINI: 3, TILE: 3}
"""The columns of a card that must stay in sight for its rank and suit to be read."""
_LIT_PAPER, _POINTED_PAPER = "#ffe48a", "#dcefff"

# Where the pips stand, in twelfths of the card's height: in both side columns, and in the middle one.
_PIP_PLACES = {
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


class Tone(Enum):
    PLAIN = auto()
    DULL = auto()
    """Out of play."""
    LIT = auto()
    """It won a bet."""
    POINTED = auto()
    """Under the pointer."""


@dataclass(frozen=True)
class CardArt:
    card: Card | None
    """None is face down."""
    tone: Tone = Tone.PLAIN
    fanned: bool = False
    """Its neighbours overlap it, so it needs an edge, and its rank in the corner."""
    edge_on: bool = False
    """It is turning, so only its paper shows."""

    def paint(self, picture: Picture) -> None:
        look = picture.look
        pen = Pen(ink(look, self.card), _paper(look, self.tone), "bold")
        picture.fill(picture.area, pen)
        framed = look.outline and picture.height >= MINI.height and picture.width > 1
        if framed:
            border = Pen(pen.colour, style="dim" if self.tone is Tone.DULL else "")
            picture.frame(picture.area, border, ROUND_FRAME if self.tone is not Tone.LIT else DOUBLE_FRAME)
        elif self.fanned or (look.outline and picture.height > 1):
            picture.fill(Region(0, 0, 1, picture.height), Pen(look.colours.edge), "▏")
        if self.card is None:
            _paint_back(picture, pen)
        elif self.edge_on:
            return
        elif picture.height == SMALL.height and look.blocks and not self.fanned:
            _paint_bold(picture, self.card, pen)
        else:
            _paint_face(picture, self.card, pen)


@dataclass(frozen=True)
class CardPlace:
    """The mark on the felt where a card will go."""

    fanned: bool = False

    def paint(self, picture: Picture) -> None:
        colours = picture.look.colours
        if colours.shade == colours.felt:
            picture.frame(picture.area, Pen(colours.print, style="dim"), DOTTED_FRAME)
        else:
            picture.fill(picture.area, Pen(colours.print, colours.shade))
            if self.fanned and picture.look.blocks:
                picture.fill(Region(0, 0, 1, picture.height), Pen(colours.felt), "▎")


def ink(look: Look, card: Card | None) -> str:
    colours = look.colours
    if card and look.four_colour and card.suit in (DIAMONDS, CLUBS):
        return colours.blue if card.suit == DIAMONDS else colours.green
    return colours.red if card and card.red else colours.ink


def _paper(look: Look, tone: Tone) -> str:
    colours = look.colours
    full_colour = colours.paper.startswith("#")
    return {
        Tone.PLAIN: colours.paper,
        Tone.DULL: colours.dull_paper,
        Tone.LIT: _LIT_PAPER if full_colour else colours.gold,
        Tone.POINTED: _POINTED_PAPER if full_colour else colours.second_line,
    }[tone]


def _paint_back(picture: Picture, paper: Pen) -> None:
    if picture.height < MINI.height:
        paint_weave(picture, picture.area)
        return
    inside = picture.area.shrink((1, 1, 1, 1))
    ground = paint_weave(picture, inside)
    if picture.look.blocks and inside:
        border = Pen(ground, paper.ground)
        picture.frame(picture.area, border, "▗▄▖▐▝▘")
        picture.write(1, inside.bottom, "▀" * inside.width, border)
        picture.fill(Region(inside.right, 1, 1, inside.height), border, "▌")


def _paint_face(picture: Picture, card: Card, pen: Pen) -> None:
    rank, suit, look = rank_label(card.rank), SUIT_SYMBOLS[card.suit], picture.look
    width, height = picture.width, picture.height
    if height == SLIP.height:
        picture.write(0, 0, rank + suit, pen._replace(style="bold reverse") if look.outline else pen)
    elif height <= SMALL.height:
        top = 1 if look.outline and height == SMALL.height else 0
        picture.write(1, top, rank, pen)
        picture.write(1, top + 1, suit, pen)
        if height == SMALL.height:
            picture.write(width - 1 - len(rank), height - 1 - top, rank, pen)
        if height >= MINI.height and not look.outline:
            picture.write(width - 2, height - 2 if height == SMALL.height else height - 1, suit, pen)
    elif height >= LARGE.height and look.blocks:
        _paint_large(picture, card, pen)
    else:
        _paint_middle(picture, card, pen)
        picture.write(1, 0, card.pretty, pen)
        picture.write(width - 1 - len(card.pretty), height - 1, card.pretty, pen)


def _paint_bold(picture: Picture, card: Card, pen: Pen) -> None:
    """A small card in full view, with its rank as large as it goes."""
    rank = lettering.SHORT.render(rank_label(card.rank), lowered=True)
    picture.stamp((picture.width + 1 - len(rank[0])) // 2, 1, rank, pen._replace(style=""))
    picture.write(1, 0, card.pretty, pen)
    picture.write(picture.width - 2, picture.height - 1, SUIT_SYMBOLS[card.suit], pen)


def _paint_large(picture: Picture, card: Card, pen: Pen) -> None:
    """A large rank beside a large pip or a portrait. A fanned card still shows its left side."""
    huge, court, plain = picture.height >= HUGE.height, JACK <= card.rank < ACE, pen._replace(style="")
    margin, font = 1, lettering.SHORT
    if huge:
        margin, font = 2, lettering.NARROW if TEN <= card.rank < ACE else lettering.TALL
    picture.stamp(margin, 0, font.render(rank_label(card.rank), lowered=True), plain)
    picture.write(1, picture.height - 1, card.pretty, pen)
    if not court:
        pip = (LARGE_PIPS if huge else MEDIUM_PIPS)[card.suit]
        picture.stamp(picture.width - margin - len(pip[0]), picture.height - 1 - len(pip), pip, plain)
    elif huge:
        picture.stamp(1, 5, SMALL_PIPS[card.suit], plain)
        paint_portrait(picture, 7, 2, card.rank, plain, rows=10)
    else:
        picture.write(2, 3, SUIT_SYMBOLS[card.suit], pen)
        paint_portrait(picture, 5, 1, card.rank, plain, rows=7)


def _paint_middle(picture: Picture, card: Card, pen: Pen) -> None:
    suit, middle, centre = SUIT_SYMBOLS[card.suit], picture.width // 2, picture.height // 2
    if card.rank in _PIP_PLACES:
        sides, column = _PIP_PLACES[card.rank]
        margin = 2 if picture.height >= HUGE.height else 1
        reach, span = (picture.width - 3) // 4, picture.height - 1 - 2 * margin
        for columns, places in (((middle - reach, middle + reach), sides), ((middle,), column)):
            for place in places:
                # Measured from the centre, so that rounding keeps the card symmetrical.
                row = centre + round((place - 6) * span / 12)
                for x in columns:
                    picture.write(x, row, suit, pen)
    elif not picture.look.blocks:
        picture.frame(Region(middle - 2, centre - 1, 5, 3), pen._replace(style=""))
        picture.write(middle, centre, suit if card.rank == ACE else rank_label(card.rank), pen)
    elif card.rank == ACE:
        picture.stamp(middle - 2, centre - 1, SMALL_PIPS[card.suit], pen._replace(style=""))
    else:
        paint_portrait(picture, middle - 3, 1, card.rank, pen._replace(style=""), rows=picture.height - 2)
