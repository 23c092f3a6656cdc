"""All that a table by count depends on."""

from dataclasses import dataclass, replace

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.wagers import THIRD_BASE
from cardtui.strategy.counting import HILO, Indices, System
from cardtui.workbench.stakes import Stakes


@dataclass(frozen=True)
class Game:
    rules: BlackjackRules
    system: System = HILO
    indices: Indices | None = None
    """None is the usual list for the system at this table."""
    boxes: int = 1
    seat: int = THIRD_BASE
    watched: tuple[int, ...] = ()
    """The counts that are sat out, where that changes how the cards are dealt. See `for_stakes`."""

    def __post_init__(self) -> None:
        if self.rules.shuffles_every_round:
            raise BadInput(
                "This table is shuffled every round, so there is no count to bet on. "
                "Choose a table with a cut card, or set its penetration."
            )
        if self.boxes not in range(1, self.rules.most_boxes + 1):
            raise BadInput(f"The boxes here run from 1 to {self.rules.most_boxes}, not {quoted(self.boxes)}.")

    def for_stakes(self, stakes: Stakes) -> "Game":
        """The game as these stakes play it: a round that is sat out takes fewer cards, so more are dealt.

        That is not so for one box at an empty table, where someone else plays it meanwhile.
        """
        stakes.check(self.rules, self.system, self.boxes)
        if self.boxes == 1 and not self.rules.other_players:
            return replace(self, watched=())
        return replace(self, watched=tuple(filter(stakes.sits_out, self.system.counts(self.rules))))
