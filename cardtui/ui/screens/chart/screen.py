"""A blackjack table's chart, with the hand in play lit."""

from dataclasses import replace
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.reactive import var
from textual.widgets import ContentSwitcher, Static

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.table import Table
from cardtui.odds.sheets import blackjack_sheet
from cardtui.storage.tables import listing
from cardtui.strategy.chart import Cell
from cardtui.ui.page import Page
from cardtui.ui.screens.chart import words
from cardtui.ui.screens.chart.board import ChartBoard, shows_one_section
from cardtui.ui.screens.chart.state import ChartState, Overlay
from cardtui.ui.widgets.chart_section import ChartSection
from cardtui.ui.widgets.pay_panel import PayPanel, edge_text, pay_rows
from cardtui.workbench import own_counter
from cardtui.workbench.own import is_counting


class ChartScreen(Page):
    """It opens on the indices of a player who counts, or on the cells changed since the rules `before`."""

    TITLE = "Chart"
    HELP_TOPIC = "blackjack"
    CSS_PATH = "chart.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1, 0)"),
        Binding("right", "move(1, 0)"),
        Binding("up", "move(0, -1)"),
        Binding("down", "move(0, 1)"),
        Binding("i", "show_indices", "Indices"),
        Binding("i", "hide_indices", "Plain chart"),
        Binding("space", "turn('hard')", "Hard"),
        Binding("space", "turn('soft')", "Soft"),
        Binding("space", "turn('pair')", "Pairs"),
        Binding("n", "show_changes", "What is new"),
        Binding("n", "hide_changes", "Whole chart"),
        Binding("tab", "show_side_bets", "Side bets"),
        Binding("tab", "show_chart", "Chart"),
        Binding("c", "app.back"),
    ]

    state: var[ChartState | None] = var(None, init=False)
    showing = var("waiting", init=False)
    """The id of the part that is in sight."""

    def __init__(
        self,
        table: Table,
        cell: Cell | None = None,
        before: BlackjackRules | None = None,
        *,
        indices: bool = False,
    ) -> None:
        super().__init__()
        assert isinstance(table.rules, BlackjackRules)
        self.table, self._table_name, self._rules = table, listing(table).title, table.rules
        self._in_play, self._before = cell, None if before == table.rules else before
        ordinary = before is None and not (table.rules.perks or table.rules.shuffles_every_round)
        self._opens_on_indices = indices or (ordinary and is_counting(table.rules, self.app.settings))
        self.sub_title = self._table_name

    def compose_body(self) -> ComposeResult:
        with ContentSwitcher(initial=self.showing):
            yield Static("Working out this table's chart…", id="waiting", classes="muted")
            yield ChartBoard(id="board")
            yield Horizontal(id="side-bets")

    def on_mount(self) -> None:
        self._load()

    @work(exclusive=True, group="chart")
    async def _load(self) -> None:
        rules = self._rules
        chart, sides = await self.app.background.run(blackjack_sheet, rules)
        before = (
            (await self.app.background.run(blackjack_sheet, self._before)).chart if self._before else None
        )
        self.state = ChartState.opening(rules, chart, self._in_play, before)
        if self.showing == "waiting":
            self.showing = "board"
        await self.query_one("#side-bets").mount_all(
            PayPanel(
                rules.spot_name(spot), edge_text(bet.edge), pay_rows(rules.side_bets[spot], bet.frequencies)
            )
            for spot, bet in sides.items()
        )
        if self._opens_on_indices:
            self.action_show_indices()

    @work(exclusive=True, group="indices")
    async def _load_indices(self) -> None:
        self.sub_title = f"{self._table_name}: working out the indices…"
        try:
            counter = await self.app.background.run(own_counter, self._rules, self.app.settings)
        finally:
            self.sub_title = self._table_name
        assert self.state
        self.state = replace(self.state, counter=counter, overlay=Overlay.INDICES)

    def watch_state(self, old: ChartState | None, state: ChartState) -> None:
        self.query_one(ChartBoard).state = state
        self.sub_title, self.status = words.summary(state, self._table_name), words.status(state)
        if old is None or (old.overlay, old.next_section) != (state.overlay, state.next_section):
            self.refresh_bindings()

    def on_resize(self) -> None:
        self.refresh_bindings()

    def watch_showing(self, showing: str) -> None:
        self.query_one(ContentSwitcher).current = showing
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        state, on_chart = self.state, self.showing == "board"
        overlay = state.overlay if state else Overlay.NONE
        if action == "turn":
            takes_turns = on_chart and state and shows_one_section(state, self.app.size.width)
            return bool(state and takes_turns and parameters == (state.next_section,))
        countable = not self._rules.shuffles_every_round
        return {
            "move": on_chart,
            "show_indices": countable and self.showing != "side-bets" and overlay is not Overlay.INDICES,
            "hide_indices": on_chart and overlay is Overlay.INDICES,
            "show_changes": on_chart and bool(state and state.changes) and overlay is not Overlay.CHANGES,
            "hide_changes": on_chart and overlay is Overlay.CHANGES,
            "show_side_bets": self.showing != "side-bets" and bool(self._rules.side_bets),
            "show_chart": self.showing == "side-bets",
        }.get(action, True)

    @on(ChartSection.Selected)
    def select_cell(self, event: ChartSection.Selected) -> None:
        if self.state and event.cell != self.state.selected:
            self.state = replace(self.state, selected=event.cell)

    def action_move(self, across: int, down: int) -> None:
        assert self.state
        self.state = self.state.moved(across, down)

    def action_turn(self, _section: str) -> None:
        assert self.state
        self.state = self.state.turned()

    def action_show_indices(self) -> None:
        if self.state is None:
            self._opens_on_indices = True
        elif self.state.counter:
            self._lay_over(Overlay.INDICES)
        else:
            self._load_indices()

    def action_hide_indices(self) -> None:
        self._lay_over(Overlay.NONE)

    def action_show_changes(self) -> None:
        self._lay_over(Overlay.CHANGES)

    def action_hide_changes(self) -> None:
        self._lay_over(Overlay.NONE)

    def action_show_side_bets(self) -> None:
        self.showing = "side-bets"

    def action_show_chart(self) -> None:
        self.showing = "board" if self.state else "waiting"

    def _lay_over(self, overlay: Overlay) -> None:
        assert self.state
        self.state = replace(self.state, overlay=overlay)
