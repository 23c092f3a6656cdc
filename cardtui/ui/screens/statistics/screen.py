"""The statistics' tabs and filters."""

from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs

from cardtui.engine.games import GAMES
from cardtui.engine.money import dollars
from cardtui.review.words import counted, waiting_sentence
from cardtui.storage.history import EVERYTHING, NEWEST, Scope, played_tables
from cardtui.storage.statistics import read_statistics
from cardtui.ui.page import Page
from cardtui.ui.screens.statistics.error_map import ErrorMap
from cardtui.ui.screens.statistics.lists import BetsAndHands, Habits
from cardtui.ui.screens.statistics.overview import Accuracy, Bankroll
from cardtui.ui.screens.statistics.pane import Nothing, Pane

_PANES: dict[str, type[Pane]] = {
    "bankroll": Bankroll,
    "accuracy": Accuracy,
    "error-map": ErrorMap,
    "habits": Habits,
    "bets": BetsAndHands,
}
_NO_ROUNDS = "No rounds here yet. Play a few, and this shows what was skill and what was luck."


class StatisticsScreen(Page):
    TITLE = "Statistics"
    CSS_PATH = "statistics.tcss"
    HELP_TOPIC = "coach"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "next_game", "Game"),
        Binding("t", "next_table", "Table"),
        Binding("s", "toggle_sitting", "Sitting"),
        Binding("right,tab", "turn(1)", priority=True),
        Binding("left,shift+tab", "turn(-1)", priority=True),
        *(Binding(str(number), f"show({name!r})") for number, name in enumerate(_PANES, 1)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._database = self.app.save.database
        self._scope = EVERYTHING
        self._game: str | None = None
        """As picked with G. Picking a table narrows the scope to its game, as two games may use one name."""
        self._statistics = read_statistics(self._database, self._scope)
        self._tab = next(iter(_PANES))

    def compose_body(self) -> ComposeResult:
        tabs = Tabs(
            *(Tab(f"{at} {pane.TITLE}", id=name) for at, (name, pane) in enumerate(_PANES.items(), 1))
        )
        tabs.can_focus = False
        yield tabs
        yield Container(self._pane(), id="pane")
        yield Static(id="waiting", markup=False)

    def on_mount(self) -> None:
        self._describe()
        if self._statistics.waiting:
            self._catch_up()

    @on(Tabs.TabActivated)
    async def change_tab(self, event: Tabs.TabActivated) -> None:
        if event.tabs.active != self._tab:
            await self.action_show(event.tabs.active)

    async def action_show(self, tab: str) -> None:
        self._tab = self.query_one(Tabs).active = tab
        await self._replace_pane()

    async def action_turn(self, step: int) -> None:
        names = list(_PANES)
        await self.action_show(names[(names.index(self._tab) + step) % len(names)])

    async def action_next_game(self) -> None:
        games = [None, *GAMES]
        self._game = games[(games.index(self._scope.game) + 1) % len(games)]
        await self._filter(self._scope._replace(game=self._game, table=None))

    async def action_next_table(self) -> None:
        game, name, sitting = self._scope
        tables: list[tuple[str | None, str | None]] = [(self._game, None)]
        tables += [table for table in played_tables(self._database) if self._game in (None, table[0])]
        await self._filter(Scope(*tables[(tables.index((game, name)) + 1) % len(tables)], sitting))

    async def action_toggle_sitting(self) -> None:
        sitting = (self.app.save.sitting or NEWEST) if self._scope.sitting is None else None
        await self._filter(self._scope._replace(sitting=sitting))

    @work
    async def _catch_up(self) -> None:
        await self.app.sitting.catch_up(self.app.settings)
        self.call_later(lambda: self._filter(self._scope))  # in turn with the keys

    async def _filter(self, scope: Scope) -> None:
        self._scope, self._statistics = scope, read_statistics(self._database, scope)
        self._describe()
        await self._replace_pane()

    async def _replace_pane(self) -> None:
        holder = self.query_one("#pane")
        async with holder.batch():
            await holder.remove_children()
            await holder.mount(self._pane())

    def _pane(self) -> Widget:
        return _PANES[self._tab](self._statistics) if self._statistics.total.rounds else Nothing(_NO_ROUNDS)

    def _describe(self) -> None:
        (game, table, sitting), account = self._scope, self._statistics.account
        where = f"{game} at {table}" if table else f"all {game} tables" if game else "both games"
        self.sub_title = f"{where}, {'all time' if sitting is None else 'this sitting'}"
        bought = f"{dollars(account.bought)} in {counted(account.buy_ins, 'buy-in')}  "
        self.status = Content.assemble(
            (bought if self.has_class("-wide") else "", "$dim"), (f"Bank {dollars(account.bank)}", "bold")
        )
        waiting = self.query_one("#waiting", Static)
        waiting.update(waiting_sentence(self._statistics.waiting))
        waiting.display = self._statistics.waiting > 0
