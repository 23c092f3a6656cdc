"""The pens that the screens draw with, by role. Without colour, reverse video and weight do its work."""

from typing import NamedTuple

from cardtui.engine.cards import CLUBS, DIAMONDS, Card
from cardtui.engine.moves import Move
from cardtui.storage.settings import Settings
from cardtui.ui.palette import PALETTES, SIXTEEN, SIXTEEN_LIGHT


class Pen(NamedTuple):
    fg: str
    bg: str | None = None
    """None keeps the background that is already there."""
    style: str = ""

    @property
    def bold(self) -> "Pen":
        return Pen(self.fg, self.bg, self.style + " bold")


class Look:
    def __init__(self, settings: Settings, *, no_colour: bool = False, sixteen: bool = False) -> None:
        self.outline = no_colour or settings.theme == "outline"
        self.ascii = settings.ascii
        self.light = settings.theme == "light"
        self.four_colour = settings.four_colour
        self.blocks = not (self.outline or self.ascii)
        """Whether pictures can be made of coloured half blocks."""
        self.ornament = "* * *" if self.ascii else "♠ ♥ ♦ ♣"
        if self.outline:
            p = PALETTES["outline"]
        else:
            p = (SIXTEEN_LIGHT if self.light else SIXTEEN) if sixteen else PALETTES[settings.theme]
        self.palette = p
        self.page, self.panel, self.felt = Pen(p.text, p.page), Pen(p.text, p.panel), Pen(p.chalk, p.felt)
        self.text, self.dim = Pen(p.text), Pen(p.dim)
        self.faint = Pen(p.faint, style="dim" * self.outline)
        self.accent, self.good, self.bad = Pen(p.accent).bold, Pen(p.good), Pen(p.bad)
        self.chalk, self.print, self.felt_gold = Pen(p.chalk).bold, Pen(p.print), Pen(p.felt_gold).bold
        self.lit = self.pill(p.gold)
        self.spotlight = Pen(p.paper, p.ink, "bold" + " reverse" * self.outline)
        self.selected = Pen(p.text, p.raised, "reverse" * self.outline)

    def pill(self, colour: str) -> Pen:
        """Dark lettering on a bright ground."""
        return Pen(self.palette.ink, colour, "bold" + " reverse" * self.outline)

    def money(self, cents: float, *, on_felt: bool = False) -> Pen:
        p = self.palette
        good, level, bad = (p.felt_good, p.chalk, p.felt_bad) if on_felt else (p.good, p.text, p.bad)
        return Pen(good if round(cents) > 0 else bad if round(cents) < 0 else level).bold

    def ink(self, card: Card) -> str:
        p = self.palette
        if self.four_colour and card.suit in (DIAMONDS, CLUBS):
            return p.blue if card.suit == DIAMONDS else p.green
        return p.red if card.red else p.ink

    def move_colour(self, move: Move) -> str:
        p = self.palette
        colours = {Move.STAND: p.coral, Move.FOLD: p.coral, Move.DOUBLE: p.sky, Move.SPLIT: p.violet}
        return (colours | {Move.SURRENDER: p.dull_paper}).get(move, p.mint)

    def css_variables(self) -> dict[str, str]:
        """The colours that the stylesheet needs for stock widgets."""
        colours = {"page": self.palette.page, "dim": self.palette.dim, "faint": self.palette.faint}
        return {
            name: colour if colour.startswith("#") else f"ansi_{colour}" for name, colour in colours.items()
        }
