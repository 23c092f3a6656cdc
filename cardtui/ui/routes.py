"""The ways between pages. Each page is imported when it is first opened, which keeps the launch short."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from cardtui.engine.blackjack.rules import BlackjackRules
    from cardtui.engine.poker.rules import PokerRules
    from cardtui.engine.table import Table
    from cardtui.strategy.chart import Cell
    from cardtui.ui.app import CardApp
    from cardtui.ui.screens.page import Page


def lobby_page(app: CardApp) -> Page:
    from cardtui.ui.screens.lobby import LobbyScreen

    return LobbyScreen(app.save)


def table_page(app: CardApp, table: Table) -> Page:
    seat = app.save.sit(table)
    if table.game == "poker":
        from cardtui.ui.screens.poker import PokerScreen

        return PokerScreen(table, seat)
    from cardtui.ui.screens.blackjack import BlackjackScreen

    return BlackjackScreen(table, seat)


def lobby(app: CardApp) -> None:
    app.switch(lobby_page(app))


def table(app: CardApp, chosen: Table) -> None:
    app.switch(table_page(app, chosen))


def chart(app: CardApp, name: str, rules: BlackjackRules, cell: Cell | None = None) -> None:
    from cardtui.ui.screens.chart import ChartScreen

    app.open(ChartScreen(name, rules, cell))


def poker_odds(app: CardApp, name: str, rules: PokerRules) -> None:
    from cardtui.ui.screens.poker_odds import PokerOddsScreen

    app.open(PokerOddsScreen(name, rules))


def options(app: CardApp) -> None:
    from cardtui.ui.screens.options import OptionsScreen

    app.open(OptionsScreen())


def help_page(app: CardApp, topic: str) -> None:
    from cardtui.ui.screens.help import HelpScreen

    app.open(HelpScreen(topic))


def log(app: CardApp) -> None:
    from cardtui.ui.screens.log import LogScreen

    app.open(LogScreen(app.save))


def statistics(app: CardApp) -> None:
    from cardtui.ui.screens.statistics import StatisticsScreen

    app.open(StatisticsScreen(app.save))


def drills(app: CardApp, chosen: Table) -> None:
    from cardtui.ui.screens.drills import DrillsScreen

    app.open(DrillsScreen(app.save, chosen))


def simulator(app: CardApp, chosen: Table) -> None:
    from cardtui.ui.screens.simulator import SimulatorScreen

    app.open(SimulatorScreen(chosen))


def editor(app: CardApp, chosen: Table, saved: Callable[[Table], object]) -> None:
    from cardtui.ui.screens.editor import EditorScreen

    app.open(EditorScreen(chosen, saved))
