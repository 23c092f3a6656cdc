"""Paints whole decks ahead of need, between keys. Painting new cards was a tenth of a key's time."""

from itertools import product

from textual.geometry import Size
from textual.timer import Timer

from cardtui.engine.cards import DECK
from cardtui.ui.art.cards import CardArt, Tone
from cardtui.ui.widgets.board import Board, Scene

_PAUSE_S, _AFTER_A_CHANGE_S = 0.003, 0.05


class DeckPainter:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._known: set[tuple[Size, bool]] = set()
        self._timer: Timer | None = None
        self._waiting: list[tuple[CardArt, Size]] = []

    def notice(self, scene: Scene) -> None:
        """Cards that lie in a new way call for a deck like them."""
        ways = {
            (each.region.size, each.art.fanned) for each in scene.values() if isinstance(each.art, CardArt)
        }
        for (size, fanned), tone, card in product(ways - self._known, (Tone.DULL, Tone.PLAIN), DECK):
            self._waiting.append((CardArt(card, tone, fanned), size))
        self._known |= ways
        self._paint_after(_AFTER_A_CHANGE_S)

    def _paint_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._board.set_timer(seconds, self._paint_one) if self._waiting else None

    def _paint_one(self) -> None:
        if self._waiting and (piece := next(iter(self._board.pieces.values()), None)):
            piece.prepare(*self._waiting.pop())
            self._paint_after(_PAUSE_S)
