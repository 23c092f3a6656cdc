"""A chart laid out in tables, with a column for each up card and a row for each hand."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from cardtui.engine.errors import BadInput
from cardtui.strategy.chart import UP_CARDS
from cardtui.strategy.chart_csv.codes import code_of
from cardtui.strategy.chart_csv.entries import Entry
from cardtui.strategy.chart_csv.header import Header
from cardtui.strategy.chart_csv.labels import title_in, title_of
from cardtui.strategy.chart_csv.lines import Line, holds_codes
from cardtui.strategy.chart_csv.row import Row


class GridReader:
    """Reads down the lines. A title holds for the table below it, and a header until the next one."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.notes: list[Line] = []
        self._header: Header | None = None
        self._title: str | None = None
        self._has_rows = False

    def read(self, line: Line) -> None:
        if header := Header.of(line):
            self._header = header
            self._title = title_in(line.cells) or (None if self._has_rows else self._title)
            self._has_rows = False
        elif self._header and (row := Row.of(line, self._header, self._title)):
            self.entries += row.entries()
            self._title, self._has_rows = row.title, True
        elif holds_codes(line):
            cause = "are not separated as the header's are" if self._header else "come before the header"
            raise BadInput(f"Line {line.number}: these codes {cause}.")
        elif (title := title_of(line.filled[0])) and not any(map(code_of, line.filled[1:])):
            self._title, self._has_rows = title, False
        else:
            self.notes.append(line)


def side_by_side(lines: list[Line]) -> Iterator[list[Line]]:
    """The lines of each table that stands beside another, from the left; or all, if none does."""
    ends: list[int] = []
    for header in filter(None, map(Header.of, lines)):
        runs = [
            list(run)
            for has, run in groupby(range(len(header.line.cells)), header.columns.__contains__)
            if has
        ]
        whole = [run[-1] + 1 for run in runs if len(run) >= len(UP_CARDS)]
        ends = max(ends, whole, key=len)
    for start, end in pairwise([0, *ends[:-1], None]):
        strip = (Line.of(line.number, line.typed[start:end]) for line in lines)
        yield [line for line in strip if line.filled]
