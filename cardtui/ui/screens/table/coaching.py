"""What the coach has to say about the round on the table.

Answers are filed under the exact view that they are for, so one for an earlier hand cannot be shown.
"""

import asyncio

from cardtui.engine.moves import Move
from cardtui.engine.review import Grade
from cardtui.engine.snapshot import View
from cardtui.storage.settings import Settings
from cardtui.training.advice import Advice, advise
from cardtui.ui.background import Background
from cardtui.ui.sitting import AFTER_PAINT_S


class Coaching:
    def __init__(self) -> None:
        self._answers: dict[View, Advice] = {}
        self._decisions: list[tuple[View, Move]] = []
        self.asked: View | None = None
        """The view at which the player asked for a tip, or for the verdict."""

    def decided(self, view: View, move: Move) -> None:
        self._decisions.append((view, move))

    def wants_tip(self, view: View, settings: Settings) -> bool:
        return (
            bool(view.legal)
            and settings.coach != "off"
            and (settings.coach == "always" or self.asked == view)
        )

    def tip(self, view: View, settings: Settings) -> Advice | None:
        return self._answers.get(view) if self.wants_tip(view, settings) else None

    def reviewed(self, view: View, settings: Settings) -> tuple[Advice, Grade, int] | None:
        """The last decision, or once the round is over its costliest mistake; and how many mistakes."""
        if settings.coach == "off" or (settings.coach == "request" and self.asked != view):
            return None
        decisions = self._decisions[-1:] if view.in_round else self._decisions
        if not all(at in self._answers for at, _ in decisions):
            return None
        graded = [
            (self._answers[at], self._answers[at].grade(move, settings.grading)) for at, move in decisions
        ]
        worst = max(reversed(graded), key=lambda each: each[1].cost, default=None)
        return worst and (*worst, sum(grade.mistake for _, grade in graded))

    async def think(self, view: View, background: Background) -> None:
        await asyncio.sleep(AFTER_PAINT_S)
        for at in [at for at, _ in self._decisions] + [view] * bool(view.legal):
            if at not in self._answers:
                self._answers[at] = await background.run(advise, at)
