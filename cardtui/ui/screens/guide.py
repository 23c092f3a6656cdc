"""The guided first hand, on the real table. It touches neither the bank nor the statistics."""

from collections.abc import Sequence

from textual.content import Content

from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.storage.tables import load_table
from cardtui.tour.lessons import BET, LESSONS, Lesson
from cardtui.ui.page import Page
from cardtui.ui.screens.table.host import Callout, Host
from cardtui.ui.screens.table.screen import TableScreen


class GuideHost(Host):
    fixed_bets = BET
    has_tips = has_chart = False
    exit_label = "Skip"

    def __init__(self, lesson: Lesson, then: Table) -> None:
        self._lesson, self._then = lesson, then
        self.table, self.snapshot = Table("your first hand", lesson.rules), lesson.table()

    def play(self, move: Move | Wagers) -> Sequence[Snapshot]:
        step = self._lesson.step_at(self.snapshot)
        if step and isinstance(move, Move) and move is not step.move:
            raise IllegalMove(self.snapshot.refusal(move) or step.otherwise)
        steps = self.snapshot.steps(move)
        self.snapshot = steps[-1]
        return steps

    def strip(self) -> Content:
        steps, step = self._lesson.steps, self._lesson.step_at(self.snapshot)
        place = f"Step {steps.index(step) + 1} of {len(steps)}" if step else "That is all there is to it"
        return Content.assemble((place, "bold $accent"), (" · These chips are on the house", "$dim"))

    def callout(self) -> Callout:
        step = self._lesson.step_at(self.snapshot)
        if step is None:
            return Callout(self._lesson.ending)
        return Callout(step.caption, step.move if isinstance(step.move, Move) else None)

    def next_label(self) -> str | None:
        return "Take a seat" if self.snapshot.settlement else None

    def leave(self, screen: Page) -> None:
        screen.open("table", table=self._then)


def open_guide(game: str, table: Table | None = None) -> Page:
    """It ends at `table`, or at the game's default one."""
    return TableScreen(GuideHost(LESSONS[game], table or load_table(game, None, ())))
