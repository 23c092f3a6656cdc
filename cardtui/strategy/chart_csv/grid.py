"""A chart laid out in tables, with a column for each up card and a row for each hand."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from cardtui.engine.errors import BadInput
from cardtui.strategy.chart import UP_CARDS
from cardtui.strategy.chart_csv.codes import code_of
from cardtui.strategy.chart_csv.entries import Entry
from cardtui.strategy.chart_csv.header import Header
from cardtui.strategy.chart_csv.labels import SURRENDER_TABLE, title_in, title_of
from cardtui.strategy.chart_csv.lines import Line, holds_codes
from cardtui.strategy.chart_csv.row import Row

_STIFF_HAND = re.compile(r"\b1[56]\b")
"""Every account of when to surrender names one."""


class GridReader:
    """Reads down the lines. A title holds for the table below it, and a header until the next one."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.notes: list[Line] = []
        self._header: Header | None = None
        self._title: str | None = None
        self._has_rows = False

    def read(self, line: Line) -> None:
        header = Header.of(line)
        if header and (header.is_complete or not _STIFF_HAND.search(line.filled[0])):
            self._header = header
            self._title = title_in(line.cells) or (None if self._has_rows else self._title)
            self._has_rows = False
        elif not header and self._header and (row := Row.of(line, self._header, self._title)):
            self.entries += row.entries()
            self._title, self._has_rows = row.title, True
        elif holds_codes(line):
            cause = "are not separated as the header's are" if self._header else "come before the header"
            raise BadInput(f"Line {line.number}: these codes {cause}.")
        elif self._title == SURRENDER_TABLE and not self._has_rows and _STIFF_HAND.search(line.filled[0]):
            raise BadInput(f"Line {line.number}: surrenders in words cannot be read. Put R in their cells.")
        elif (title := title_of(line.filled[0])) and _is_only_a_title(line):
            self._title, self._has_rows = title, False
        else:
            self.notes.append(line)


def _is_only_a_title(line: Line) -> bool:
    """Unlike the legend "Split,P" and the advice "Surrender 16 vs 10"."""
    return not any(map(code_of, line.filled[1:])) and not _STIFF_HAND.search(line.filled[0])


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
