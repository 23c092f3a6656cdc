"""What a round's decisions were worth: the values that the coach makes and the save keeps."""

from enum import StrEnum
from typing import NamedTuple

from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move

_ROUNDING = 1e-6
"""Equal values may differ by this many cents."""


class Topic(StrEnum):
    """The skill that a decision tests."""

    CHART = "chart"
    INDEX = "index"
    INSURANCE = "insurance"


class Grade(NamedTuple):
    """One decision, judged by what the player could see."""

    situation: str
    """An id from `strategy.situations`."""
    move: Move
    advised: Move
    """The move that it was judged against."""
    basis: str
    """Where that came from: "chart", "count" or "perfect"."""
    chart: Move
    values: dict[Move, float]
    """Each legal move's exact value in cents, the best first."""
    topic: Topic = Topic.CHART
    count: int | None = None  # type: ignore[assignment]  # it hides a tuple's method
    """The count that the player's indices go by, where the move was graded by counting."""
    system: str = ""
    """The counting system's id, along with `count`."""
    average_cost: float | None = None
    """Set for a missed index: the cents that the miss loses on average at that count."""

    @property
    def exact_cost(self) -> float:
        """Cents given up against the advised move with these very cards. It is negative for a gain."""
        return self.values[self.advised] - self.values[self.move]

    @property
    def cost(self) -> float:
        """What the mistake is charged. Indices aside, a move that was worth more costs nothing."""
        if self.average_cost is not None:
            return self.average_cost
        return self.exact_cost if self.exact_cost > _ROUNDING else 0.0

    @property
    def mistake(self) -> bool:
        return self.average_cost is not None or self.cost > 0

    @property
    def best(self) -> Move:
        return next(iter(self.values))

    def plain(self) -> dict[str, object]:
        """For JSON, in chips."""
        plain: dict[str, object] = {
            "situation": self.situation,
            "move": self.move,
            "advised": self.advised,
            "basis": self.basis,
            "chart": self.chart,
            "values": {move: cents / CHIP for move, cents in self.values.items()},
            "mistake": self.mistake,
            "cost": self.cost / CHIP,
        }
        if self.count is not None:
            plain |= {"topic": self.topic, "count": self.count, "system": self.system}
        return plain


class BetGrade(NamedTuple):
    """A round's main bets, judged against the player's ramp."""

    count: int  # type: ignore[assignment]
    system: str
    placed: int
    advised: int
    """In chips on each box, as `placed` is. None at all is sitting out."""
    cost: float
    """The expected cents given up. Too large a bet on a good shoe is a mistake that costs only risk."""

    @property
    def mistake(self) -> bool:
        return self.placed != self.advised

    def plain(self) -> dict[str, object]:
        """For JSON, in chips."""
        return self._asdict() | {"mistake": self.mistake, "cost": self.cost / CHIP}


class Review(NamedTuple):
    edge: float
    """What the chart expects of the round's opening bets, in cents."""
    grades: tuple[Grade, ...]
    bet: BetGrade | None = None
    sizing: float = 0.0
    """The change of bet since the shuffle, times how much better the shoe has become. Cents, within luck."""

    @property
    def mistakes(self) -> float:
        """Each chosen move's value less the chart move's: either sign."""
        return sum(grade.values[grade.move] - grade.values[grade.chart] for grade in self.grades)

    @property
    def errors(self) -> int:
        return sum(grade.mistake for grade in self.grades)
