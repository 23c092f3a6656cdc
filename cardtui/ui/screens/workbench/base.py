"""What the workbench's pages share: the table, and the tabs that lead from one page to another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Tab, Tabs

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.table import Table
from cardtui.strategy.counting import System
from cardtui.ui.page import Page
from cardtui.workbench.count_table import Worth


@dataclass(frozen=True)
class Bench:
    table: Table
    pages: Mapping[str, type["BenchPage"]]
    scores: dict[System, Worth] = field(default_factory=dict)
    """Those simulated since the workbench was opened."""


class PageTabs(Tabs, can_focus=False):
    pass


class BenchPage(Page):
    TITLE = "Workbench"
    HELP_TOPIC = "counting"
    CSS_PATH = "workbench.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn_page(1)", "Next tab"),
        Binding("shift+tab", "turn_page(-1)"),
    ]

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        assert isinstance(bench.table.rules, BlackjackRules)
        self.bench, self.table, self.rules = bench, bench.table, bench.table.rules
        self.sub_title = bench.table.name
        self._page = next(name for name, page in bench.pages.items() if page is type(self))

    def compose_page(self) -> ComposeResult:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield PageTabs(*(Tab(name.title(), id=name) for name in self.bench.pages), active=self._page)
        yield from self.compose_page()

    def action_turn_page(self, step: int) -> None:
        names = list(self.bench.pages)
        self._go_to(names[(names.index(self._page) + step) % len(names)])

    @on(Tabs.TabActivated)
    def open_tab(self, event: Tabs.TabActivated) -> None:
        if event.tab.id and event.tab.id != self._page:
            event.tabs.active = self._page  # it stays so if the other page cannot open
            self._go_to(event.tab.id)

    def _go_to(self, name: str) -> None:
        self.app.switch_screen(self.bench.pages[name](self.bench))
