"""Words on the felt."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from cardtui.ui.art.picture import Pen, Picture
from cardtui.ui.styles.look import Look


class Ink(Enum):
    """What words are for. Without colour, weight and reverse video tell them apart."""

    PRINT = auto()
    CHALK = auto()
    GOLD = auto()
    GOOD = auto()
    BAD = auto()
    LIT = auto()
    WON = auto()
    LOST = auto()
    LEVEL = auto()


Span = tuple[str, Ink]
Spans = tuple[Span, ...]


@lru_cache(16)
def pens(look: Look) -> dict[Ink, Pen]:
    colours = look.colours
    pill = "bold reverse" if look.outline else "bold"
    return {
        Ink.PRINT: Pen(colours.print),
        Ink.CHALK: Pen(colours.chalk, style="bold"),
        Ink.GOLD: Pen(colours.felt_gold, style="bold"),
        Ink.GOOD: Pen(colours.felt_good, style="bold"),
        Ink.BAD: Pen(colours.felt_bad),
        Ink.LIT: Pen(colours.ink, colours.gold, pill),
        Ink.WON: Pen(colours.ink, colours.gold, pill),
        Ink.LOST: Pen(colours.felt_bad, colours.shade),
        Ink.LEVEL: Pen(colours.chalk, colours.shade),
    }


def width_of(spans: Spans) -> int:
    return sum(len(text) for text, _ in spans)


def first_that_fits(choices: tuple[Spans, ...], room: int) -> Spans:
    """Of several wordings, the longest first. Words are left out, and never cut."""
    return next((spans for spans in choices if width_of(spans) <= room), ())


def write_spans(picture: Picture, y: int, spans: Spans, x: int | None = None) -> None:
    """Centred, unless `x` is given."""
    x = (picture.width - width_of(spans)) // 2 if x is None else x
    inks = pens(picture.look)
    for text, ink in spans:
        x = picture.write(x, y, text, inks[ink])


@dataclass(frozen=True)
class Print:
    lines: tuple[Spans, ...]
    centred: bool = True

    def paint(self, picture: Picture) -> None:
        for y, spans in enumerate(self.lines):
            write_spans(picture, y, spans, None if self.centred else 0)
