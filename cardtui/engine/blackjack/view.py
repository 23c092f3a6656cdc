"""A blackjack table as the player sees it."""

from dataclasses import dataclass

from cardtui.engine.blackjack.hand import Hand
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Counts, full_shoe, value
from cardtui.engine.cards import Cards
from cardtui.engine.money import Cents
from cardtui.engine.settlement import Result
from cardtui.engine.snapshot import View


@dataclass(frozen=True, kw_only=True)
class BlackjackView(View):
    rules: BlackjackRules
    hands: tuple[Hand, ...]
    active: int
    """The index of the hand in play; past the last once all are closed."""
    dealer: Cards
    """The dealer's face-up cards."""
    hole_down: bool
    offering_insurance: bool
    insurance: Cents
    sides: tuple[Result, ...]
    unseen: Counts
    """The shoe and a face-down hole card, together."""
    discards: int
    shuffled: bool
    """The shoe was shuffled for this round, or during it."""
    shuffle_due: bool

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def up(self) -> int:
        return value(self.dealer[0])

    @property
    def next_shoe(self) -> Counts:
        """What the next round will be dealt from."""
        return full_shoe(self.rules.decks) if self.shuffle_due else self.unseen
