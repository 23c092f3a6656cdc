"""The offer of a guided first hand. It takes no key from the lobby, so it is as easy to ignore as to skip."""

from textual.app import ComposeResult
from textual.widgets import Label

from cardtui.engine.games import GAMES
from cardtui.storage.database import Database
from cardtui.storage.documents import read_document, write_document
from cardtui.ui.table_list import TableList
from cardtui.ui.widgets.button import ActionButton, ButtonRow

_ANSWERED = ("lobby", "guides")


def games_to_offer(database: Database, tables: TableList) -> list[str]:
    """Those that the player has neither played, nor been guided through, nor declined."""
    answered = read_document(database, *_ANSWERED, []).body
    return [game for game in GAMES if game not in answered and not tables.has_played(game)]


def note_answered(database: Database, *games: str) -> None:
    answered = read_document(database, *_ANSWERED, []).body
    write_document(database, *_ANSWERED, sorted({*answered, *games}))


class Welcome(ButtonRow):
    def __init__(self, games: list[str]) -> None:
        super().__init__()
        self._games = games

    def compose(self) -> ComposeResult:
        yield Label("Learn in a minute:")
        for key, game in enumerate(GAMES, 1):
            if game in self._games:
                yield ActionButton(game.capitalize(), f"screen.learn({game!r})", key=str(key))
        yield ActionButton("No thanks", "screen.decline_guides", key="x")
