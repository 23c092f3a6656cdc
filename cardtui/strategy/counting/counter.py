"""All that a counting player knows."""

from collections.abc import Collection
from dataclasses import dataclass

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import Card
from cardtui.strategy.counting.indices import Indices
from cardtui.strategy.counting.ramp import Ramp
from cardtui.strategy.counting.system import System


@dataclass(frozen=True)
class Counter:
    system: System
    indices: Indices
    """An empty list plays by the chart."""
    ramp: Ramp | None = None
    """None leaves the bets to the player."""

    def bet(self, rules: BlackjackRules, count: int, unit: int | None = None) -> int:
        """The ramp's bet in chips, or 0 to sit out. The unit is the table's minimum unless it is given."""
        count = self.system.nearest_count(count, rules)
        return (self.ramp or Ramp()).chips(count, unit or rules.min_bet, rules)

    def next_bet(self, rules: BlackjackRules, seen: Collection[Card], unit: int | None = None) -> int:
        """The bet after these cards. Give none if a shuffle is due."""
        return self.bet(rules, self.system.count(seen, rules), unit)
