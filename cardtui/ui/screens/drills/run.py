"""One run of a drill. A right answer brings the next question at once; a wrong one stays, corrected."""

import secrets
from dataclasses import replace
from time import monotonic, time
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import var
from textual.widgets import ContentSwitcher, Input, Static

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.engine.money import CHIP
from cardtui.engine.table import Table
from cardtui.storage.progress import lapses, note_answer, note_recall
from cardtui.strategy.counting import Counter, count_text
from cardtui.training.drills.catalogue import Drill, make_questions
from cardtui.training.drills.question import BET, Question, Reply, number_answer
from cardtui.training.drills.round import DrillRound
from cardtui.training.drills.schedule import due
from cardtui.ui.page import Page
from cardtui.ui.screens.drills.controls import ANSWER_KEYS, Controls
from cardtui.ui.screens.drills.feedback import feedback, progress
from cardtui.ui.screens.drills.scenes import Flashes, Prompt, Report, TwoHands
from cardtui.ui.screens.drills.state import CARD_SECONDS, RunState, Stage
from cardtui.ui.screens.table.spectator import FeltView
from cardtui.workbench import own_counter

_CLOCK_TICK_S = 0.25
_OFFERED_AT = {
    "answer": (Stage.CHOOSING,),
    "go_on": (Stage.READY, Stage.FLASHING, Stage.CORRECTING),
    "step": (Stage.TYPING,),
    "submit": (Stage.TYPING,),
    "faster": (Stage.READY, Stage.DEALING),
    "again": (Stage.REPORT,),
}


class RunScreen(Page):
    CSS_PATH = "drills.tcss"
    HELP_TOPIC = "training"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,right,enter", "go_on"),
        Binding("up", "step(1)"),
        Binding("down", "step(-1)"),
        Binding("up,plus", "faster(1)"),
        Binding("down,minus", "faster(-1)"),
        Binding("a", "again"),
        *(Binding(keys, f"answer({choice!r})") for choice, keys in ANSWER_KEYS.items()),
    ]

    state = var(RunState(), init=False)

    def __init__(self, drill: Drill, table: Table, *, silent: bool) -> None:
        super().__init__()
        self.title, self.sub_title = drill.name, f"{table.name}, silent test" if silent else table.name
        self.table, self._rules = table, table.rules
        self._drill, self._silent = drill, silent
        self._counter: Counter | None = None
        self._run: int | None = None
        self._asked_at = 0.0

    def compose_body(self) -> ComposeResult:
        with ContentSwitcher(id="drill-felt", initial="loading"):
            yield Static("Dealing the questions…", id="loading")
            yield TwoHands(id="hands")
            yield Flashes(id="flashes")
            yield FeltView(id="watched")
            yield Prompt(id="prompt")
            yield Report(id="report")
        yield Static(id="feedback")
        yield Controls()

    def on_mount(self) -> None:
        self._clock = self.set_interval(_CLOCK_TICK_S, self._show_status, pause=True)
        self.watch_state(self.state)
        self._deal_questions()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in _OFFERED_AT:
            return True
        question = self.state.question
        if action == "answer" and not (question and parameters[0] in question.choices):
            return False
        if action == "faster" and not (question and question.deal):
            return False
        return self.state.stage in _OFFERED_AT[action]

    def watch_state(self, state: RunState) -> None:
        system = self._counter.system if self._counter else None
        words = feedback(state, self._drill.about, system, silent=self._silent)
        with self.app.batch_update():
            self.query_one(ContentSwitcher).current = self._show_scene(state)
            self.query_one("#feedback", Static).update(words, layout=False)
            self.query_one(Controls).show(state)
            self._show_status()
        if state.stage is Stage.FLASHING:
            self._clock.resume()
        else:
            self._clock.pause()
        if state.stage is Stage.REPORT:
            self.query_one(Report).focus()

    def action_go_on(self) -> None:
        stage = self.state.stage
        if stage is not Stage.FLASHING:
            self.refuse_held_key()
            self._asked_at = monotonic()
        self.state = self.state.advanced()
        if self.state.stage is Stage.DEALING:
            self._deal_next_card()

    def action_faster(self, steps: int) -> None:
        self.state = self.state.faster(steps)

    def action_again(self) -> None:
        self.state = RunState(speed=self.state.speed)
        self._deal_questions()

    def action_step(self, steps: int) -> None:
        assert self.state.question
        self.query_one(Controls).step(steps * self.state.question.step)

    @on(Input.Submitted)
    def action_submit(self) -> None:
        if self.state.stage is Stage.TYPING:
            number = self.query_one(Controls).take_number()
            self._answer(number_answer(number), typed=count_text(number))

    def action_answer(self, choice: str) -> None:
        self.refuse_held_key()
        self._answer(choice)

    def _answer(self, given: str, typed: str = "") -> None:
        question = self.state.question
        assert question
        if not (reply := question.reply(given)):
            raise BadInput(f"This hand cannot {given}.")
        if typed and not reply.right:
            reply = reply._replace(text=f"Not {typed}. {reply.text}")
        seconds = monotonic() - self._asked_at
        self._remember(question, reply, seconds)
        self._asked_at = monotonic()
        self.state = self.state.answered(reply, seconds, silent=self._silent)

    def _remember(self, question: Question, reply: Reply, seconds: float) -> None:
        database, game = self.app.save.database, self._drill.game
        self._run = note_answer(database, self._drill.key, self._run, right=reply.right, seconds=seconds)
        if question.situation and not reply.right:
            note_recall(database, game, question.situation, reply.cost / (BET * CHIP))
        elif question.situation in due(lapses(database, game), time()):  # an early success proves little
            note_recall(database, game, question.situation, None)

    def _deal_next_card(self) -> None:
        def deal() -> None:
            self.state = self.state.advanced()
            self._asked_at = monotonic()
            if self.state.stage is Stage.DEALING:
                self._deal_next_card()

        self.set_timer(CARD_SECONDS[self.state.speed], deal)

    @work(exclusive=True, group="questions")
    async def _deal_questions(self) -> None:
        rules, drill = self._rules, self._drill
        if isinstance(rules, BlackjackRules) and (drill.counts or drill.repeats_errors):
            self._counter = await self.app.background.run(own_counter, rules, self.app.settings)
        missed = lapses(self.app.save.database, drill.game)
        questions = await self.app.background.run(
            make_questions, drill.key, rules, missed, secrets.randbits(64), time(), self._counter
        )
        self._run, self._asked_at = None, monotonic()
        self.state = replace(self.state, round=DrillRound(tuple(questions)))

    def _show_scene(self, state: RunState) -> str:
        """Fill in the scene for this state, and return its id."""
        question, stage = state.question, state.stage
        if not question:
            if state.round:
                self.query_one(Report).show(state.round)
            return "report" if state.round else "loading"
        if question.rows:
            self.query_one(TwoHands).show(question, missed=stage is Stage.CORRECTING)
            return "hands"
        if question.flashes and stage in (Stage.READY, Stage.FLASHING):
            self.query_one(Flashes).show(question, state.shown)
            return "flashes"
        if question.deal and stage is not Stage.TYPING:
            step = len(question.deal) if stage is Stage.CORRECTING else min(state.shown, len(question.deal))
            self.query_one(FeltView).show_view(question.deal[max(step - 1, 0)])
            return "watched"
        self.query_one(Prompt).show(question)
        return "prompt"

    def _show_status(self) -> None:
        state = self.state
        if state.question and state.question.flashes:
            running = state.stage in (Stage.FLASHING, Stage.TYPING)
            self.status = f"{monotonic() - self._asked_at:.0f} s" if running else ""
        else:
            self.status = progress(state, silent=self._silent)
