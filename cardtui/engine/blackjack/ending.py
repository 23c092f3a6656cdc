"""How a hand can end."""

from enum import Enum
from typing import NamedTuple

from cardtui.engine.blackjack.tally import Tally

BUST = 22
"""Stands for every total over 21."""


class Outcome(Enum):
    BLACKJACK = "blackjack"
    CHARLIE = "Charlie"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Closed(NamedTuple):
    """A hand that takes no more cards."""

    tally: Tally
    doubled: bool = False
    surrendered: bool = False


class Ending(NamedTuple):
    """All that a perk may know of a settled hand. The odds and the simulator tell no more apart."""

    outcome: Outcome
    doubled: bool
    total: int = BUST
    soft: bool = False
    cards: int = 0
    """Counted up to the rules' `cards_counted`. Of a bust, only whether it was doubled is known."""
    split: bool = False
    dealer: int = 0
    """The dealer's total or BUST, where the hand waited for it."""

    @property
    def won(self) -> bool:
        return self.outcome in (Outcome.BLACKJACK, Outcome.CHARLIE, Outcome.WIN)
