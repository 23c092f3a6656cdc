"""What the lobby and the list of tables share: the keys to the other screens."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cardtui.engine.games import GAMES
from cardtui.engine.money import dollars
from cardtui.engine.table import Table
from cardtui.ui.page import Page
from cardtui.ui.routes import ROUTES
from cardtui.ui.table_list import TableList

ODDS_SCREENS = {"blackjack": "chart", "poker": "poker_odds"}


class Doors(Page):
    CSS_PATH = "lobby.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("b", "play('blackjack')"),
        Binding("p", "play('poker')"),
        Binding("d", "visit('drills')"),
        Binding("c", "odds"),
        Binding("w", "visit('workbench')"),
        Binding("m", "visit('simulator')"),
        Binding("e", "edit"),
        Binding("s", "open('statistics')"),
        Binding("l", "open('log')"),
        Binding("r", "open('records')"),
        Binding("o", "open('options')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.read_save()

    def read_save(self) -> None:
        self.tables = TableList(self.app.save)
        self.status = f"Bank {dollars(self.app.save.bank())}"

    def table_for(self, *games: str) -> Table:
        """The chosen table if it is of one of these games, and otherwise the last one that is."""
        return self.table if self.table and self.table.game in games else self.tables.last(*games)

    def table_saved(self, table: Table) -> None:
        """The editor has saved this table."""
        self.table = table

    def action_play(self, game: str) -> None:
        self.open("table", table=self.table_for(game))

    def action_visit(self, name: str) -> None:
        self.open(name, table=self.table_for(*ROUTES[name].games))

    def action_odds(self) -> None:
        self.action_visit(ODDS_SCREENS[self.table_for(*GAMES).game])

    def action_edit(self) -> None:
        self.open("editor", table=self.table_for(*GAMES), saved=self.table_saved)

    def action_help(self) -> None:
        self.open("help", topic=self.table_for(*GAMES).game)
