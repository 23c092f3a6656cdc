"""What a round's decisions were worth: the values that the coach makes and the save keeps."""

from typing import NamedTuple

from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move


class Grade(NamedTuple):
    """One decision, judged by what the player could see."""

    situation: str
    """As in "soft 18 against a 9" or "Q-6-4"."""
    move: Move
    advised: Move
    """The move that it was judged against."""
    basis: str
    """Where that came from: "chart", "count" or "perfect"."""
    chart: Move
    values: dict[Move, float]
    """Each legal move's exact value in cents, the best first."""

    @property
    def cost(self) -> float:
        """Cents given up against the advised move. A move that was worth more costs nothing."""
        lost = self.values[self.advised] - self.values[self.move]
        return lost if lost > 1e-6 else 0.0  # equal values may differ by rounding

    @property
    def mistake(self) -> bool:
        return self.cost > 0

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def plain(self) -> dict[str, object]:
        """For JSON, in chips."""
        values = {move: cents / CHIP for move, cents in self.values.items()}
        return self._asdict() | {"values": values, "mistake": self.mistake, "cost": self.cost / CHIP}


class Review(NamedTuple):
    edge: float
    """What the chart expects of the round's opening bets, in cents."""
    grades: tuple[Grade, ...]

    @property
    def mistakes(self) -> float:
        """Each chosen move's value less the chart move's: either sign."""
        return sum(grade.values[grade.move] - grade.values[grade.chart] for grade in self.grades)

    @property
    def errors(self) -> int:
        return sum(grade.mistake for grade in self.grades)
