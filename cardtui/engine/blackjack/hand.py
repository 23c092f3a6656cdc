"""One of the player's hands."""

from dataclasses import dataclass

from cardtui.engine.blackjack.play import Outcome, is_charlie, is_natural, outcome
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally, value
from cardtui.engine.cards import Cards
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

    def name(self, rules: BlackjackRules) -> str:
        return (
            f"Charlie {self.tally.total}" if is_charlie(rules, self.tally) else hand_name(rules, self.tally)
        )

    def outcome(self, rules: BlackjackRules, dealer: Tally) -> Outcome:
        return Outcome.SURRENDER if self.surrendered else outcome(rules, self.tally, dealer)
