"""A hand of cards, for pages other than the table."""

from collections.abc import Collection, Sequence
from typing import Any

from textual.geometry import Offset, Size

from cardtui.engine.cards import Card
from cardtui.ui.art.cards import HUGE, TILE, CardArt, Tone
from cardtui.ui.widgets.board import Board, Placed, Scene
from cardtui.ui.widgets.fan import fans, slips
from cardtui.ui.widgets.playing_card import PlayingCard


class Hand(Board):
    """Give it room in TCSS. It centres the largest cards that fit, and fans them when it must."""

    DEFAULT_CSS = "Hand { width: 1fr; height: 1fr; }"

    def __init__(self, cards: Sequence[Card | None] = (), *, largest: Size = HUGE, **options: Any) -> None:
        super().__init__(**options)
        self.cards, self.largest = tuple(cards), largest
        self._dull = False
        self._lit: Collection[Card] = ()

    def show(self, cards: Sequence[Card | None], *, dull: bool = False, lit: Collection[Card] = ()) -> None:
        """None is a card face down."""
        self.cards, self._dull, self._lit = tuple(cards), dull, lit
        self._lay_out()

    def on_resize(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        if not self.is_mounted or not self.size:
            return
        room, count = self.size, len(self.cards)
        fitting = (
            fan
            for fan in fans(self.largest, TILE)
            if fan.height <= room.height and fan.width(count) <= room.width
        )
        fan = next(fitting, slips(room.height))
        corner = Offset((room.width - fan.width(count)) // 2, (room.height - fan.height) // 2)
        scene: Scene = {}
        for place, card in enumerate(self.cards):
            tone = Tone.LIT if card in self._lit else Tone.DULL if self._dull else Tone.PLAIN
            art = CardArt(card, tone, fanned=fan.overlaps)
            scene[place] = Placed(art, fan.region(corner, place), PlayingCard)
        self.place(scene)
