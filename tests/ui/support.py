"""Runs the app under Pilot and reads its screen."""

import asyncio
from contextlib import asynccontextmanager, closing

from textual.events import Key

from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.storage.database import Database
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.storage.tables import load_table
from cardtui.ui.background import Background
from cardtui.ui.guard import RepeatGuard
from cardtui.ui.launch import make_app


class InProcess(Background):
    """Spares each test a child process."""

    async def run(self, function, *args, **kwargs):
        await asyncio.sleep(0)
        return function(*args, **kwargs)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen as one line, for sentences that wrap."""
        return " ".join(self.text.split())

    def find(self, label):
        """The cell where the label starts, looking from the bottom up."""
        for y, line in reversed(list(enumerate(self.lines))):
            if label in line:
                return line.index(label), y
        raise AssertionError(f"{label!r} is not on screen:\n{self.text}")

    def style_at(self, label):
        return self.app.screen.get_style_at(*self.find(label))

    async def press(self, *keys):
        """Unhurried presses: none is taken for a held key."""
        for key in keys:
            self.app.guard = RepeatGuard()
            await self.pilot.press(key)

    async def burst(self, *keys):
        """Presses with no time between them, as from a held key."""
        for event in [Key(key, " " if key == "space" else key) for key in keys]:
            self.app.post_message(event)
        await self.pilot.pause()

    async def click(self, label):
        self.app.guard = RepeatGuard()
        await self.pilot.click(offset=self.find(label))
        await self.pilot.pause()

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not condition():
                await self.pilot.pause(0.02)

    async def settle(self):
        """Wait for all background work."""
        await self.pilot.pause()
        while any(not worker.is_finished for worker in self.app.workers):
            await asyncio.sleep(0.01)
        await self.pilot.pause()


@asynccontextmanager
async def playing(
    game=None,
    cards="",
    *,
    table=None,
    rules=(),
    size=(80, 24),
    seed=0,
    path=None,
    background=None,
    **settings,
):
    """The app at a table of `game`, or in the lobby."""
    chosen = load_table(game, table, rules) if game else None
    stacked = parse_cards(cards, chosen.rules.shoe_decks, need_suits=False) if cards else ()
    with closing(Database(path)) as database:
        save = Save(database, key_from_seed(seed), stacked)
        app = make_app(
            save, Settings().changed({"animation": "off"} | settings), chosen, background or InProcess()
        )
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            yield Player(pilot)
