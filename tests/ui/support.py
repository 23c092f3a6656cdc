"""Runs the app under Pilot, plays it as a user would, and reads its screen."""

import asyncio
from contextlib import asynccontextmanager, closing

from textual import events
from textual.keys import _character_to_key, key_to_character

from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.storage.database import Database
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.storage.tables import load_table
from cardtui.ui.background import Background
from cardtui.ui.launch import make_app
from cardtui.ui.routes import Open
from cardtui.ui.terminal.guard import RepeatGuard

LEFT, RIGHT = 1, 3


class InProcess(Background):
    """Spares each test a child process."""

    async def run(self, function, *args, **kwargs):
        await asyncio.sleep(0)
        return function(*args, **kwargs)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def strips(self):
        with self.app._context():
            return self.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.strips]

    @property
    def text(self):
        """The screen as text, which is also what a snapshot holds."""
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen as one line, for sentences that wrap."""
        return " ".join(self.text.split())

    def find(self, target):
        """The cell where a label starts, looking from the bottom up, or the middle of a widget."""
        if isinstance(target, tuple):
            return target
        if not isinstance(target, str):
            return tuple(map(int, target.region.center))
        for y, line in reversed(list(enumerate(self.lines))):
            if target in line:
                return line.index(target), y
        raise AssertionError(f"{target!r} is not on screen:\n{self.text}")

    def style_at(self, target):
        return self.screen.get_style_at(*self.find(target))

    async def press(self, *keys):
        """Unhurried presses: none is taken for a held key."""
        for key in keys:
            self.app.guard = RepeatGuard()
            await self.burst(key)

    async def burst(self, *keys):
        """Presses with no time between them, as when typed ahead or held."""
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, key if len(key) == 1 else key_to_character(key)))
        await self.pause()

    async def click(self, target, *, times=1, button=LEFT):
        """Click a label, a widget or a cell. Several `times` come as quickly as a double click."""
        self.app.guard = RepeatGuard()
        at = self.find(target)
        for _ in range(times):
            for kind in (events.MouseDown, events.MouseUp):
                self._post_mouse(kind, at, button)
            await self.pause()

    async def hover(self, target):
        self._post_mouse(events.MouseMove, self.find(target), 0)
        await self.pause()

    async def open(self, name, **arguments):
        self.app.post_message(Open(name, **arguments))
        await self.pause()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.screen.outer_size == (width, height))
        await self.pause()

    async def pause(self):
        """Wait until the input so far is handled, and the screen is laid out and drawn."""
        await self.pilot._wait_for_screen()
        drained = asyncio.create_task(self.app.input.drained())
        while not (drained.done() or self.app._exit):
            await asyncio.wait([drained], timeout=0.05)
        drained.cancel()
        for _ in range(3):  # a layout resizes widgets, which may ask for another
            if self.app._exit:
                return
            await self.pilot._wait_for_screen()
            with self.app._context():
                self.screen._on_timer_update()

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not condition():
                await asyncio.sleep(0.01)
                await self.pause()

    async def settle(self, seconds=300):
        """Wait for all background work."""
        await self.pause()
        await self.until(lambda: all(worker.is_finished for worker in self.app.workers), seconds)
        await self.pause()

    def _post_mouse(self, kind, at, button):
        self.app.post_message(kind(None, *at, 0, 0, button, False, False, False))


@asynccontextmanager
async def showing(
    screen="lobby",
    *,
    size=(80, 24),
    seed=0,
    stacked=(),
    path=None,
    save=None,
    background=None,
    settings=None,
    **arguments,
):
    """The app, opened on the screen of that name. The save is in memory unless `path` or `save` is given."""
    with closing(Database(path)) as database:
        app = make_app(
            save or Save(database, key_from_seed(seed), stacked),
            Settings().changed({"animation": "off"} | (settings or {})),
            screen,
            background=background or InProcess(),
            **arguments,
        )
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.pause()
            yield player


def playing(
    game, cards="", *, table=None, rules=(), size=(80, 24), seed=0, path=None, background=None, **settings
):
    """The app at a table of `game`, with `cards` on top of the shoe."""
    chosen = load_table(game, table, rules)
    stacked = parse_cards(cards, chosen.rules.shoe_decks, need_suits=False) if cards else ()
    return showing(
        "table",
        table=chosen,
        size=size,
        seed=seed,
        stacked=stacked,
        path=path,
        background=background,
        settings=settings,
    )
