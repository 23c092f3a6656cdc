"""The screens by name. Each is imported when it is first opened, which keeps the launch short."""

from pkgutil import resolve_name
from typing import Any, NamedTuple

from textual.message import Message
from textual.screen import Screen


class Route(NamedTuple):
    maker: str
    """The screen's class, or a function that returns the screen, as "module:name" under `ui.screens`."""
    title: str = ""
    """Its entry in the command palette. A screen without one is reached only from another."""
    summary: str = ""
    games: tuple[str, ...] = ()
    """It is made with `table=`, a table of one of these games."""
    root: bool = False
    """It takes the place of every open screen, and Esc leads from it to the lobby."""

    def make(self, **arguments: Any) -> Screen[Any]:
        screen: Screen[Any] = resolve_name(f"cardtui.ui.screens.{self.maker}")(**arguments)
        return screen


_BOTH = ("blackjack", "poker")
_BLACKJACK = ("blackjack",)

ROUTES = {
    "lobby": Route("lobby:LobbyScreen", "Lobby", "Back to the front", root=True),
    "tables": Route("lobby.tables:TablesScreen", "Tables", "Every table, with its rules and house edge"),
    "table": Route("table:open_table", games=_BOTH, root=True),
    "tour": Route("tour:open_tour", "Tour", "A run through the rooms, gathering perks", root=True),
    "daily": Route("daily:open_daily", "Daily shoe", "Twenty rounds, the same for everyone", root=True),
    "guide": Route("guide:open_guide", root=True),
    "drills": Route("drills:DrillsScreen", "Drills", "Practise the chart, poker hands and counting", _BOTH),
    "chart": Route("chart:ChartScreen", "Strategy chart", "The best move for every hand", _BLACKJACK),
    "poker_odds": Route("poker_odds:PokerOddsScreen", "Poker odds", "What each hand is worth", ("poker",)),
    "workbench": Route(
        "workbench:WorkbenchScreen",
        "Counter's workbench",
        "Systems, indices and the bets to make",
        _BLACKJACK,
    ),
    "simulator": Route("simulator:SimulatorScreen", "Simulator", "Play millions of rounds", _BOTH),
    "editor": Route("editor:EditorScreen", "Table editor", "Make a table with your own rules", _BOTH),
    "statistics": Route("statistics:StatisticsScreen", "Statistics", "Your results, skill and luck"),
    "log": Route("log:LogScreen", "Log", "Every round that you have played"),
    "records": Route("records:RecordsScreen", "Records", "Your bests, badges and card backs"),
    "restore": Route("restore:RestoreScreen"),
    "options": Route("options:OptionsScreen", "Options", "Theme, cards, coach and counting"),
    "help": Route("help:HelpScreen", "Help", "The rules, the keys and the rest"),
}


class Open(Message):
    """Asks the app for the screen of that name, made with `arguments`."""

    def __init__(self, name: str, /, **arguments: Any) -> None:
        super().__init__()
        self.name = name
        self.arguments = arguments
