"""The front of the game: four large cards to play, with training and analysis behind them."""

from dataclasses import replace
from datetime import date
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Label

from cardtui.engine.games import GAMES
from cardtui.ui.art.front import Logo
from cardtui.ui.screens.lobby.doors import Doors
from cardtui.ui.screens.lobby.game_card import GameCard, Way, daily_way, table_way, tour_way
from cardtui.ui.screens.lobby.welcome import Welcome, games_to_offer, note_answered
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.piece import Clickable, Piece

_AFTER_PAINT_S = 0.1
_GRAND = Size(170, 50)
_ROOMS = {
    "Train": (
        ("d", "Drills", "visit('drills')"),
        ("c", "Chart", "odds"),
        ("w", "Counting", "visit('workbench')"),
    ),
    "Analyse": (
        ("s", "Statistics", "open('statistics')"),
        ("l", "Log", "open('log')"),
        ("m", "Simulator", "visit('simulator')"),
        ("e", "Edit table", "edit"),
    ),
}


class LobbyScreen(Doors):
    TITLE = "Lobby"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "enter"),
        Binding("left,shift+tab", "choose(-1)"),
        Binding("right,tab", "choose(1)"),
        Binding("t", "open('tour')"),
        Binding("y", "open('daily')"),
        Binding("a", "tables(0)"),
        Binding("up", "tables(-1)"),
        Binding("down", "tables(1)"),
        *(Binding(str(key), f"learn({game!r})") for key, game in enumerate(GAMES, 1)),
        Binding("x", "decline_guides"),
        Binding("r", "open('records')", "Records"),
        Binding("o", "open('options')", "Options"),
        Binding("ctrl+p", "app.command_palette", "Go to"),
        Binding("escape", "stay"),
    ]

    chosen = var(0, init=False)
    """The card that Enter plays."""

    def __init__(self) -> None:
        super().__init__()
        self.sub_title = "practice: nothing is saved" if self.app.save.practice else ""
        self.table = self.tables.last()
        self._ways = self._read_ways()
        self._cards = [GameCard() for _ in self._ways]
        self._enter = ActionButton("", "screen.enter", key="enter", variant="primary", classes="big")
        self._guides = games_to_offer(self.app.save.database, self.tables)
        self._stale = False
        self.set_reactive(LobbyScreen.chosen, list(GAMES).index(self.table.game))
        self._show_ways()

    def compose_body(self) -> ComposeResult:
        self.set_class(bool(self._guides), "-welcoming", update=False)
        self.on_resize()
        with Vertical(id="felt"):
            yield Piece(Logo(), id="logo")
            yield Label("Know what every move is worth", id="motto")
            if self._guides:
                yield Welcome(self._guides)
            yield HorizontalGroup(*self._cards, id="ways")
            with ButtonRow(id="play"):
                yield self._enter
                yield ActionButton("All tables", "screen.tables(0)", key="a", classes="big")
        with VerticalGroup(id="rooms"):
            for group, rooms in _ROOMS.items():
                with HorizontalGroup():
                    yield Label(group.upper())
                    yield from (
                        ActionButton(label, f"screen.{action}", key=key) for key, label, action in rooms
                    )

    def on_mount(self) -> None:
        self.set_timer(_AFTER_PAINT_S, self._count_challenges)

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _GRAND.width and height >= _GRAND.height, "-grand")

    def on_screen_suspend(self) -> None:
        self._stale = True

    def on_screen_resume(self) -> None:
        if self._stale:
            self.read_save()
            self.table = self.table and self.tables.find(self.table)
            self._ways = self._read_ways()
            self.watch_chosen()

    def watch_chosen(self) -> None:
        self.table = self._ways[self.chosen].table or self.table
        self._show_ways()

    @on(Piece.Pressed)
    async def play_card(self, event: Piece.Pressed) -> None:
        await self.run_action(event.action)

    async def action_enter(self) -> None:
        await self.run_action(self._ways[self.chosen].action)

    def action_stay(self) -> None:
        """There is nothing to go back to."""

    def action_choose(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(self._ways)

    def action_tables(self, step: int) -> None:
        self.open("tables", table=self.table, step=step)

    def action_learn(self, game: str) -> None:
        note_answered(self.app.save.database, game)
        self.open("guide", game=game)

    async def action_decline_guides(self) -> None:
        note_answered(self.app.save.database, *GAMES)
        self.remove_class("-welcoming")
        await self.query(Welcome).remove()

    def _count_challenges(self) -> None:
        self.app.trophies.count_challenges()

    def _read_ways(self) -> list[Way]:
        database = self.app.save.database
        games = [table_way(self.table_for(game), self.tables) for game in GAMES]
        return [*games, tour_way(database), daily_way(database, date.today())]

    def _show_ways(self) -> None:
        for place, (card, way) in enumerate(zip(self._cards, self._ways, strict=True)):
            card.show(replace(way.art, raised=place == self.chosen), Clickable(way.action, way.invitation))
        self._enter.label = self._ways[self.chosen].invitation
