"""Steps through one past round, with the coach's verdict on each move."""

from contextlib import suppress
from datetime import datetime
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from cardtui.engine.record import ReplayMismatch
from cardtui.engine.snapshot import View
from cardtui.storage.history import SavedRound
from cardtui.ui.page import Page
from cardtui.ui.screens.log.commentary import commentary, count_at, unreplayable
from cardtui.ui.screens.table.spectator import FeltView
from cardtui.ui.widgets.button import ActionButton, ButtonRow


class ReviewScreen(Page):
    CSS_PATH = "log.tcss"
    HELP_TOPIC = "coach"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "step(-1)"),
        Binding("right,down,space,enter", "step(1)"),
    ]

    step = var(0, init=False)
    """The move that is about to be made; past the last, the result."""

    def __init__(self, saved: SavedRound) -> None:
        super().__init__()
        self.title = f"Round {saved.id:,}"
        self.sub_title = f"{saved.table.name}, {datetime.fromtimestamp(saved.at):%Y-%m-%d %H:%M}"
        self._saved = saved
        self._views: list[View] = []
        with suppress(ReplayMismatch):
            self._views = [table.view() for table in saved.record.snapshots()]

    def compose_body(self) -> ComposeResult:
        if not self._views:
            yield Static(unreplayable(self._saved), id="unreplayable")
            return
        yield FeltView()
        yield Static(id="commentary")
        with ButtonRow():
            yield ActionButton("Back a move", "screen.step(-1)", key="left", id="back", classes="big")
            yield ActionButton(
                "Next move", "screen.step(1)", key="right", id="next", variant="primary", classes="big"
            )

    def on_mount(self) -> None:
        if self._views:
            self.watch_step(self.step)

    def action_step(self, moves: int) -> None:
        if 0 <= self.step + moves < len(self._views):
            self.step += moves

    def watch_step(self, step: int) -> None:
        view, moves = self._views[step], len(self._saved.record.moves)
        self.query_one(FeltView).show_view(view)
        self.query_one("#commentary", Static).update(commentary(self._saved, step, view), layout=False)
        self.query_one("#back").set_class(step == 0, "-unavailable")
        self.query_one("#next").set_class(step == moves, "-unavailable")
        self.status = Content.assemble(
            (count_at(self._saved, step, view, self.app.settings.system), "$second-line"),
            (f"   Move {step + 1} of {moves}" if step < moves else "   Result", "bold"),
        )
