"""The interface that every game has: legal moves, apply, view."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from cardtui.engine.cards import Card, Cards
from cardtui.engine.errors import IllegalMove
from cardtui.engine.money import CHIP, Cents, dollars
from cardtui.engine.moves import NO_BETS, Bets, Move
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import Result, Settlement
from cardtui.engine.shoe import Shoe
from cardtui.engine.wagers import NO_WAGERS, Action, Wagers


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    """What the player can see. It holds no face-down card and no order of the shoe."""

    rules: Rules
    bank: Cents
    wagers: Wagers
    bets: Bets
    """Those of the box in play, or else of the player's first."""
    in_round: bool
    moves: tuple[Move, ...]
    staked: Cents
    legal: tuple[Move, ...]
    settlement: Settlement | None

    @abstractmethod
    def winning_cards(self, result: Result) -> Cards:
        """The cards that won one of the settlement's results; none for a loss or a push."""


@dataclass(frozen=True, kw_only=True)
class Snapshot(ABC):
    """A table at one moment. A finished round stays on it until the next deal."""

    MOVES: ClassVar[tuple[Move, ...]]

    rules: Rules
    bank: Cents
    shoe: Shoe
    opening: Shoe | None = None
    """The shoe as this round began. With the wagers and the moves it rebuilds the round."""
    wagers: Wagers = NO_WAGERS
    moves: tuple[Move, ...] = ()
    """The player's own."""
    banks: tuple[Cents, ...] = ()
    """The bank before the deal, then before each move."""
    in_round: bool = False
    staked: Cents = 0
    """Chips on the table. They have left the bank."""
    settlement: Settlement | None = None

    @property
    def bets(self) -> Bets:
        return next(iter(self.wagers.boxes), NO_BETS)

    @property
    def legal(self) -> tuple[Move, ...]:
        return tuple(move for move in self.MOVES if not self.refusal(move))

    @property
    def broke(self) -> bool:
        """The bank cannot cover the smallest round here, or the rest of the one in progress."""
        if self.in_round:
            return self.bank < self.rules.cover(self.wagers) - self.staked
        return self.bank < self.rules.cover(Bets(self.rules.min_bet))

    def refusal(self, move: Action) -> str | None:
        """Why the move is not allowed now, or None if it is. Legality is stated here alone."""
        if isinstance(move, Bets | Wagers):
            return "Finish this round first." if self.in_round else self.rules.refusal(move, self.bank)
        if move not in self.MOVES:
            return f"It is not a move in {self.rules.game}."
        if not self.in_round:
            return "The round is over." if self.settlement else "No cards are dealt yet."
        if fault := self._fault(move):
            return fault
        if (price := self.price(move)) > self.bank:
            return f"It needs {dollars(price)}, and the bank holds {dollars(self.bank)}."
        return None

    def steps(self, move: Action) -> tuple[Self, ...]:
        """The table after each card that the move deals or turns. The last is the move's result."""
        refusal = self.refusal(move)
        if isinstance(move, Bets | Wagers):
            if refusal:
                raise IllegalMove(refusal)
            return tuple(self._cleared_for(Wagers.of(move))._deal())
        if refusal:
            raise IllegalMove(f"Cannot {move}. {refusal}")
        move = Move(move)
        chosen = replace(self, moves=(*self.moves, move), banks=(*self.banks, self.bank))
        return tuple(chosen._stake(self.price(move))._play(move))

    def apply(self, move: Action) -> Self:
        """The snapshot after the move, or IllegalMove."""
        return self.steps(move)[-1]

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def price(self, move: Move) -> Cents:
        """The chips that the move adds to the table."""

    @abstractmethod
    def _fault(self, move: Move) -> str | None: ...

    @abstractmethod
    def _deal(self) -> Iterator[Self]: ...

    @abstractmethod
    def _play(self, move: Move) -> Iterator[Self]: ...

    def _shared_view(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in View.__dataclass_fields__}

    def _cleared_for(self, wagers: Wagers) -> Self:
        shoe = self.shoe.for_next_round(self.rules.cut_before(wagers))
        cleared = type(self)(rules=self.rules, bank=self.bank, shoe=shoe)
        opened = replace(cleared, opening=shoe, wagers=wagers, banks=(self.bank,), in_round=True)
        return opened._stake(wagers.total * CHIP)

    def _stake(self, cents: Cents) -> Self:
        return replace(self, bank=self.bank - cents, staked=self.staked + cents)

    def _draw_to(self, place: str) -> Generator[Self, None, Self]:
        """Deal a card to the field named `place`, as one step."""
        card, shoe = self.shoe.draw()
        held: tuple[Card, ...] = getattr(self, place)
        changes: dict[str, Any] = {place: (*held, card)}
        yield (after := replace(self, shoe=shoe, **changes))
        return after

    def _settle(self, settlement: Settlement) -> Self:
        bank = self.bank + self.staked + settlement.net
        return replace(self, bank=bank, staked=0, in_round=False, settlement=settlement)
