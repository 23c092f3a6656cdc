"""A row of hands: cards spread or fanned to fit, each hand with its caption."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from cardtui.engine.cards import Card
from cardtui.ui.art.cards import HUGE, LARGE, MEDIUM, SMALL, card_size, draw_card, draw_place, draw_tile
from cardtui.ui.canvas import Canvas, Span, span_width
from cardtui.ui.widgets.painted import Painted

_CORNER = 3
"""The columns that show a small card's rank and suit. Larger ones have them side by side."""
_GAP = 2


class Shown(NamedTuple):
    cards: tuple[Card | None, ...]
    """None is face down."""
    caption: tuple[Span, ...] = ()
    dull: bool = False
    places: int = 0
    """Room is kept for this many cards."""


class Scene(NamedTuple):
    hands: Sequence[Shown]
    before: Sequence[Shown] = ()
    progress: float = 1
    """How far the cards have moved on from `before`."""


class Hands(Painted):
    def __init__(self, scene: Callable[[], Scene], *, caption_above: bool = False) -> None:
        super().__init__(ground="felt")
        self._scene, self._above = scene, caption_above

    def paint(self, canvas: Canvas) -> None:
        draw_hands(canvas, self._scene(), card_size(self.app.size), caption_above=self._above)


def draw_hands(
    canvas: Canvas, scene: Scene, largest: Size, *, caption_above: bool = False, band: Region | None = None
) -> None:
    """Centred in the rows of `band`, or of the canvas."""
    band = band or Region(0, 0, canvas.width, canvas.height)
    hands, before, progress = scene
    size, lefts, step = _arrange(hands, canvas.width, largest)
    captioned = any(hand.caption or hand.places for hand in hands)
    spare = band.height - size.height - captioned
    gap = int(captioned and spare >= 3)
    top = band.y + (spare - gap + caption_above) // 2 + caption_above * (1 + gap)
    caption_row = top - 1 - gap if caption_above else top + size.height + gap
    if not step:
        _draw_as_tiles(canvas, hands, Region(0, top, canvas.width, size.height), caption_row)
        return
    moving = progress < 1 and len(before) == len(hands)
    old_size, old_lefts, old_step = _arrange(before, canvas.width, largest) if moving else (size, lefts, step)
    if not moving or old_size != size or not old_step:
        before, old_lefts, old_step, progress = hands, lefts, step, 1
    eased = 1 - (1 - progress) ** 3
    for hand, old, left, old_left in zip(hands, before, lefts, old_lefts, strict=True):
        for place in range(len(old.cards), hand.places) if step > size.width else ():
            draw_place(canvas, Region(left + place * step, top, *size))
        for place, card in enumerate(hand.cards):
            known = place < len(old.cards)
            # A new card comes from the shoe, which is up and to the right.
            x, y = (old_left + place * old_step, top) if known else (canvas.width, top * caption_above - 1)
            area = Region(round(x + (left + place * step - x) * eased), round(y + (top - y) * eased), *size)
            if known and old.cards[place] != card:
                area = area.shrink(
                    (0, inset := round((size.width // 2) * (1 - abs(2 * progress - 1))), 0, inset)
                )
                card = card if progress > 0.5 else None
            draw_card(canvas, area, card, dull=hand.dull, over=place > 0 and step <= size.width)
        canvas.centre(caption_row, *old.caption, at=left + _width(hand, size, step) // 2)


def _width(hand: Shown, size: Size, step: int) -> int:
    return size.width + step * (max(len(hand.cards), hand.places, 1) - 1)


def _arrange(hands: Sequence[Shown], room: int, largest: Size) -> tuple[Size, list[int], int]:
    """The card size, each hand's left edge, and the step from card to card. A step of 0 means none fits."""
    for size in (each for each in (HUGE, LARGE, MEDIUM, SMALL) if each.height <= largest.height):
        for step in (
            size.width + 1 + (size is HUGE),
            *range(size.width * 3 // 4 - (size is SMALL), _CORNER - 1 + 2 * (size is not SMALL), -1),
        ):
            cards = [_width(hand, size, step) for hand in hands]
            widths = [max(width, span_width(hand.caption)) for width, hand in zip(cards, hands, strict=True)]
            spare = room - sum(widths)
            # Spread cards need wider gaps, or the hands would run together.
            if spare >= (len(hands) - 1) * (3 * _GAP if step > size.width else _GAP) + 2 * (len(hands) > 1):
                gap = min(
                    size.width + 2, spare // (len(hands) + 1) + 1, (spare - 2) // max(len(hands) - 1, 1)
                )
                x, lefts = (spare - gap * (len(hands) - 1)) // 2, []
                for width, own in zip(widths, cards, strict=True):
                    lefts.append(x + (width - own) // 2)
                    x += width + gap
                return size, lefts, step
    return largest, [], 0


def _draw_as_tiles(canvas: Canvas, hands: Sequence[Shown], area: Region, caption_row: int) -> None:
    share = area.width // len(hands)
    for number, hand in enumerate(hands):
        left = x = number * share + 1
        y = area.y
        for card in hand.cards:
            if x + (len(card.pretty) + 1 if card else 3) > left + share - 1:
                x, y = left, y + 1
            x = draw_tile(canvas, x, y, card, dull=hand.dull)
        canvas.centre(caption_row, *hand.caption, at=left + share // 2 - 1)
