"""What opens a round: the player's bets on each box, and who else is playing."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Bets, Move, Spot

FIRST_BASE, THIRD_BASE = 1, 7


class Policy(Protocol):
    """How a computer player decides, from its own hand and the up card. A chart is one."""

    def move(self, hand: Tally, up: int, legal: Collection[Move]) -> Move: ...


@dataclass(frozen=True, slots=True)
class Wagers:
    """Applying them to a snapshot deals. With no boxes the player sits the round out."""

    boxes: tuple[Bets, ...] = ()
    seat: int = THIRD_BASE
    """The player's place in the playing order. Any seat past the other players is the last."""
    others: Policy | None = None

    @classmethod
    def of(cls, opening: "Bets | Wagers") -> "Wagers":
        return opening if isinstance(opening, Wagers) else cls((opening,))

    @property
    def placed(self) -> dict[Spot, int]:
        """The chips on each spot, over all boxes."""
        chips: dict[Spot, int] = {}
        for bets in self.boxes:
            for spot, amount in bets.placed.items():
                chips[spot] = chips.get(spot, 0) + amount
        return chips

    @property
    def total(self) -> int:
        return sum(bets.total for bets in self.boxes)


NO_WAGERS = Wagers()
Action = Move | Bets | Wagers
"""Anything that can be applied to a snapshot. Bets alone are one box."""
