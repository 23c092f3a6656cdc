"""The simulator's page. A run is dealt in a child process, so that it never holds up a key."""

from dataclasses import replace
from itertools import count
from time import monotonic
from typing import ClassVar
from weakref import WeakKeyDictionary

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.reactive import var
from textual.widgets import Tabs

from cardtui.engine.errors import CardtuiError
from cardtui.engine.table import Table
from cardtui.simulator import LongRun, Sessions, remote, wording
from cardtui.storage.tables import listing
from cardtui.ui.background import Background
from cardtui.ui.base_app import BaseApp
from cardtui.ui.page import Page
from cardtui.ui.screens.simulator.form import SetupForm
from cardtui.ui.screens.simulator.results import Results
from cardtui.ui.screens.simulator.run import Run
from cardtui.ui.screens.simulator.run_bar import RunBar
from cardtui.ui.screens.simulator.setup import Setup
from cardtui.ui.screens.simulator.tab_bar import SETUP, TAB_KEYS, TabBar

_SIDE_BY_SIDE = 120
"""From this width the form stands beside the results."""
_PAGE_ROWS = 10
_REPLOT_SECONDS = 0.4
_run_numbers = count()
_left_with: WeakKeyDictionary[BaseApp, tuple[Table, Setup]] = WeakKeyDictionary()
"""The table that the page was last opened with, and what its form held."""


class SimulatorScreen(Page):
    TITLE = "Simulator"
    CSS_PATH = "simulator.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "run", priority=True),
        Binding("r", "run"),
        Binding("escape", "cancel", "Cancel"),
        Binding("escape", "leave", "Back"),
        Binding("left", "step(-1)", priority=True),
        Binding("right", "step(1)", "Step", key_display="←→", priority=True),
        Binding("enter", "choose", "Choose or type"),
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
        Binding("shift+tab", "turn(-1)"),
        Binding("tab", "turn(1)", "Next tab"),
        Binding("pageup", f"scroll_results(-{_PAGE_ROWS})", priority=True),
        Binding("pagedown", f"scroll_results({_PAGE_ROWS})", priority=True),
        Binding("up", "scroll_results(-1)"),
        Binding("down", "scroll_results(1)"),
        Binding("p", "next_progression"),
        *(Binding(key, f"show({name!r})") for name, key in TAB_KEYS.items()),
    ]

    run: var[Run | None] = var(None, init=False)

    def __init__(self, table: Table) -> None:
        super().__init__()
        opened_with, setup = _left_with.get(self.app, (None, None))
        self._opened_with = table
        self._form = SetupForm(setup if setup and opened_with == table else Setup.at(table, setup))
        self.table = self._form.setup.table
        self._results, self._child = Results(), Background(patience_s=None)
        self._setting_up, self._view, self._replot_at = True, "", 0.0

    def compose_body(self) -> ComposeResult:
        self.set_class(self._side_by_side, "-side-by-side", update=False)
        with Vertical(id="body"):
            yield TabBar()
            yield self._form
            yield self._results
        yield RunBar().data_bind(SimulatorScreen.run)

    def on_mount(self) -> None:
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def on_unmount(self) -> None:
        self._child.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "cancel":
            return self._dealing
        if action == "leave":
            return not self._dealing
        if action in ("step", "choose"):
            return self._form_shown
        if action == "turn":
            return len(self._tabs) > 1
        return action != "show" or parameters[0] in (SETUP, *self._tabs)

    async def action_leave(self) -> None:
        await self.run_action("app.back")

    async def action_run(self) -> None:
        if self.app.held_key:  # or it would start and cancel over and over
            return
        if self._dealing:
            self.action_cancel()
            return
        self.action_show(SETUP)  # where a refusal can be mended
        setup = self._form.setup
        job = setup.job()
        await self._results.prepare()
        self.sub_title = f"{listing(setup.table).title} · {job.plan.player.name} · {wording.stakes(job)}"
        run = Run(job)
        self._setting_up, self._view = False, self._view if self._view in run.views else run.views[0]
        self.run = run
        self._follow(job)

    def action_cancel(self) -> None:
        self.workers.cancel_group(self, "simulation")
        self._child.close()  # it may be compiling, which nothing else can interrupt
        self._child = Background(patience_s=None)
        self.run = self.run and replace(self.run, stopped=True)

    def action_step(self, step: int) -> None:
        self._form.step(step)

    def action_choose(self) -> None:
        self._form.choose()

    def action_scroll_results(self, rows: int) -> None:
        self._results.scroll_by(rows)

    def action_show(self, name: str) -> None:
        self._setting_up = name == SETUP
        if not self._setting_up:
            self._view = name
        self._arrange()

    def action_turn(self, step: int) -> None:
        if tabs := self._tabs:
            self.action_show(tabs[(tabs.index(self._tab) + step) % len(tabs)])

    def action_next_progression(self) -> None:
        if self.run and self.run.progressions:
            self.run = replace(self.run, progression=(self.run.progression + 1) % len(self.run.progressions))

    @on(Tabs.TabActivated)
    def show_tab(self, event: Tabs.TabActivated) -> None:
        if event.tab.id in self._tabs and event.tab.id != self._tab:
            self.action_show(str(event.tab.id))

    @on(SetupForm.Changed)
    def keep_setup(self, event: SetupForm.Changed) -> None:
        self.table = event.setup.table
        _left_with[self.app] = self._opened_with, event.setup

    def watch_run(self, old: Run | None, run: Run) -> None:
        more_of_the_same = (
            old and old.result and run.result and run.active and old.progression == run.progression
        )
        if more_of_the_same and monotonic() < self._replot_at:
            self._results.show(run, self._view, figures_only=True)
            return
        self._replot_at = monotonic() + _REPLOT_SECONDS
        self._arrange()

    @work(exclusive=True, group="simulation")
    async def _follow(self, job: LongRun | Sessions) -> None:
        number = next(_run_numbers)
        try:
            while self._dealing:
                result = await self._child.run(remote.advance, number, job)
                self.run = self.run and replace(self.run, result=result)
        except CardtuiError:
            self.run = self.run and replace(self.run, stopped=True)
            raise

    @property
    def _dealing(self) -> bool:
        return bool(self.run and self.run.active)

    @property
    def _side_by_side(self) -> bool:
        return self.app.size.width >= _SIDE_BY_SIDE

    @property
    def _tabs(self) -> tuple[str, ...]:
        views = self.run.views if self.run else ()
        return views if self._side_by_side else (SETUP, *views)

    @property
    def _tab(self) -> str:
        return SETUP if self._setting_up and not self._side_by_side else self._view

    @property
    def _form_shown(self) -> bool:
        return self._setting_up or self._side_by_side

    def _arrange(self) -> None:
        on_setup = self._tab == SETUP
        self.set_class(self._side_by_side, "-side-by-side")
        self._form.display, self._results.display = self._form_shown, not on_setup
        self.query_one(TabBar).show(self._tabs, self._tab, self.run)
        if self.run and not on_setup:
            self._results.show(self.run, self._view)
        self.set_focus(self._form.rows if self._form_shown else None)
        self.refresh_bindings()
