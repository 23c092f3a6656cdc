"""One run of a drill: a question, a key, the correction, and the next question at once."""

import secrets
from collections.abc import Iterable, Sequence
from functools import partial
from time import monotonic, time

from textual.geometry import Size
from textual.widget import Widget

from cardtui.engine.errors import BadInput
from cardtui.engine.money import CHIP, dollars
from cardtui.engine.table import Table
from cardtui.storage.progress import lapses, note_answer, note_recall
from cardtui.training.drills.catalogue import Drill, make_questions
from cardtui.training.drills.poker import BOTTOM, TIE, TOP
from cardtui.training.drills.question import BET, Question
from cardtui.training.drills.round import DrillRound
from cardtui.training.drills.schedule import due
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.screens.drills.scenes import draw_question, draw_report
from cardtui.ui.screens.page import Page
from cardtui.ui.screens.table import console
from cardtui.ui.screens.table.buttons import MOVE_KEYS
from cardtui.ui.widgets.bars import button_rows, draw_buttons
from cardtui.ui.widgets.number_entry import NumberEntry
from cardtui.ui.widgets.painted import Painted
from cardtui.ui.widgets.scroller import Pane

_KEYS = {str(move): key for move, key in MOVE_KEYS.items()} | {TOP: "up", BOTTOM: "down", TIE: "t ="}


class RunScreen(Page):
    def __init__(self, drill: Drill, table: Table, *, silent: bool) -> None:
        super().__init__()
        self.heading, self.subheading = drill.name, table.name + ", silent test" * silent
        self._drill, self._table, self._silent = drill, table, silent
        self._round: DrillRound | None = None
        self._run: int | None = None
        self._entry, self._flash, self._asked_at = NumberEntry(), 0, 0.0
        self._felt = Pane(self._paint_felt, ground="felt")
        self._buttons = Painted(lambda canvas: draw_buttons(canvas, *self._actions()))

    @property
    def _question(self) -> Question | None:
        return self._round.question if self._round else None

    @property
    def _flashing(self) -> bool:
        return bool(self._question and self._flash <= len(self._question.flashes) > 0)

    def body(self) -> Iterable[Widget]:
        yield from (
            self._felt,
            Painted(self._paint_console, id="console"),
            self._buttons,
        )

    def fit(self, size: Size) -> None:
        self._buttons.styles.height = button_rows(size)

    def commands(self) -> Sequence[Command]:
        left, right = self._actions()
        if not self._question:
            return (*self._felt.commands(), *right)
        typing = not self._question.choices and not self._flashing
        return (*(self._entry.commands() if typing else left), *right)

    def status(self) -> Sequence[Span]:
        if not (done := self._round) or not done.question:
            return ()
        look = self.app.look
        if done.question.flashes:
            return ((f"{monotonic() - self._asked_at if self._flash else 0:.0f} s", look.text.bold),)
        score = f"{done.correct} right   " * (not self._silent)
        return (score, look.good), (f"{len(done.answers) + 1} of {len(done.questions)}", look.text.bold)

    def on_mount(self) -> None:
        self._again()
        if self._drill.key == "deck":
            self.set_interval(0.25, self.redraw)

    def _again(self) -> None:
        async def load() -> None:
            missed = lapses(self.app.save.database, self._drill.game)
            make = (make_questions, self._drill.key, self._table.rules, missed, secrets.randbits(64), time())
            self._round, self._run = DrillRound(tuple(await self.app.background.run(*make))), None
            self._reset()

        self._round, self._felt.cursor = None, 0
        self.later(load, "questions")

    def _reset(self) -> None:
        self._entry, self._flash, self._asked_at = NumberEntry(), 0, monotonic()

    def _actions(self) -> tuple[list[Command], list[Command]]:
        question = self._question
        if not question:
            return [], [Command("a", "Again", self._again, bool(self._round), lit=True)]
        if self._flashing:
            return [], [
                Command("space right", "Next cards" if self._flash else "Start", self._turn, lit=True)
            ]
        if not question.choices:
            # Enter alone answers, so that Space held through the last cards does not.
            answer = Command("enter", "Answer", self._answer_number, self._entry.touched, lit=True)
            return self._entry.buttons(), [answer]
        return [
            Command(
                _KEYS[choice], choice.capitalize(), partial(self._answer, choice), choice in question.replies
            )
            for choice in question.choices
        ], []

    def _turn(self) -> None:
        if not self._flash:
            self._asked_at = monotonic()
        self._flash += 1

    def _answer_number(self) -> None:
        if not self._entry.touched:
            raise BadInput("First type the number, or step to it with the arrows.")
        self._answer(str(self._entry.value))

    def _answer(self, given: str) -> None:
        question, database, game = self._question, self.app.save.database, self._drill.game
        assert self._round and question
        if not (reply := question.reply(given)):
            self.notice = f"This hand cannot {given}."
            return
        if not (reply.right or question.choices):
            reply = reply._replace(text=f"Not {self._entry.text}. {reply.text}")
        seconds = monotonic() - self._asked_at
        self._run = note_answer(database, self._drill.key, self._run, right=reply.right, seconds=seconds)
        if question.situation and not reply.right:
            note_recall(database, game, question.situation, reply.cost / (BET * CHIP))
        elif question.situation in due(lapses(database, game), time()):  # an early success proves little
            note_recall(database, game, question.situation, None)
        self._round = self._round.answered(reply, seconds, retry=not self._silent)
        self._reset()

    def _paint_felt(self, canvas: Canvas) -> None:
        if not self._round:
            canvas.centre(canvas.height // 2, ("Dealing the questions…", canvas.look.print))
        elif question := self._question:
            turn = Command("space", "", self._turn) if self._flashing else None
            draw_question(canvas, question, self._flash, turn, self.app.size)
        else:
            draw_report(canvas, self._round, self._felt)

    def _paint_console(self, canvas: Canvas) -> None:
        look, area = canvas.look, console.rows(canvas, 0)
        if self.notice:
            canvas.paragraph(area, self.notice, look.accent)
        elif self._round and self._round.answers and not self._silent:
            reply = self._round.answers[-1].reply
            if self._question or reply.right or reply.brief:  # or else the report says all of it
                console.draw_marked(canvas, area, f"Last one: {reply.text}", right=reply.right)
        elif self._question:
            text = "No corrections until the end." if self._silent else self._drill.about
            text += f" Costs are for a bet of {dollars(BET * CHIP)}." * bool(self._question.situation)
            canvas.paragraph(area, text, look.dim)
