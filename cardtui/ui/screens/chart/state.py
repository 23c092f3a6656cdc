"""What the chart screen shows, as one frozen value."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from textual.geometry import Size

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.odds import AnnotatedChart
from cardtui.strategy.chart import UP_CARDS, Cell, code_moves
from cardtui.strategy.counting import Counter, Index
from cardtui.strategy.counting.indices import QUESTIONS
from cardtui.ui.art.chart import TWO_LINES, Emphasis, Entry, SectionArt, kept_apart, text_room

CARDS_MARK = "+"
MORE_MARK = "*"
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
    rows: dict[str, tuple[int, ...]]
    """By section: those that are shown."""
    changes: tuple[Cell, ...]
    """The cells with another code than `before`."""
    selected: Cell
    in_play: Cell | None = None
    before: AnnotatedChart | None = None
    counter: Counter | None = None
    overlay: Overlay = Overlay.NONE

    @classmethod
    def opening(
        cls, rules: BlackjackRules, chart: AnnotatedChart, in_play: Cell | None, before: AnnotatedChart | None
    ) -> "ChartState":
        rows = {section: tuple(chart.rows(section)) for section in chart.sections(rules)}
        changes = tuple(cell for cell in chart.changes_from(before) if cell.section in rows) if before else ()
        wanted = (in_play, *changes, _FIRST_LOOKED_AT)
        selected = next(cell for cell in wanted if cell and cell.row in rows.get(cell.section, ()))
        overlay = Overlay.CHANGES if changes else Overlay.NONE
        return cls(rules, chart, rows, changes, selected, in_play, before, overlay=overlay)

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

    @property
    def next_section(self) -> str:
        sections = list(self.rows)
        return sections[(sections.index(self.selected.section) + 1) % len(sections)]

    def turned(self) -> "ChartState":
        """With the selection in the next section: on the hand in play, or else on its best index."""
        section = self.next_section
        indexed = (play.cell for play in self.counter.indices.plays) if self.counter else ()
        cells = (self.in_play, *indexed, Cell(section, self.rows[section][0], self.selected.up))
        shown = (
            cell for cell in cells if cell and cell.section == section and cell.row in self.rows[section]
        )
        return replace(self, selected=next(shown))

    def art(self, section: str, cell_size: Size) -> SectionArt:
        rows = self.rows[section]
        entries = tuple(
            kept_apart(tuple(self._entry(Cell(section, row, up), cell_size) for up in UP_CARDS), cell_size)
            for row in rows
        )
        selected = self.selected if self.selected.section == section else None
        return SectionArt(section, rows, entries, cell_size, selected)

    def _entry(self, cell: Cell, size: Size) -> Entry:
        entry = self._contents(cell, size) if cell in self.chart.notes else _NEVER_DEALT
        if cell == self.in_play:
            return entry._replace(emphasis=Emphasis.IN_PLAY)
        return entry._replace(emphasis=Emphasis.SELECTED) if cell == self.selected else entry

    def _contents(self, cell: Cell, size: Size) -> Entry:
        code = self.chart.chart[cell]
        move = code_moves(code)[0]
        if indices := self.indices_at(cell):
            return _index_entry(indices, move, size)
        if self.overlay is Overlay.INDICES:
            return Entry(code, move, Emphasis.MUTED)
        text = code + CARDS_MARK if self.chart.notes[cell].by_cards else self.chart.marked(cell)
        if len(text) == text_room(size):  # it would touch its neighbours, and "else hit" is the usual
            text = text.replace("h", "")
        if self.overlay is Overlay.CHANGES:
            return Entry(text, move, Emphasis.PICKED_OUT if cell in self.changes else Emphasis.MUTED)
        return Entry(text, move)


def _index_text(index: Index) -> str:
    """S3 stands from +3 up, and R<-5 surrenders below -5."""
    return f"{_LETTERS[index.question]}{'' if index.above is index.question else '<'}{index.at}"


def _index_entry(indices: tuple[Index, ...], charted: Move, size: Size) -> Entry:
    """All of a cell's indices if they fit, or else the first with a mark. The cell's note has them all."""
    room, lead = text_room(size), indices[0]
    first, *later = map(_index_text, indices)
    if charted in QUESTIONS[: QUESTIONS.index(lead.question)] and charted is not Move.SPLIT:
        first = _LETTERS[charted] + first.lower()  # as in Rs3: it is for the hands that may not surrender
    if size.height >= TWO_LINES and len(later) == 1 and len(first) <= room:
        return Entry(later[0], lead.question, Emphasis.PICKED_OUT, over=first)
    texts = ("/".join((first, *later)), first + MORE_MARK, first[0] + MORE_MARK)
    return Entry(next(text for text in texts if len(text) <= room), lead.question, Emphasis.PICKED_OUT)
