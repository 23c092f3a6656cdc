"""The list of drills, with the player's progress in each."""

from dataclasses import dataclass, field, replace
from time import time
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.reactive import var
from textual.widgets import DataTable, Static

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.engine.games import GAMES
from cardtui.engine.table import Table
from cardtui.storage.progress import COUNT_CHECKS, Run, lapses, recent_runs
from cardtui.storage.tables import all_tables
from cardtui.strategy.counting import Counter
from cardtui.strategy.situations import is_index_situation
from cardtui.training.drills.catalogue import DRILLS, Drill, errors_due, next_drill
from cardtui.ui.page import Page
from cardtui.ui.screens.drills.progress import ProgressTable
from cardtui.ui.screens.drills.run import RunScreen
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.workbench import own_counter


@dataclass(frozen=True)
class Overview:
    tables: dict[str, Table]
    """The one chosen for each game."""
    runs: dict[str, list[Run]] = field(default_factory=dict)
    due: dict[str, int] = field(default_factory=dict)
    """By game, the errors that are due at its table."""
    silent: bool = False

    def fault(self, drill: Drill) -> str | None:
        if drill.repeats_errors and not self.due[drill.game]:
            return "No error is due at this table."
        return drill.fault(self.tables[drill.game].rules)

    @property
    def next(self) -> tuple[Drill, str]:
        return next_drill([drill for drill in DRILLS if not self.fault(drill)], self.runs, self.due)


class DrillsScreen(Page):
    TITLE = "Drills"
    SUB_TITLE = "no chips at stake"
    CSS_PATH = "drills.tcss"
    HELP_TOPIC = "training"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "start", priority=True),
        Binding("s", "toggle_silent"),
        Binding("t,right", "step_table(1)", priority=True),
        Binding("left", "step_table(-1)", priority=True),
    ]

    overview: var[Overview] = var(Overview({}), init=False)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self._offered = {game: all_tables(game)[0] for game in GAMES}
        tables = {game: offered[0] for game, offered in self._offered.items()} | {table.game: table}
        self.set_reactive(DrillsScreen.overview, self._read(Overview(tables)))

    @property
    def drill(self) -> Drill:
        return DRILLS[min(self.query_one(ProgressTable).cursor_row, len(DRILLS) - 1)]

    def compose_body(self) -> ComposeResult:
        yield Static(id="next")
        yield Container(ProgressTable(), id="drill-list")
        yield Static(id="about", markup=False)
        with ButtonRow():
            yield ActionButton("", "screen.toggle_silent", key="s", id="silent", classes="big")
            yield ActionButton("", "screen.step_table(1)", key="t", id="table", classes="big")
            yield ActionButton(
                "Start", "screen.start", key="enter", variant="primary", id="start", classes="big"
            )

    @on(events.ScreenResume)
    def read_progress(self) -> None:
        self.overview = self._read(self.overview)
        self.watch_overview(self.overview)
        self._point_at_next()
        self._count_missed_indices()

    def watch_overview(self, overview: Overview) -> None:
        drill, why = overview.next
        self.query_one("#next", Static).update(
            Content.assemble((f" Next: {drill.name} ", "$ink on $gold bold"), f"  {why}")
        )
        faults = {drill.key: overview.fault(drill) for drill in DRILLS}
        self.query_one(ProgressTable).show(overview.runs, overview.due, faults)
        self.query_one("#silent", ActionButton).label = f"Silent test: {'on' if overview.silent else 'off'}"
        self.describe_drill()

    @on(DataTable.RowHighlighted)
    def describe_drill(self) -> None:
        drill, about = self.drill, self.query_one("#about", Static)
        fault = self.overview.fault(drill)
        about.update(fault or drill.about)
        about.set_class(bool(fault), "bad")
        self.query_one("#table", ActionButton).label = f"Table: {self.overview.tables[drill.game].name}"
        self.query_one("#start").set_class(bool(fault), "-unavailable")

    @on(DataTable.RowSelected)
    def action_start(self) -> None:
        drill = self.drill
        if fault := self.overview.fault(drill):
            raise BadInput(fault)
        self.app.push_screen(RunScreen(drill, self.overview.tables[drill.game], silent=self.overview.silent))

    def action_toggle_silent(self) -> None:
        self.overview = replace(self.overview, silent=not self.overview.silent)

    def action_step_table(self, step: int) -> None:
        game = self.drill.game
        offered, now = self._offered[game], self.overview.tables[game]
        chosen = offered[(offered.index(now) + step) % len(offered) if now in offered else 0]
        self.overview = self._read(replace(self.overview, tables=self.overview.tables | {game: chosen}))
        self._count_missed_indices()

    def _point_at_next(self) -> None:
        self.query_one(ProgressTable).move_cursor(row=DRILLS.index(self.overview.next[0]))

    def _read(self, overview: Overview, counter: Counter | None = None) -> Overview:
        """With the progress that is in the save. Without the `counter`, missed indices are left out."""
        database = self.app.save.database
        runs = {key: recent_runs(database, key) for key in (COUNT_CHECKS, *(drill.key for drill in DRILLS))}
        due = {
            game: errors_due(table.rules, lapses(database, game), time(), counter)
            for game, table in overview.tables.items()
        }
        return replace(overview, runs=runs, due=due)

    @work(exclusive=True, group="indices")
    async def _count_missed_indices(self) -> None:
        """The player's indices may have to be generated, so they are fetched only if one was missed."""
        rules = self.overview.tables[BlackjackRules.game].rules
        if any(map(is_index_situation, lapses(self.app.save.database, rules.game))):
            assert isinstance(rules, BlackjackRules)
            counter = await self.app.background.run(own_counter, rules, self.app.settings)
            self.overview = self._read(self.overview, counter)
