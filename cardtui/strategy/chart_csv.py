"""A chart as CSV text: a column for each up card and a row for each hand."""

import csv
import io
import re
from collections.abc import Iterator

from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.moves import Move
from cardtui.engine.notation import fold
from cardtui.strategy.chart import CODES, ROWS, UP_CARDS, Cell, Chart, code_moves

Row = tuple[int, list[str]]
"""A line's number and its cells."""

# Labels are words, because a spreadsheet takes "8,8" for a number and "8-8" for a date.
_LABELS = {(section, row): f"{section} {value_label(row)}" for section, rows in ROWS.items() for row in rows}
_HEADER = ("hand", *map(value_label, UP_CARDS))
_VALUES = {str(number): number for number in range(1, 22)} | {"a": 1, "ace": 1, "t": 10}
_CODES = {code.lower(): code for code in CODES}


def format_chart(chart: Chart) -> str:
    text = io.StringIO()
    rows = ([label, *(chart[Cell(*hand, up)] for up in UP_CARDS)] for hand, label in _LABELS.items())
    csv.writer(text, lineterminator="\n").writerows([_HEADER, *rows])
    return text.getvalue()


def parse_chart(text: str) -> Chart:
    """Read what `format_chart` writes, as a spreadsheet may have saved it.

    Rows and columns may come in any order, with titles and notes around them.
    """
    columns, rows = _table(text)
    found: dict[tuple[str, int], int] = {}
    codes: dict[Cell, str] = {}
    for line, cells in rows:
        entries = {up: cells[at] if at < len(cells) else "" for up, at in columns.items()}
        others = [cell for at, cell in enumerate(cells) if cell and at not in columns.values()]
        hand = next(filter(None, map(_hand, others)), None)
        if hand is None:
            if any(map(_code, entries.values())):
                fault = f"{quoted(others[0])} is not a hand" if others else "the row names no hand"
                raise BadInput(
                    f"Line {line}: {fault}. "
                    "The rows are hard 4 to hard 21, soft 12 to soft 21, and pair 2 to pair A."
                )
            continue
        if hand in found:
            raise BadInput(f"Line {line}: {_LABELS[hand]} is on line {found[hand]} too.")
        found[hand] = line
        for up, entry in entries.items():
            codes[Cell(*hand, up)] = _checked(entry, Cell(*hand, up), line)
    if missing := [label for hand, label in _LABELS.items() if hand not in found]:
        more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
        raise BadInput(f"The chart has no row for {', '.join(missing[:3])}{more}.")
    return Chart.build(codes.__getitem__)


def _table(text: str) -> tuple[dict[int, int], Iterator[Row]]:
    """Each up card's column, and the rows below the header. The header shows which delimiter is in use."""
    closest: tuple[int, list[int | None]] = (0, [])
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for line, cells in rows:
            ups = [up if up in UP_CARDS else None for up in map(_value, cells)]
            if all(ups.count(up) == 1 for up in UP_CARDS):
                return {up: ups.index(up) for up in UP_CARDS}, rows
            if len(set(ups)) > len(set(closest[1])):
                closest = (line, ups)
    line, ups = closest
    if len(set(ups)) > len(UP_CARDS) // 2:
        up = next(up for up in UP_CARDS if ups.count(up) != 1)
        raise BadInput(
            f"Line {line}: the header needs one column for {value_label(up)}, not {ups.count(up)}."
        )
    raise BadInput(f"The chart has no header line. It needs this one: {','.join(_HEADER)}")


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip(" \t\n\xa0\u200b\ufeff") for cell in cells]
    except csv.Error as error:
        raise BadInput(f"Line {reader.line_num} is not CSV: {error}.") from None


def _value(text: str) -> int | None:
    return _VALUES.get(re.sub(r"[.,]0+$", "", fold(text)))


def _hand(label: str) -> tuple[str, int] | None:
    match = re.fullmatch(r"([a-z]{4})[\s_-]*(\w+)", fold(label))
    hand = (match[1], _value(match[2]) or 0) if match else None
    return hand if hand in _LABELS else None


def _code(entry: str) -> str | None:
    return _CODES.get(fold(entry).replace("/", ""))


def _checked(entry: str, cell: Cell, line: int) -> str:
    valid = [code for code in CODES if cell.section == "pair" or Move.SPLIT not in code_moves(code)]
    code = _code(entry)
    if code is None or code not in valid:
        fault = f"{quoted(entry)} is not a code for this row" if entry else "the cell is empty"
        raise BadInput(f"Line {line}, {cell}: {fault}. Choose from: {', '.join(valid)}.")
    return code
