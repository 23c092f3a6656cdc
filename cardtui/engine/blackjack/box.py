"""A betting box, and the offers that go round the boxes before play."""

from dataclasses import dataclass
from enum import Enum

from cardtui.engine.blackjack.hand import Hand
from cardtui.engine.cards import Cards
from cardtui.engine.money import Cents
from cardtui.engine.moves import Bets, Move
from cardtui.engine.settlement import Result


class Offer(Enum):
    """The value is the moves that answer it."""

    SURRENDER = (Move.SURRENDER, Move.DECLINE)
    INSURANCE = (Move.INSURE, Move.DECLINE)


@dataclass(frozen=True, slots=True)
class Box:
    bets: Bets
    hands: tuple[Hand, ...]
    number: int | None
    """Its place among the player's own boxes, from 0. A computer player's has none."""
    first_two: Cards = ()
    """The cards of the deal, which a split takes apart."""
    insurance: Cents = 0
    sides: tuple[Result, ...] = ()
    """The side bets' results, which the deal decides."""
    results: tuple[Result, ...] = ()
    """Every bet's result, once the round is settled."""

    @property
    def own(self) -> bool:
        return self.number is not None


def box_in_focus(boxes: tuple[Box, ...], turn: int) -> Box | None:
    """The box whose turn it is; once all have played, the player's first."""
    if turn < len(boxes):
        return boxes[turn]
    return next((box for box in boxes if box.own), None)
