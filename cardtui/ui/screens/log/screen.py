"""The log: pick a round to step through, or to replay."""

from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.reactive import var
from textual.widgets import DataTable, Static

from cardtui.engine.errors import BadInput
from cardtui.review.words import counted
from cardtui.storage.history import (
    EVERYTHING,
    SavedRound,
    count_rounds,
    count_waiting,
    mistake_before,
    rounds_before,
)
from cardtui.storage.replay_command import replay_command
from cardtui.ui.page import Page
from cardtui.ui.screens.log.round_table import RoundTable

_MOST_DIGITS = 12
_ON_A_ROUND = ("review", "mistake", "copy", "turn_page")


class LogScreen(Page):
    TITLE = "Log"
    CSS_PATH = "log.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "review", "Open"),
        Binding("m", "mistake", "Mistake"),
        Binding("c", "copy", "Copy"),
        Binding("pageup", "turn_page(-1)", "Newer"),
        Binding("pagedown", "turn_page(1)", "Older"),
        Binding("down", "move(1)"),
        Binding("up", "move(-1)"),
        Binding("home", "newest"),
        Binding("end", "go_to(1)"),
        Binding("l", "app.back"),
        *(Binding(digit, f"type_digit({digit!r})") for digit in "0123456789"),
    ]

    chosen = var(0, init=False)
    """The round under the cursor. Rounds are numbered from 1 without gaps, so any page is one query."""

    def __init__(self) -> None:
        super().__init__()
        self._database = self.app.save.database
        self._total = count_rounds(self._database)
        self._rounds = RoundTable()
        self._typed = self._typing = ""
        self.set_reactive(LogScreen.chosen, self._total)

    def compose_body(self) -> ComposeResult:
        if not self._total:
            yield Static("No rounds yet. Each one that you finish is kept here.", id="empty")
            return
        yield Container(self._rounds, id="rounds")
        yield VerticalScroll(Static(id="command", markup=False), id="replay", can_focus=False)

    def on_mount(self) -> None:
        if self._total:
            self.sub_title = f"{counted(self._total, 'round')}; type a number to go to one"
        if waiting := count_waiting(self._database):
            self.status = f"? {waiting:,} waiting for grades"
            self._catch_up()

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        self._typed, self._typing = self._typing, ""  # any key but a digit ends a number

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._total > 0 or action not in _ON_A_ROUND

    def watch_chosen(self) -> None:
        self._show(reload=False)

    @on(RoundTable.Resized)
    def refill(self) -> None:
        self._show(reload=True)

    @on(RoundTable.Scrolled)
    def follow_wheel(self, event: RoundTable.Scrolled) -> None:
        self.action_move(event.rows)

    @on(DataTable.RowHighlighted)
    def follow_click(self) -> None:
        if saved := self._under_cursor():
            self.chosen = saved.id

    @on(DataTable.RowSelected)
    def action_review(self) -> None:
        from cardtui.ui.screens.log.review import ReviewScreen  # it loads the table, which the list need not

        if saved := self._under_cursor():
            self.app.push_screen(ReviewScreen(saved))

    def action_go_to(self, number: int) -> None:
        self.chosen = min(max(number, 1), self._total)

    def action_newest(self) -> None:
        self.action_go_to(self._total)

    def action_move(self, rows: int) -> None:
        self.action_go_to(self.chosen - rows)

    def action_turn_page(self, pages: int) -> None:
        self.action_move(pages * self._rounds.capacity)

    def action_type_digit(self, digit: str) -> None:
        self._typing = (self._typed + digit)[-_MOST_DIGITS:]
        self.action_go_to(int(self._typing))

    def action_mistake(self) -> None:
        if not (found := mistake_before(self._database, self.chosen)):
            raise BadInput("No earlier round has a mistake.")
        self.action_go_to(found)

    def action_copy(self) -> None:
        if saved := self._under_cursor():
            self.app.copy_to_clipboard(replay_command(saved))
            self.notice = "Sent to the terminal's clipboard. `cardtui history --json` has it too."

    @work
    async def _catch_up(self) -> None:
        await self.app.sitting.catch_up(self.app.settings)
        self.status = ""
        self._show(reload=True)

    def _under_cursor(self) -> SavedRound | None:
        rounds = self._rounds.rounds
        return rounds[self._rounds.cursor_row] if rounds else None

    def _show(self, *, reload: bool) -> None:
        table = self._rounds
        row = (self._total - self.chosen) % table.capacity
        top = self.chosen + row
        if reload or not table.rounds or table.rounds[0].id != top:
            table.show(rounds_before(self._database, EVERYTHING, top + 1, table.capacity))
        table.move_cursor(row=row, scroll=False)
        if saved := self._under_cursor():
            self.query_one("#replay").border_title = f" To replay round {saved.id:,} "
            self.query_one("#command", Static).update(replay_command(saved))
