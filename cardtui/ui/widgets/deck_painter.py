"""Paints whole decks ahead of need, between keys. Painting new cards was a tenth of a key's time."""

from itertools import product

from textual.geometry import Size

from cardtui.engine.cards import DECK
from cardtui.ui.art.cards import CardArt, Tone
from cardtui.ui.widgets.board import Board, Scene

_PAUSE_S = 0.01


class DeckPainter:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._known: set[tuple[Size, bool]] = set()
        self._waiting: list[tuple[CardArt, Size]] = []

    def notice(self, scene: Scene) -> None:
        """Cards that lie in a new way call for a deck like them."""
        ways = {
            (each.region.size, each.art.fanned) for each in scene.values() if isinstance(each.art, CardArt)
        }
        idle = not self._waiting
        for (size, fanned), tone, card in product(ways - self._known, (Tone.DULL, Tone.PLAIN), DECK):
            self._waiting.append((CardArt(card, tone, fanned), size))
        self._known |= ways
        if idle and self._waiting:
            self._board.set_timer(_PAUSE_S, self._paint_one)

    def _paint_one(self) -> None:
        art, size = self._waiting.pop()
        if piece := next(iter(self._board.pieces.values()), None):
            piece.prepare(art, size)
        if self._waiting:
            self._board.set_timer(_PAUSE_S, self._paint_one)
