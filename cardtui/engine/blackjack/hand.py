"""One of the player's hands."""

from dataclasses import dataclass, replace

from cardtui.engine.blackjack.ending import Closed, Outcome
from cardtui.engine.blackjack.payouts import closed_outcome
from cardtui.engine.blackjack.play import is_charlie, is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally, value
from cardtui.engine.cards import Card, Cards
from cardtui.engine.money import Cents


def tally(cards: Cards, *, split: bool = False) -> Tally:
    return Tally.of(map(value, cards), value(cards[0]) if split else 0)


def hand_name(rules: BlackjackRules, hand: Tally) -> str:
    """As in "soft 18", "blackjack" and "bust 25"."""
    if hand.bust:
        return f"bust {hand.total}"
    if is_natural(rules, hand):
        return "blackjack"
    return str(hand)


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards
    stake: Cents
    split: bool = False
    doubled: bool = False
    surrendered: bool = False

    @property
    def tally(self) -> Tally:
        return tally(self.cards, split=self.split)

    @property
    def closed(self) -> Closed:
        return Closed(self.tally, self.doubled, self.surrendered)

    def with_card(self, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards, card))

    def name(self, rules: BlackjackRules) -> str:
        return (
            f"Charlie {self.tally.total}" if is_charlie(rules, self.tally) else hand_name(rules, self.tally)
        )

    def outcome(self, rules: BlackjackRules, dealer: Tally) -> Outcome:
        return closed_outcome(rules, self.closed, dealer)
