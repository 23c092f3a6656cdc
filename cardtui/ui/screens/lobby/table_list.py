"""The tables on offer, with their rules and house edges."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardtui.engine.games import GAMES, default_rules
from cardtui.engine.money import Cents, dollars
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.storage.tables import all_tables
from cardtui.ui.canvas import Canvas, clip, wrap
from cardtui.ui.commands import Command
from cardtui.ui.widgets.scroller import Scroller

_NAME, _EDGE = 13, 8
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
    return "=" in table.name or table.name.lower().endswith(".toml")


def _limits(table: Table, staked: Cents) -> str:
    return f"{dollars(staked)} in play" if staked else table.rules.limits_text()


def in_words(table: Table, area: Region) -> str:
    """Led by the name if the list may cut it short. A tight fit drops the phrase that the list always has."""
    name = f"{table.name}: " * (cell_len(table.name) >= _NAME)
    phrases = table.rules.describe()
    whole = name + ", ".join(phrases)
    return whole if len(wrap(whole, area.width)) <= area.height else name + ", ".join(phrases[1:])


def _summary(rules: Rules, width: int) -> str:
    """As many whole phrases as fit, the unusual ones first."""
    plain = default_rules(rules.game)
    usual = {*plain.describe(), *(phrase for phrase in rules.describe()[-1:] if rules.side_bets)}
    text, *rest = rules.describe()
    for phrase in sorted(rest, key=usual.__contains__):
        if len(text) + 2 + len(phrase) <= width:
            text += f", {phrase}"
    return clip(text, width)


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
        rows = self.rows(canvas)
        limits = max(len(_limits(entry.table, entry.staked)) for entry in self.entries if entry.table)
        spaced = rows[-1][0] >= len(rows)
        for y, index in rows:
            if spaced:  # a heading keeps close to its tables, which leaves a margin at both ends
                y += 1 - sum(entry.heading for entry in self.entries[:index])
            row = Region((canvas.width - width) // 2, y, width, 1)
            entry, chosen = self.entries[index], index == self.cursor
            if entry.heading:
                canvas.put(row.x + 1, y, "─" * (width - 2), look.faint)
                canvas.put(row.x + 1, y, GAMES[entry.game][0].title.upper() + " ", look.accent)
                canvas.right(row.right - 1, y, (" house edge", look.dim))
                continue
            if chosen:
                canvas.fill(row, look.selected)
                canvas.put(row.x, row.y, "▸", look.accent)
            canvas.zone(
                row, Command("", f"row {index}", self._play if chosen else partial(self.select, index))
            )
            if entry.table:
                self._paint_table(canvas, row, entry.table, entry.staked, limits, chosen=chosen)
            else:
                canvas.paragraph(row.shrink((0, 1, 0, 2)), entry.fault, look.bad)

    def _paint_table(
        self, canvas: Canvas, row: Region, table: Table, staked: Cents, limits_width: int, *, chosen: bool
    ) -> None:
        look, x = canvas.look, row.x + 2
        name_width = _NAME + 5 * (row.width > 100) + 8 * (row.width > 150)
        canvas.put(x, row.y, clip(table.name, name_width - 1), look.text.bold)
        pen = look.text if chosen else look.dim
        canvas.put(x + name_width, row.y, _limits(table, staked), look.accent if staked else look.dim)
        x += name_width + limits_width + 2 + 2 * (row.width > 100)
        canvas.put(x, row.y, _summary(table.rules, row.right - _EDGE - x), pen)
        edge = self.edges.get(table.rules, {}).get(Spot.MAIN)
        canvas.right(
            row.right - 1, row.y, ("…", look.faint) if edge is None else (f"{edge:.2%}", look.text.bold)
        )
