"""Pick a table, or one of the other rooms."""

from collections.abc import Iterable, Sequence
from functools import partial

from textual.geometry import Region, Size
from textual.widget import Widget

from cardtui.engine.errors import BadInput
from cardtui.engine.games import GAMES
from cardtui.engine.money import dollars
from cardtui.engine.table import Table
from cardtui.storage.paths import tables_folder
from cardtui.storage.save import Save
from cardtui.training.prices import spot_edges
from cardtui.ui import routes
from cardtui.ui.canvas import Canvas, Span, clip
from cardtui.ui.commands import Command
from cardtui.ui.screens.lobby.marquee import draw_marquee, marquee_height
from cardtui.ui.screens.lobby.table_list import MAX_WIDTH, TableList, entries, in_words
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.bars import button_rows, draw_buttons
from cardtui.ui.widgets.painted import Painted


class LobbyScreen(Page):
    heading = "Lobby"

    def __init__(self, save: Save) -> None:
        super().__init__()
        self._save = save
        self.subheading = "practice: nothing is saved" if save.practice else ""
        self._list = TableList(lambda: routes.table(self.app, self.table))
        self._marquee = Painted(lambda canvas: draw_marquee(canvas, self._games()), ground="felt")
        self._details = Painted(self._paint_details)
        self._buttons = Painted(lambda canvas: draw_buttons(canvas, self._rooms(), [self._play()]))
        self._edited: Table | None = None
        self._read()

    @property
    def table(self) -> Table:
        entry = self._list.entry
        if not entry.table:
            raise BadInput(entry.fault)
        return entry.table

    def body(self) -> Iterable[Widget]:
        yield from (self._marquee, self._list, self._details, self._buttons)

    def fit(self, size: Size) -> None:
        self._marquee.styles.height = marquee_height(size)
        self._details.styles.height = 3 if size.width < 120 else 2
        self._buttons.styles.height = button_rows(size)
        self._list.styles.margin = (max(0, min(size.height - 46, 6)) // 2, 0, 0, 0)

    def commands(self) -> Sequence[Command]:
        return (*self._list.commands(), *self._games().values(), *self._rooms(), self._play())

    def hints(self) -> Sequence[Command]:
        return (
            Command("l", "Log", partial(routes.log, self.app)),
            Command("o", "Options", partial(routes.options, self.app)),
        )

    def exits(self) -> Sequence[Command]:
        help_page = partial(routes.help_page, self.app, self._list.entry.game)
        return Command("? f1", "Help", help_page), Command("q", "Quit", self.app.exit)

    def status(self) -> Sequence[Span]:
        return ((f"Bank {dollars(self._bank)}", self.app.look.text.bold),)

    def resumed(self) -> None:
        self._read(self._edited or self._list.entry.table)
        self._edited = None
        self.later(self._price, "edges")

    def on_mount(self) -> None:
        self.call_after_refresh(self.later, self._price, "edges")

    def _select_on_return(self, table: Table) -> None:
        self._edited = table

    def _read(self, chosen: Table | None = None) -> None:
        seats = self._save.seats()
        self._bank = self._save.bank()
        self._list.entries = found = entries(seats)
        places = {(entry.game, entry.table.name): at for at, entry in enumerate(found) if entry.table}
        wanted = [chosen] * bool(chosen) + [table for table, _ in seats]
        self._recent = [at for table in wanted if table and (at := places.get((table.game, table.name)))]
        self._list.select(self._recent[0] if self._recent else 1)

    async def _price(self) -> None:
        for entry in (self._list.entry, *self._list.entries):
            if entry.table and entry.table.rules not in self._list.edges:
                self._list.edges[entry.table.rules] = await self.app.background.run(
                    spot_edges, entry.table.rules
                )
                self.redraw()

    def _games(self) -> dict[str, Command]:
        return {game: Command(game[0], game.capitalize(), partial(self._open_game, game)) for game in GAMES}

    def _open_game(self, game: str) -> None:
        """Its selected table, or the last one played, or its first."""
        found = self._list.entries
        order = (self._list.cursor, *self._recent, *range(len(found)))
        self._list.select(next(at for at in order if found[at].game == game and found[at].table))
        routes.table(self.app, self.table)

    def _play(self) -> Command:
        entry = self._list.entry
        label = (
            f"{'Resume' if entry.staked else 'Play'} {clip(entry.table.name, 11)}" if entry.table else "Play"
        )
        return Command(
            "enter space", label, lambda: routes.table(self.app, self.table), bool(entry.table), lit=True
        )

    def _rooms(self) -> list[Command]:
        return [
            Command("d", "Drills", lambda: routes.drills(self.app, self.table)),
            Command("s", "Stats", partial(routes.statistics, self.app)),
            Command("m", "Simulator", lambda: routes.simulator(self.app, self.table)),
            Command("e", "Edit table", lambda: routes.editor(self.app, self.table, self._select_on_return)),
        ]

    def _paint_details(self, canvas: Canvas) -> None:
        look, entry = canvas.look, self._list.entry
        width = min(canvas.width - 1, MAX_WIDTH)
        area = Region((canvas.width - width) // 2 + 1, 0, width - 1, canvas.height)
        if entry.fault:
            canvas.paragraph(area, f"{entry.fault} The file is in {tables_folder() / entry.game}", look.bad)
        elif self.notice:
            canvas.paragraph(area, self.notice, look.bad)
        elif entry.table:
            canvas.fill(Region(0, 0, canvas.width, canvas.height), look.panel)
            canvas.paragraph(area, in_words(entry.table, area), look.text)
