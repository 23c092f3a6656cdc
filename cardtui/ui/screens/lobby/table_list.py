"""The tables on offer, with their rules and house edges."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardtui.engine.games import GAMES, default_rules
from cardtui.engine.money import Cents, dollars
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.storage.tables import all_tables
from cardtui.ui.canvas import Canvas, clip
from cardtui.ui.commands import Command
from cardtui.ui.widgets.scroller import Scroller

_NAME, _LIMITS, _EDGE = 15, 15, 8
MAX_WIDTH = 170


class Entry(NamedTuple):
    game: str
    table: Table | None = None
    staked: Cents = 0
    """The chips of a round in progress."""
    fault: str = ""
    """What is wrong with a file that gave no table. With neither, the entry is the game's heading."""

    @property
    def heading(self) -> bool:
        return not (self.table or self.fault)


def entries(seats: list[tuple[Table, Cents]]) -> list[Entry]:
    """A table that is no longer on offer stays while it has a round in progress, or was the last one."""
    staked = {(table.game, table.name): cents for table, cents in seats}
    found = []
    for game in GAMES:
        tables, faults = all_tables(game)
        names = {table.name for table in tables}
        tables += [
            table
            for number, (table, cents) in enumerate(seats)
            if table.game == game
            and table.name not in names
            and (cents or (number == 0 and is_ad_hoc(table)))
        ]
        found += [Entry(game), *(Entry(game, table, staked.get((game, table.name), 0)) for table in tables)]
        found += [Entry(game, fault=fault) for fault in faults]
    return found


def is_ad_hoc(table: Table) -> bool:
    """Made on the command line, by --rule or from a file."""
    return "=" in table.name or "." in table.name


def summary(rules: Rules) -> str:
    """The rules in plain words, with what is unusual first."""
    usual = default_rules(rules.game).describe()
    first, *rest = rules.describe()
    return ", ".join((first, *sorted(rest, key=lambda phrase: phrase in usual)))


class TableList(Scroller):
    def __init__(self, play: Callable[[], object]) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.edges: dict[Rules, dict[Spot, float]] = {}
        self._play = play

    @property
    def length(self) -> int:
        return len(self.entries)

    @property
    def entry(self) -> Entry:
        return self.entries[self.cursor]

    def select(self, index: int) -> None:
        index = max(1, min(index, self.length - 1))
        if self.entries[index].heading:
            index += 1 if index > self.cursor else -1
        self.cursor = index
        if index == 1:
            self.top = 0

    def paint(self, canvas: Canvas) -> None:
        look, width = canvas.look, min(canvas.width - 1, MAX_WIDTH)
        left = (canvas.width - width) // 2
        name_width = _NAME + (10 if width > 110 else 0)
        limits, rules, right = left + 2 + name_width, left + 2 + name_width + _LIMITS, left + width - 1
        for y, index in self.rows(canvas):
            entry, row = self.entries[index], Region(left, y, width, 1)
            if entry.heading:
                canvas.put(left + 1, y, "─" * (width - 2), look.faint)
                canvas.put(left + 1, y, GAMES[entry.game][0].title.upper() + " ", look.accent)
                canvas.right(right, y, (" house edge", look.dim))
                continue
            chosen = index == self.cursor
            if chosen:
                canvas.fill(row, look.selected)
                canvas.put(left, y, "▸", look.accent)
            canvas.zone(
                row, Command("", f"row {index}", self._play if chosen else partial(self.select, index))
            )
            if not (table := entry.table):
                canvas.put(
                    left + 2,
                    y,
                    clip("A table file cannot be read: select it to see why", width - 3),
                    look.bad,
                )
                continue
            canvas.put(left + 2, y, clip(table.name, name_width - 1), look.text.bold)
            if entry.staked:
                canvas.put(limits, y, clip(f"{dollars(entry.staked)} in play", _LIMITS - 1), look.accent)
            else:
                canvas.put(limits, y, clip(table.rules.limits_text(), _LIMITS - 1), look.dim)
            canvas.put(
                rules,
                y,
                _phrases(summary(table.rules), right - _EDGE - rules),
                look.text if chosen else look.dim,
            )
            edge = self.edges.get(table.rules, {}).get(Spot.MAIN)
            canvas.right(right, y, ("…", look.faint) if edge is None else (f"{edge:.2%}", look.text.bold))


def _phrases(text: str, width: int) -> str:
    """As many whole phrases as fit."""
    return text if len(text) <= width else clip(text[: width + 2].rpartition(", ")[0] or text, width)
