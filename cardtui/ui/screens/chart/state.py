"""What the chart screen shows, as one frozen value."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from textual.geometry import Size

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.odds import AnnotatedChart
from cardtui.strategy.chart import UP_CARDS, Cell, code_moves
from cardtui.strategy.counting import Counter, Index
from cardtui.ui.art.chart import Emphasis, Entry, SectionArt, text_room

CARDS_MARK = "+"
_LETTERS = {move: letter for letter in "HSDPR" for move in code_moves(letter)}
_FIRST_LOOKED_AT = Cell("hard", 16, 10)
_NEVER_DEALT = Entry("-", None)


class Overlay(Enum):
    NONE = auto()
    INDICES = auto()
    CHANGES = auto()


@dataclass(frozen=True, eq=False)
class ChartState:
    rules: BlackjackRules
    chart: AnnotatedChart
    selected: Cell
    in_play: Cell | None = None
    before: AnnotatedChart | None = None
    counter: Counter | None = None
    overlay: Overlay = Overlay.NONE

    @classmethod
    def opening(
        cls, rules: BlackjackRules, chart: AnnotatedChart, in_play: Cell | None, before: AnnotatedChart | None
    ) -> "ChartState":
        state = cls(rules, chart, _FIRST_LOOKED_AT, in_play, before)
        wanted = [*filter(None, [in_play]), *state.changes, _FIRST_LOOKED_AT]
        selected = next(cell for cell in wanted if cell.row in state.rows.get(cell.section, ()))
        return replace(state, selected=selected, overlay=Overlay.CHANGES if state.changes else Overlay.NONE)

    @cached_property
    def rows(self) -> dict[str, tuple[int, ...]]:
        return {section: tuple(self.chart.rows(section)) for section in self.chart.sections(self.rules)}

    @cached_property
    def changes(self) -> list[Cell]:
        """The cells with another code than before."""
        changed = self.chart.changes_from(self.before) if self.before else []
        return [cell for cell in changed if cell.section in self.rows]

    def indices_at(self, cell: Cell) -> tuple[Index, ...]:
        return self.counter.indices.at(cell) if self.counter and self.overlay is Overlay.INDICES else ()

    def moved(self, across: int, down: int) -> "ChartState":
        """The selection goes on past a section's side or end into the next section."""
        section, row, up = self.selected
        sections = list(self.rows)
        if down:
            lines = [(name, each) for name in sections for each in self.rows[name]]
            section, row = lines[(lines.index((section, row)) + down) % len(lines)]
        over, column = divmod(UP_CARDS.index(up) + across, len(UP_CARDS))
        if over:
            line = self.rows[section].index(row)
            section = sections[(sections.index(section) + over) % len(sections)]
            row = self.rows[section][min(line, len(self.rows[section]) - 1)]
        return replace(self, selected=Cell(section, row, UP_CARDS[column]))

    def art(self, section: str, cell_size: Size) -> SectionArt:
        rows, room = self.rows[section], text_room(cell_size)
        entries = tuple(self._entry(Cell(section, row, up), room) for row in rows for up in UP_CARDS)
        selected = self.selected if self.selected.section == section else None
        return SectionArt(section, rows, entries, cell_size, selected)

    def _entry(self, cell: Cell, room: int) -> Entry:
        entry = self._contents(cell, room) if cell in self.chart.notes else _NEVER_DEALT
        if cell == self.in_play:
            return entry._replace(emphasis=Emphasis.IN_PLAY)
        return entry._replace(emphasis=Emphasis.SELECTED) if cell == self.selected else entry

    def _contents(self, cell: Cell, room: int) -> Entry:
        code = self.chart.chart[cell]
        move = code_moves(code)[0]
        if indices := self.indices_at(cell):
            count = str(indices[0].at)
            text = _LETTERS[indices[0].above] + count
            return Entry(text if len(text) <= room else count, indices[0].above, Emphasis.PICKED_OUT)
        if self.overlay is Overlay.INDICES:
            return Entry(code, move, Emphasis.MUTED)
        text = code + CARDS_MARK if self.chart.notes[cell].by_cards else self.chart.marked(cell)
        if self.overlay is Overlay.CHANGES:
            return Entry(text, move, Emphasis.PICKED_OUT if cell in self.changes else Emphasis.MUTED)
        return Entry(text, move)
