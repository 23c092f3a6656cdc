"""What a player brings to the table, and how they mean to bet it."""

from dataclasses import dataclass

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.rules import HIGHEST_BET, Rules
from cardtui.strategy.counting import Ramp, System, count_text

_CHIPS = (1, 5, 25, 100, 500, 1_000)
_RANGES = {
    "bankroll": ("The bankroll", 1, 10**12),
    "spread": ("The spread", 1, 10_000),
    "rounds_per_hour": ("Rounds an hour", 1, 10_000),
    "hours": ("A trip's hours", 0.1, 10**6),
    "kelly": ("The Kelly fraction", 0.01, 2),
    "chip": ("The chip", 1, HIGHEST_BET),
    "bet": ("The lowest bet", 1, HIGHEST_BET),
}


@dataclass(frozen=True)
class Stakes:
    bankroll: int = 10_000
    spread: float = 12
    """The highest bet as a multiple of the lowest."""
    ramp: Ramp | None = None
    """The player's own, in place of the best."""
    bet: int | None = None
    """The lowest bet, and the unit of a ramp in units. None lets the bankroll set it."""
    sit_out_below: int | None = None
    kelly: float = 1
    """The part of the bankroll that the best bets are sized for."""
    chip: int | None = None
    """The best bets are multiples of it. None takes the largest usual chip that the minimum bet covers."""
    rounds_per_hour: float = 100
    hours: float = 20
    """Of a trip."""
    risk: float = 0.05
    """The risk of ruin to give the bankroll for."""

    def __post_init__(self) -> None:
        for name, (what, lowest, highest) in _RANGES.items():
            number = getattr(self, name)
            if number is not None and not (isinstance(number, int | float) and lowest <= number <= highest):
                raise BadInput(f"{what} must be from {lowest:,} to {highest:,}, not {quoted(number)}.")
        if not 0 < self.risk < 1:
            raise BadInput(f"The risk must be above 0% and below 100%, not {100 * self.risk:g}%.")

    def chip_at(self, rules: Rules) -> int:
        return self.chip or max(chip for chip in _CHIPS if chip <= rules.min_bet)

    def unit_at(self, rules: Rules) -> int:
        """Of the player's own ramp. It is the simulator's too, so that their figures agree."""
        from cardtui.simulator.plan import default_bet  # not needed on the way to a table

        return self.bet or (rules.min_bet if self.ramp and self.ramp.in_chips else default_bet(rules))

    def sits_out(self, count: int) -> bool:
        below = self.sit_out_below is not None and count < self.sit_out_below
        return below or (self.ramp is not None and not self.ramp.units(count))

    def check(self, rules: BlackjackRules, system: System, boxes: int = 1) -> None:
        """Refuse what this table or system cannot do."""
        if self.bet is not None and not rules.min_bet <= self.bet <= rules.max_bet:
            raise BadInput(f"This table takes bets from {rules.limits_text()}, not ${self.bet:,}.")
        if self.chip is not None and self.chip > rules.max_bet:
            raise BadInput(f"This table takes bets from {rules.limits_text()}, so no ${self.chip:,} chip.")
        if self.bankroll < (first := boxes * (self.bet or rules.min_bet)):
            raise BadInput(f"A bankroll of ${self.bankroll:,} does not cover one round at ${first:,}.")
        counts = system.counts(rules)
        if self.sit_out_below is not None and self.sit_out_below not in counts:
            raise BadInput(
                f"{system.title}'s counts run from {count_text(counts[0])} to {count_text(counts[-1])} "
                f"at this table, so there is no sitting out below {count_text(self.sit_out_below)}."
            )
        if self.ramp:
            self.ramp.check(system, rules)
        if all(map(self.sits_out, counts)):
            raise BadInput("These stakes sit out at every count.")
