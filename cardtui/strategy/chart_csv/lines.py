"""Cuts a chart's text into lines of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple
from unicodedata import normalize

from cardtui.engine.errors import BadInput
from cardtui.strategy.chart_csv.codes import code_of
from cardtui.strategy.chart_csv.labels import hands_named, up_cards

DELIMITERS = ",;\t| "
MAX_LINES = 2_000
MAX_LINE_LENGTH = 5_000
_FEWEST_CODES = 3
"""In a line that names no hand, fewer may be the words of a sentence."""

# Dashes become hyphens, and a box's bars plain ones. Markdown's emphasis and invisible marks vanish.
_PLAIN = str.maketrans("–—−‐│┃║’", "----|||'", "*`\u200b\ufeff")


class Line(NamedTuple):
    number: int
    cells: list[str]
    """In lower case, and without padding."""
    typed: list[str]

    @classmethod
    def of(cls, number: int, typed: list[str]) -> "Line":
        return cls(number, [cell.lower() for cell in typed], typed)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def as_typed(self, cell: str) -> str:
        return self.typed[self.cells.index(cell)] if cell in self.cells else cell


def plain_text(text: str) -> str:
    if "\0" in text:
        raise BadInput("This is not a text file. From a spreadsheet, save the chart as CSV.")
    lines = re.split(r"\r\n?|\n", text)
    while lines and not lines[-1].strip(DELIMITERS):  # a spreadsheet may add thousands of empty rows
        lines.pop()
    if len(lines) > MAX_LINES:
        raise BadInput(f"The chart is longer than the limit of {MAX_LINES:,} lines.")
    for number, line in enumerate(lines, 1):
        if len(line.rstrip(DELIMITERS)) > MAX_LINE_LENGTH:
            raise BadInput(f"Line {number} is longer than the limit of {MAX_LINE_LENGTH:,} characters.")
    return "\n".join(normalize("NFKC", line).translate(_PLAIN)[:MAX_LINE_LENGTH] for line in lines)


def split_lines(text: str, delimiter: str) -> list[Line]:
    """The lines that hold more than ruling."""
    lines = _spaced(text) if delimiter == " " else _delimited(text, delimiter)
    return [line for line in lines if re.search(r"\w", "".join(line.cells))]


def holds_codes(line: Line) -> bool:
    """Whether it is a run of codes, whatever separates them, and so must not be passed over."""
    for text in " ".join(line.cells).split("\n"):
        words = re.findall(r'[^\s,;|"]+', text)
        codes = [word for word in words if word != "-" and code_of(word)]
        repeats = len(set(codes)) < len(codes)  # a legend gives each code once
        if repeats and len(codes) >= _FEWEST_CODES and len(codes) > len(words) * 0.6:
            return True
    return False


def _delimited(text: str, delimiter: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            yield Line.of(reader.line_num, [cell.strip() for cell in cells])
    except csv.Error as error:
        raise BadInput(f"Line {reader.line_num} is not CSV: {error}.") from None


def _spaced(text: str) -> Iterator[Line]:
    for number, line in enumerate(text.split("\n"), 1):
        yield Line.of(number, _spaced_cells([word for word in line.split() if word != "|"]))


def _spaced_cells(words: list[str]) -> list[str]:
    """A label may hold spaces too, so it runs up to the first up card of a header or code of a row."""
    headings = len(list(takewhile(up_cards, map(str.lower, reversed(words)))))
    if headings >= _FEWEST_CODES:
        return [" ".join(words[:-headings]), *words[-headings:]]
    start = next((at for at, word in enumerate(words) if at and code_of(word)), len(words))
    label, rest = " ".join(words[:start]), words[start:]
    codes = sum(code_of(word) is not None for word in rest)
    if codes > len(rest) / 2 and (codes >= _FEWEST_CODES or hands_named(label.lower(), "hard")):
        return [label, *rest]
    return [" ".join(words)]
