"""One row of a table: the hands that it names, and its code for each up card."""

import re
from typing import NamedTuple

from cardtui.engine.errors import BadInput, quoted
from cardtui.strategy.chart import ROWS, Cell
from cardtui.strategy.chart_csv.codes import IF_DAS, NO, SURRENDERS, YES, code_of
from cardtui.strategy.chart_csv.entries import Entry, not_a_hand
from cardtui.strategy.chart_csv.header import Header
from cardtui.strategy.chart_csv.labels import SURRENDER_TABLE, Hand, hands_named, title_in, title_of
from cardtui.strategy.chart_csv.lines import Line

_MOST_LABEL_SPILL = 2
"""A row may start further right than its header: for a comma in "A,7", and for a header with no corner."""
_LONGEST_MARK = 3
_DEALER_RULES = ("h17", "s17")
"""These start a note on the table's rules, as well as naming hands."""


class Row(NamedTuple):
    line: Line
    header: Header
    title: str | None
    label: str
    hands: tuple[Hand, ...]
    texts: dict[int, str]
    """By the header's column."""

    @classmethod
    def of(cls, line: Line, header: Header, title: str | None) -> "Row | None":
        """None if the line is a note. A first column of "hard", "soft" and "pair" overrides `title`."""
        shift = _label_spill(line, header)
        texts = {at: line.cell(at + shift) for at in header.columns}
        left = line.cells[: min(header.columns) + shift]
        right = line.cells[max(header.columns) + shift + 1 :]
        title = title_in(left) or title
        section = title if title and title in ROWS else "hard"
        spilt_label = ",".join(filter(None, left[-shift - 1 :]))
        labels = list(filter(None, [spilt_label, *reversed(left), *right]))
        # A label in words comes before a bare number, which may only count the rows.
        label = next((each for each in sorted(labels, key=str.isdigit) if hands_named(each, section)), None)
        if not _is_row(line, list(texts.values()), named=label is not None):
            return None
        if label is None:
            raise not_a_hand(line, labels[0] if labels else "", section)
        _check_length(line, header, shift)
        return cls(line, header, title, label, hands_named(label, section), texts)

    def entries(self) -> list[Entry]:
        codes = {code_of(text) if text else NO for text in self.texts.values()}
        only_surrenders = codes <= {*SURRENDERS, NO} and not codes.isdisjoint(SURRENDERS)
        surrender_table = only_surrenders or self.title == SURRENDER_TABLE
        if not surrender_table:
            self.header.check_complete()
        hands = self.hands
        if self.title == "soft" and hands == (Hand("pair", 1),) and codes.isdisjoint({"P", YES, *IF_DAS}):
            hands = (Hand("soft", 12),)
        bare_total = self.title is None and self.label.isdigit()
        return [
            Entry(self.line.number, Cell(*hand, up), self.line.as_typed(text), surrender_table, bare_total)
            for hand in hands
            for at, text in self.texts.items()
            for up in self.header.columns[at]
        ]


def _label_spill(line: Line, header: Header) -> int:
    first = min(header.columns)
    for shift in range(_MOST_LABEL_SPILL + 1):
        cell = line.cell(first + shift)
        if not cell or code_of(cell):
            return shift if len(line.cells) > max(header.columns) + shift else 0
        if not (first + shift == 0 or re.fullmatch(r"[0-9]+\+?|[atjqk]|ace|[0-9]+ ?[-(].*", cell)):
            break
    return 0


def _is_row(line: Line, texts: list[str], *, named: bool) -> bool:
    codes = [text for text in texts if code_of(text)]
    if named:
        filled = list(filter(None, texts))
        if len(filled) > len(texts) / 2:
            return True
        has_marks = any(len(text) <= _LONGEST_MARK for text in filled)
        return (bool(codes) or has_marks) and line.filled[0] not in _DEALER_RULES
    if len(set(codes)) < len(codes):
        return True
    # What is left may be a legend or a title. A row with few codes has a number, or a gap before them.
    is_title = len(line.filled) == 1 and title_of(line.filled[0])
    starts_with_code = len(line.filled) > 1 and code_of(line.filled[0])
    if not codes or is_title or starts_with_code:
        return False
    return bool(re.search("[0-9]", line.filled[0])) or not texts[0]


def _check_length(line: Line, header: Header, shift: int) -> None:
    """A code too many or too few would move the others to the wrong up cards."""
    first, last = min(header.columns), max(header.columns)
    given = line.cells[first + shift :]
    extra = [
        cell
        for at, cell in enumerate(given, first)
        if at not in header.columns and not header.line.cell(at) and cell != "-" and code_of(cell)
    ]
    short = len(given) <= last - first and all(given)  # with gaps, it has only lost its empty end
    if extra or short:
        count = len(given) if short else len(header.columns) + len(extra)
        raise BadInput(
            f"Line {line.number}: the row {quoted(line.as_typed(line.filled[0]))} has {count} codes, "
            f"and the header on line {header.line.number} has {len(header.columns)} up cards."
        )
