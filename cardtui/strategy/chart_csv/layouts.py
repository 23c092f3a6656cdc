"""Finds how a chart's text is laid out, and reads it that way."""

import re
from itertools import chain

from cardtui.engine.errors import BadInput
from cardtui.strategy.chart import UP_CARDS
from cardtui.strategy.chart_csv.entries import Entry
from cardtui.strategy.chart_csv.grid import GridReader, side_by_side
from cardtui.strategy.chart_csv.header import Header
from cardtui.strategy.chart_csv.lines import DELIMITERS, Line, plain_text, split_lines
from cardtui.strategy.chart_csv.listing import Columns, read_listing

_TOTALS = frozenset(map(str, range(9, 17)))
_ADVICE = r"\b(?:hit|stand|double|split|surrender|sur)\b"


def read_entries(text: str) -> tuple[list[Entry], list[str]]:
    """What the text says of each cell, and what was assumed so far. The header shows the delimiter."""
    text = plain_text(text)
    readings = [split_lines(text, delimiter) for delimiter in DELIMITERS]
    for line in chain(*readings):
        if _TOTALS.issubset(line.cells):
            raise BadInput(f"Line {line.number}: the hands run across. Turn the chart so that each is a row.")
    lines = max(readings, key=_header_worth)
    if _header_worth(lines)[0] > len(UP_CARDS) / 2:
        return _read_grid(lines)
    for lines in readings:
        for at, line in enumerate(lines):
            if columns := Columns.named(line):
                entries, notes = read_listing(lines[at + 1 :], columns)
                if entries:
                    return entries, _unplayed(notes)
            if columns := Columns.usual(line):
                entries, notes = read_listing(lines[at:], columns)
                order = "With no header, each line is read as a hand, an up card and a move."
                return entries, [order, *_unplayed(lines[:at] + notes)]
    if not text.strip():
        raise BadInput("The file is empty.")
    raise BadInput(
        "The chart has no header line to say which up card each column is. "
        "Put one above the rows, such as: hand,2,3,4,5,6,7,8,9,10,A; or for one cell a line: hand,dealer,move"
    )


def _header_worth(lines: list[Line]) -> tuple[int, int]:
    """How many up cards the best header has, and then how many lines are as wide as it."""
    headers = filter(None, map(Header.of, lines))
    best = max(headers, key=lambda header: len(set(header.ups)), default=None)
    if best is None:
        return 0, 0
    return len(set(best.ups)), sum(len(line.cells) >= len(best.columns) for line in lines)


def _read_grid(lines: list[Line]) -> tuple[list[Entry], list[str]]:
    entries, notes = [], []
    for table in side_by_side(lines):
        reader = GridReader()
        for line in table:
            reader.read(line)
        entries += reader.entries
        notes += reader.notes
    return entries, _unplayed(notes)


def _unplayed(notes: list[Line]) -> list[str]:
    """Owns up to notes that may be meant as rules, such as "16 against a 10: stand on three cards"."""
    texts = {line.number: " ".join(line.cells) for line in notes}
    numbers = [str(n) for n, text in texts.items() if re.search(_ADVICE, text) and re.search("[0-9]", text)]
    if not numbers:
        return []
    if len(numbers) == 1:
        return [f"Line {numbers[0]} is taken for a note, and is not played."]
    listed = ", ".join(numbers[:5]) + (" and more" if len(numbers) > 5 else "")
    return [f"Lines {listed} are taken for notes, and are not played."]
