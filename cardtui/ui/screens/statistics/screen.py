"""The statistics' tabs and filters."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.geometry import Size
from textual.widget import Widget

from cardtui.engine.games import GAMES
from cardtui.engine.money import dollars
from cardtui.storage.history import EVERYTHING, NEWEST, Scope, played_tables, ungraded
from cardtui.storage.save import Save
from cardtui.storage.statistics import Statistics, read_statistics
from cardtui.ui.canvas import Canvas, Span, clip
from cardtui.ui.commands import Command
from cardtui.ui.screens.page import Page
from cardtui.ui.screens.statistics import plots, tabs
from cardtui.ui.widgets.bars import draw_tabs
from cardtui.ui.widgets.painted import Painted
from cardtui.ui.widgets.plot_holder import PlotHolder
from cardtui.ui.widgets.scroller import Pane

_PLOTS = {"Bankroll": plots.plot_bankroll, "Accuracy": plots.plot_accuracy}


class StatisticsScreen(Page):
    heading = "Statistics"

    def __init__(self, save: Save) -> None:
        super().__init__()
        self._save = save
        self._figures = Pane(self._paint)
        self._painters: dict[str, Callable[[Canvas, Statistics], None]] = {
            "Bankroll": tabs.draw_bankroll,
            "Accuracy": tabs.draw_accuracy,
            "Error map": tabs.draw_error_map,
            "Habits": partial(tabs.draw_habits, pane=self._figures),
            "Bets and hands": tabs.draw_bets,
        }
        self._scope, self._tab = EVERYTHING, next(iter(self._painters))
        self._game: str | None = None
        """As picked with G. Picking a table narrows the scope to its game, as two games may use one name."""
        self._behind = bool(ungraded(save.database, 1))
        self._statistics = read_statistics(save.database, self._scope)
        self._holder = PlotHolder()

    def body(self) -> Iterable[Widget]:
        yield Painted(lambda canvas: draw_tabs(canvas, 1, 0, self._tabs()), id="tabs")
        yield from (self._figures, self._holder)

    def fit(self, size: Size) -> None:
        plotted = self._tab in _PLOTS and self._statistics.total.rounds > 0
        self._holder.display = plotted and self.app.fits
        self._figures.styles.height = (7 if size.height < 32 else 9) if plotted else "1fr"

    def commands(self) -> Sequence[Command]:
        turns = (("right tab", 1), ("left shift+tab", -1))
        turning = (Command(keys, "", partial(self._turn, step)) for keys, step in turns)
        return (*self._tabs(), *turning, *self._figures.commands())

    def hints(self) -> Sequence[Command]:
        scope = self._scope
        return (
            Command("g", (scope.game or "both games").capitalize(), self._next_game),
            Command("t", clip(scope.table or "All tables", 14), self._next_table),
            Command("s", "All time" if scope.sitting is None else "This sitting", self._toggle_sitting),
        )

    def status(self) -> Sequence[Span]:
        look, account = self.app.look, self._statistics.account
        bought = f"{dollars(account.bought)} in {account.buy_ins} buy-in{'s' * (account.buy_ins > 1)}   "
        return (bought, look.dim), (f"Bank {dollars(account.bank)}", look.text.bold)

    def on_mount(self) -> None:
        self._show(self._tab)
        if self._behind:
            self.later(self._catch_up, "grading")

    async def _catch_up(self) -> None:
        await self.app.sitting.grade(self.app.settings.grading)
        self._filter(self._scope)

    def _tabs(self) -> list[Command]:
        return [
            Command(str(key), name, partial(self._show, name), lit=name == self._tab)
            for key, name in enumerate(self._painters, 1)
        ]

    def _turn(self, step: int) -> None:
        names = list(self._painters)
        self._show(names[(names.index(self._tab) + step) % len(names)])

    def _show(self, tab: str) -> None:
        self._tab, self._figures.cursor = tab, 0
        self.fit(self.app.size)
        if tab in _PLOTS and self._statistics.series:
            self._holder.draw(partial(_PLOTS[tab], series=self._statistics.series))

    def _filter(self, scope: Scope) -> None:
        self._scope, self._statistics = scope, read_statistics(self._save.database, scope)
        self._show(self._tab)

    def _next_game(self) -> None:
        games = [None, *GAMES]
        self._game = games[(games.index(self._scope.game) + 1) % len(games)]
        self._filter(self._scope._replace(game=self._game, table=None))

    def _next_table(self) -> None:
        game, name, sitting = self._scope
        tables: list[tuple[str | None, str | None]] = [(self._game, None)]
        tables += [table for table in played_tables(self._save.database) if self._game in (None, table[0])]
        self._filter(Scope(*tables[(tables.index((game, name)) + 1) % len(tables)], sitting))

    def _toggle_sitting(self) -> None:
        sitting = (self._save.sitting or NEWEST) if self._scope.sitting is None else None
        self._filter(self._scope._replace(sitting=sitting))

    def _paint(self, canvas: Canvas) -> None:
        if self.notice:
            canvas.centre(0, (clip(self.notice, canvas.width), canvas.look.bad))
        if self._statistics.total.rounds:
            self._painters[self._tab](canvas, self._statistics)
        else:
            tabs.draw_nothing(
                canvas, "No rounds here yet. Play a few, and this shows what was skill and what luck."
            )
