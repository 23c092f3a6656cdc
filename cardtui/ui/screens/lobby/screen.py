"""The front of the game."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardtui.storage.tables import load_table
from cardtui.ui.page import Page
from cardtui.ui.widgets.button import ActionButton, ButtonRow


class LobbyScreen(Page):
    TITLE = "Lobby"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("b,enter", "visit('table')"),
        Binding("p", "visit('table', 'poker')"),
        Binding("d", "visit('drills')", "Drills"),
        Binding("m", "visit('simulator')", "Simulator"),
        Binding("e", "visit('editor')", "Edit"),
        Binding("w", "visit('workbench')"),
        Binding("s", "open('statistics')", "Stats"),
        Binding("l", "open('log')", "Log"),
        Binding("o", "open('options')", "Options"),
    ]

    def compose_body(self) -> ComposeResult:
        with ButtonRow():
            yield ActionButton(
                "Blackjack", "screen.visit('table')", key="b", variant="primary", classes="big"
            )
            yield ActionButton("Poker", "screen.visit('table', 'poker')", key="p", classes="big")

    def action_visit(self, name: str, game: str = "blackjack") -> None:
        self.open(name, table=load_table(game))
