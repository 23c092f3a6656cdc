"""The command palette's entries: every screen, every table, and the themes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple, cast

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from cardtui.engine.errors import CardtuiError
from cardtui.storage.tables import listing
from cardtui.ui.base_app import BaseApp
from cardtui.ui.routes import ROUTES, Open
from cardtui.ui.styles.colours import PALETTES
from cardtui.ui.table_list import TableList

_TITLE_WIDTH = 26


class Entry(NamedTuple):
    title: str
    summary: str
    run: Callable[[], object]

    @property
    def display(self) -> Content:
        return Content.assemble((f"{self.title:{_TITLE_WIDTH}} ", "bold"), (self.summary, "not bold $dim"))


class Places(Provider):
    @property
    def app(self) -> BaseApp:  # type: ignore[override]
        return cast(BaseApp, super().app)

    async def startup(self) -> None:
        tables = TableList(self.app.save)
        self._entries = [*self._screens(tables), *self._tables(tables), *self._others()]

    async def discover(self) -> Hits:
        for entry in self._entries:
            yield DiscoveryHit(entry.display, entry.run, entry.title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for entry in self._entries:
            # A loose match is for titles alone: any few letters can be found in a sentence.
            in_summary = query.casefold() in entry.summary.casefold()
            if score := matcher.match(entry.title) or float(in_summary):
                yield Hit(score, entry.display, entry.run, entry.title)

    def _screens(self, tables: TableList) -> Iterator[Entry]:
        here = getattr(self.screen, "table", None)
        closed_book = any(getattr(screen, "closed_book", False) for screen in self.app.screen_stack)
        for name, route in ROUTES.items():
            if not route.title or (closed_book and route.games):
                continue
            arguments = {}
            if route.games:
                arguments["table"] = here if here and here.game in route.games else tables.last(*route.games)
            yield Entry(route.title, route.summary, self._opener(name, **arguments))

    def _tables(self, tables: TableList) -> Iterator[Entry]:
        for game, offered in tables.by_game.items():
            for table in offered:
                title = f"{game.capitalize()}: {listing(table).title}"
                yield Entry(
                    title, f"{table.name}, {table.rules.limits_text()}", self._opener("table", table=table)
                )
            yield Entry(f"Learn {game}", "A guided first hand", self._opener("guide", game=game))

    def _others(self) -> Iterator[Entry]:
        for theme in PALETTES:
            yield Entry(f"Theme: {theme}", "", partial(self._use_theme, theme))
        yield Entry("Quit", "Every move is already saved", self.app.action_quit)

    def _opener(self, name: str, /, **arguments: Any) -> Callable[[], object]:
        app = self.app
        return lambda: app.post_message(Open(name, **arguments))

    def _use_theme(self, theme: str) -> None:
        try:
            self.app.change_settings(theme=theme)
        except CardtuiError as error:
            self.app.show_error(error)
