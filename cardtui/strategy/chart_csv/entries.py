"""What a chart's text says of each cell, before the gaps are filled."""

import re
from typing import NamedTuple

from cardtui.engine.errors import BadInput, quoted
from cardtui.strategy.chart import Cell
from cardtui.strategy.chart_csv.lines import Line

_AS_A_DATE = (
    r"[0-9]+[-/. ]+(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\b.*|[0-9]+[-/.][0-9]+[-/.][0-9]+.*"
)


class Entry(NamedTuple):
    line: int
    cell: Cell
    text: str
    surrender_table: bool = False
    """It is from a table that only says where to surrender."""
    bare_total: bool = False
    """Neither its label nor a title says whether the hand is hard, soft or a pair."""

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"Line {self.line}, {self.cell}: {cause}")


def not_a_hand(line: Line, label: str, section: str) -> BadInput:
    typed = quoted(line.as_typed(label))
    if not label:
        cause = "the row names no hand. Start it with one, such as hard 16, A7 or 88"
    elif re.fullmatch(_AS_A_DATE, label):
        cause = f"a spreadsheet has turned the hand into the date {typed}. Write hard 5-8 or pair 8"
    elif section == "pair":
        cause = f"{typed} is not a pair. Name a pair by its card, as in 8 or 88, and not by its total"
    else:
        cause = f"{typed} is not a hand. Write hard 16, 16, 5-8 or 17+; soft 18 or A7; pair 8 or 88"
    return BadInput(f"Line {line.number}: {cause}.")
