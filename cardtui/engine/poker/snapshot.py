"""The order of events in a round of three-card poker."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Move, Spot
from cardtui.engine.poker import six_card
from cardtui.engine.poker.ranking import Category, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.settle import settle
from cardtui.engine.settlement import Result
from cardtui.engine.snapshot import Snapshot, View

HAND_SIZE = 3


@dataclass(frozen=True, kw_only=True)
class PokerView(View):
    rules: PokerRules
    player: Cards
    dealer: Cards
    """The dealer's face-up cards."""
    face_down: int

    def winning_cards(self, result: Result) -> Cards:
        if result.net <= 0:
            return ()
        if result.spot is Spot.SIX_CARD_BONUS:
            return six_card.winning_cards(self.player + self.dealer)
        hand = strength(self.player)
        if result.spot is Spot.PAIR_PLUS and hand.category is Category.PAIR:
            return tuple(card for card in self.player if card.rank == hand.ranks[0])
        return self.player


@dataclass(frozen=True, kw_only=True)
class PokerSnapshot(Snapshot):
    MOVES = (Move.PLAY, Move.FOLD)

    rules: PokerRules
    player: Cards = ()
    dealer: Cards = ()
    turned: int = 0
    """How many of the dealer's cards are face up."""

    def view(self) -> PokerView:
        return PokerView(
            **self._shared_view(),
            player=self.player,
            dealer=self.dealer[: self.turned],
            face_down=len(self.dealer) - self.turned,
        )

    def price(self, move: Move) -> Cents:
        return self.bets.main * CHIP if move == Move.PLAY else 0

    def _fault(self, move: Move) -> str | None:
        return None

    def _deal(self) -> Iterator[Self]:
        yield (table := self)
        for place in ("player",) * HAND_SIZE + ("dealer",) * HAND_SIZE:
            table = yield from table._draw_to(place)
        if not self.bets.main:
            yield from table._finish()

    def _play(self, move: Move) -> Iterator[Self]:
        return self._finish()

    def _finish(self) -> Iterator[Self]:
        for turned in range(1, HAND_SIZE + 1):
            yield (table := replace(self, turned=turned))
        yield table._settle(
            settle(self.rules, self.bets, self.player, self.dealer, folded=Move.FOLD in self.moves)
        )
