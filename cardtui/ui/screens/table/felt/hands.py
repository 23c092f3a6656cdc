"""Hands in a row: the largest cards that fit, each hand with its caption beneath."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from cardtui.engine.cards import Card
from cardtui.ui.art.cards import MINI, SMALL, TILE, CardArt, CardPlace, Tone
from cardtui.ui.art.felt import off_centre
from cardtui.ui.art.print import Print, Spans, first_that_fits, width_of
from cardtui.ui.screens.table.felt.plan import share_out
from cardtui.ui.widgets.board import Placed, Scene
from cardtui.ui.widgets.fan import Fan, fans, slips
from cardtui.ui.widgets.piece import Clickable
from cardtui.ui.widgets.playing_card import PlayingCard

CARDS_LAYER = 2
_RANK_ONLY = Size(2, 1)
_ROOM_FOR_A_CAPTION = 13


class LaidCard(NamedTuple):
    key: Hashable
    card: Card | None
    tone: Tone = Tone.PLAIN
    click: Clickable | None = None


class LaidHand(NamedTuple):
    key: Hashable
    cards: tuple[LaidCard, ...]
    captions: tuple[Spans, ...] = ()
    """The longest first."""
    places: int = 0
    """Room is kept for this many cards."""
    in_play: bool = False
    """It keeps its large cards when the others must shrink."""
    click: Clickable | None = None
    """On the caption."""


class Dealing(NamedTuple):
    """Where cards come from, and where they go."""

    shoe: Offset
    tray: Offset


def lay_hands(
    boxes: Sequence[Sequence[LaidHand]], area: Region, largest: Size, dealing: Dealing, *, sag: int = 0
) -> Scene:
    """Boxes from left to right. With `sag`, the row curves down by so much towards its middle."""
    hands = [hand for box in boxes for hand in box]
    for chosen, rest in _choices(largest, area.height - sag):
        needs = {hand.key: _need(hand, chosen if hand.in_play else rest, len(hands)) for hand in hands}
        if sum(needs.values()) <= area.width:
            break
    scene: Scene = {}
    box_needs = [sum(needs[hand.key] for hand in box) for box in boxes]
    for box, column in zip(boxes, share_out(box_needs, area, area.width), strict=True):
        lift = round(sag * min(1, (1.15 * off_centre(column.center[0] - area.x, area.width)) ** 2))
        widest = max(needs[hand.key] for hand in box) + max(largest.width * 2, _ROOM_FOR_A_CAPTION)
        for hand, slot in zip(box, share_out([needs[hand.key] for hand in box], column, widest), strict=True):
            fan = chosen if hand.in_play else rest
            _lay_hand(scene, hand, fan, slot.translate((0, -lift)), dealing)
    return scene


def _choices(largest: Size, rows: int) -> Iterator[tuple[Fan, Fan]]:
    """The fans for the hand in play and for the rest, the roomiest first."""
    smallest = SMALL if largest.height > SMALL.height else TILE if largest.height < SMALL.height else largest
    ordinary = fans(largest, smallest)
    yield from ((fan, fan) for fan in ordinary)
    tightest = ordinary[-1]
    if tightest.card.height > MINI.height:
        yield tightest, fans(MINI, MINI)[-1]
    yield tightest, slips(rows)
    yield slips(rows), slips(rows)
    narrowest = Fan(_RANK_ONLY, _RANK_ONLY.width + 1, rows)
    yield narrowest, narrowest


def _need(hand: LaidHand, fan: Fan, hands: int) -> int:
    """Spread cards need a wider gap, or the hands would run together."""
    gap = 0 if hands == 1 else 1 if fan.card.height < SMALL.height else 2 if fan.overlaps else 5
    shortest = width_of(hand.captions[-1]) if hand.captions else 0
    return max(fan.width(max(len(hand.cards), hand.places)), shortest) + gap


def _lay_hand(scene: Scene, hand: LaidHand, fan: Fan, slot: Region, dealing: Dealing) -> None:
    count = max(len(hand.cards), hand.places)
    height = fan.card.height * min(fan.rows, max(count, 1))
    corner = Offset(slot.x + (slot.width - fan.width(count)) // 2, slot.bottom - height)
    if fan.card.height >= MINI.height:
        for place in range(len(hand.cards), hand.places):
            scene[hand.key, "place", place] = Placed(
                CardPlace(fan.overlaps and place > 0),
                fan.region(corner, place),
                click=hand.click,
                layer=1,
                waits=True,
            )
    shoe = Offset(min(dealing.shoe.x, dealing.shoe.x + SMALL.width - fan.card.width), dealing.shoe.y)
    for place, laid in enumerate(hand.cards):
        art = CardArt(laid.card, laid.tone, fanned=fan.overlaps and count > 1)
        region = fan.region(corner, place)
        scene[laid.key] = Placed(art, region, PlayingCard, laid.click, CARDS_LAYER, shoe, dealing.tray)
    if caption := first_that_fits(hand.captions, slot.width - 1) or first_that_fits(
        hand.captions, slot.width
    ):
        region = Region(slot.x + (slot.width - width_of(caption)) // 2, slot.bottom, width_of(caption), 1)
        scene[hand.key, "caption"] = Placed(Print((caption,)), region, click=hand.click, layer=1, waits=True)
