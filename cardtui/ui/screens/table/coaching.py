"""What the coach knows of the round on the table.

Answers are filed under the very moment that they are for, so one for an earlier hand cannot be shown.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from cardtui.engine.moves import Move
from cardtui.engine.review import BetGrade, Grade
from cardtui.training.advice import Advice
from cardtui.ui.screens.table.beats import Beat


class Judged(NamedTuple):
    advice: Advice
    grade: Grade
    mistakes: int
    """Among the decisions that this one stands for."""


@dataclass(frozen=True)
class Coaching:
    decisions: tuple[tuple[Beat, Move], ...] = ()
    answers: Mapping[Beat, Advice] = field(default_factory=dict)
    asked: Beat | None = None
    """Where the player asked for a tip, or for the verdict."""
    allowed: Beat | None = None
    """Where the host has granted a tip."""
    bet: BetGrade | None = None

    def decided(self, at: Beat, move: Move) -> Self:
        return replace(self, decisions=(*self.decisions, (at, move)))

    def answered(self, at: Beat, advice: Advice) -> Self:
        return replace(self, answers={**self.answers, at: advice})

    def judged(self, basis: str, *, whole_round: bool) -> Judged | None:
        """The last decision, or of the whole round the costliest mistake."""
        decisions = self.decisions if whole_round else self.decisions[-1:]
        if not decisions or not all(at in self.answers for at, _ in decisions):
            return None
        graded = [(self.answers[at], self.answers[at].grade(move, basis)) for at, move in decisions]
        worst = max(reversed(graded), key=lambda each: (each[1].mistake, each[1].cost))
        return Judged(*worst, sum(grade.mistake for _, grade in graded))
