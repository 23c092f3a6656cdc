"""The values that the statistics are made of."""

from math import ceil
from typing import NamedTuple

from cardtui.engine.money import Cents
from cardtui.engine.moves import Move
from cardtui.engine.review import Review, Topic


class Sums(NamedTuple):
    rounds: int = 0
    net: Cents = 0
    edge: float = 0
    mistakes: float = 0
    decisions: int = 0
    errors: int = 0
    sizing: float = 0
    """What betting more on better shoes was expected to earn. It lies within luck."""

    def plus(self, net: Cents, review: Review) -> "Sums":
        one = Sums(1, net, review.edge, review.mistakes, len(review.grades), review.errors, review.sizing)
        return merged([self, one], 1)[0]

    @property
    def accuracy(self) -> float | None:
        return 1 - self.errors / self.decisions if self.decisions else None

    @property
    def parts(self) -> dict[str, Cents]:
        """The net result in three parts that add up to it exactly."""
        edge, mistakes = round(self.edge), round(self.mistakes)
        return {"edge": edge, "mistakes": mistakes, "luck": self.net - edge - mistakes}


def merged(runs: list[Sums], most: int) -> list[Sums]:
    """Join neighbouring runs until there are at most `most`."""
    size = max(1, ceil(len(runs) / most))
    return [Sums(*map(sum, zip(*runs[at : at + size], strict=True))) for at in range(0, len(runs), size)]


class Count(NamedTuple):
    times: int = 0
    cents: float = 0


class Skill(NamedTuple):
    decisions: int
    errors: int
    cost: float | None
    """None for keeping the count, whose errors are paid for in the indices and the bets."""

    @property
    def accuracy(self) -> float | None:
        return 1 - self.errors / self.decisions if self.decisions else None


class Habit(NamedTuple):
    situation: str
    move: Move
    advised: Move
    times: int
    cost: float
    topic: Topic
    system: str
    counts: tuple[int, int] | None
    """The lowest and the highest count at which an index was missed. The first release kept none."""


class BetTotal(NamedTuple):
    rounds: int
    wagered: Cents
    net: Cents


class Account(NamedTuple):
    """bank = bought + the net of all rounds - staked."""

    bank: Cents
    staked: Cents
    buy_ins: int
    bought: Cents


class Statistics(NamedTuple):
    account: Account
    total: Sums
    wins: int
    losses: int
    sat_out: int
    wagered: Cents
    waiting: int
    """Rounds that are counted but not graded yet. Until they are, their whole result is luck."""
    series: list[Sums]
    """Consecutive runs of rounds, oldest first."""
    skills: dict[str, Skill]
    """For chart, indices, insurance, count and bets."""
    faced: dict[str, Count]
    habits: list[Habit]
    """The costliest first."""
    poker_hands: dict[str, int]
    """By the hand's name."""
    bets: dict[str, BetTotal]
    """By the bet's name."""
