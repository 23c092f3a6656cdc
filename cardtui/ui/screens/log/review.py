"""Steps through one past round, with the coach's verdict on each move."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from textual.geometry import Size
from textual.widget import Widget

from cardtui.storage.history import SavedRound
from cardtui.training.reasons import chart_blind_spot
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.felt.base import Felt, Frame
from cardtui.ui.felt.blackjack import BlackjackFelt
from cardtui.ui.felt.poker import PokerFelt
from cardtui.ui.screens.page import Page
from cardtui.ui.screens.table import console
from cardtui.ui.widgets.bars import button_rows, draw_buttons
from cardtui.ui.widgets.painted import Painted

_FELTS: dict[str, type[Felt[Any]]] = {"blackjack": BlackjackFelt, "poker": PokerFelt}


class ReviewScreen(Page):
    def __init__(self, saved: SavedRound) -> None:
        super().__init__()
        self.heading = f"Round {saved.id:,}"
        self.subheading = f"{saved.table.name}, {datetime.fromtimestamp(saved.at):%Y-%m-%d %H:%M}"
        self._saved = saved
        self._views = [table.view() for table in saved.record.snapshots()]
        self._step = 0
        self._felt = _FELTS[saved.table.game](lambda: Frame(self._views[self._step], self._views[self._step]))
        self._buttons = Painted(lambda canvas: draw_buttons(canvas, self.commands()))

    def body(self) -> Iterable[Widget]:
        yield from (self._felt, Painted(self._paint_console, id="console"), self._buttons)

    def fit(self, size: Size) -> None:
        self._felt.fit(size)
        self._buttons.styles.height = button_rows(size)

    def commands(self) -> Sequence[Command]:
        more = self._step < len(self._views) - 1
        return (
            Command("left up", "Back a move", partial(self._go, -1), self._step > 0),
            Command("right down space enter", "Next move", partial(self._go, 1), more, lit=True),
        )

    def status(self) -> Sequence[Span]:
        moves = len(self._saved.record.moves)
        return (
            (
                f"Move {self._step + 1} of {moves}" if self._step < moves else "Result",
                self.app.look.text.bold,
            ),
        )

    def _go(self, step: int) -> None:
        self._step = max(0, min(self._step + step, len(self._views) - 1))

    def _paint_console(self, canvas: Canvas) -> None:
        look, saved = canvas.look, self._saved
        if self._step == len(saved.record.moves):
            canvas.paragraph(console.rows(canvas, 0), str(saved.settlement), look.text.bold)
        elif saved.review:
            grade = saved.review.grades[self._step]
            console.draw_values(canvas, 0, grade.values, grade.chart)
            cause = chart_blind_spot(self._views[self._step], grade.best)
            console.draw_verdict(canvas, console.rows(canvas, 1), grade, cause)
        else:
            move = saved.record.moves[self._step]
            canvas.put(1, 0, f"You chose to {move}. The coach has not graded this round yet.", look.text)
