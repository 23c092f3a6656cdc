"""One card."""

from dataclasses import replace
from typing import Any

from textual.geometry import Size

from cardtui.engine.cards import Card
from cardtui.ui.art.cards import CardArt, Tone
from cardtui.ui.art.picture import Art
from cardtui.ui.widgets.piece import Piece


class PlayingCard(Piece):
    """It takes the size given, or the one that TCSS or its board sets. A card of None is face down."""

    DEFAULT_CSS = "PlayingCard { width: 7; height: 5; }"

    def __init__(self, card: Card | None = None, size: Size | None = None, **options: Any) -> None:
        super().__init__(CardArt(card), **options)
        if size:
            self.styles.width, self.styles.height = size

    @property
    def card(self) -> Card | None:
        return self.art.card if isinstance(self.art, CardArt) else None

    @card.setter
    def card(self, card: Card | None) -> None:
        self.show(CardArt(card), self.click)

    def shown_art(self) -> Art | None:
        if self.pointed and isinstance(self.art, CardArt):
            return replace(self.art, tone=Tone.POINTED)
        return self.art
