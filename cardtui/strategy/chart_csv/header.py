"""The line above a table, which gives each column's up card."""

from typing import NamedTuple

from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.errors import BadInput
from cardtui.strategy.chart import UP_CARDS
from cardtui.strategy.chart_csv.codes import code_of
from cardtui.strategy.chart_csv.labels import title_of, up_cards
from cardtui.strategy.chart_csv.lines import Line


class Header(NamedTuple):
    line: Line
    columns: dict[int, tuple[int, ...]]
    """The up cards of each column of codes."""

    @classmethod
    def of(cls, line: Line) -> "Header | None":
        columns = {at: ups for at, cell in enumerate(line.cells) if (ups := up_cards(cell))}
        distinct = len(set(columns.values()))
        # Cards that repeat are a row of numbered codes, unless most up cards are there too.
        are_up_cards = distinct == len(columns) > 1 or distinct > len(UP_CARDS) / 2
        has_codes = any(code_of(cell) for cell in line.filled[1:] if not title_of(cell))
        if has_codes or not are_up_cards or len(columns) <= len(line.filled) / 2:
            return None
        return cls(line, columns)

    @property
    def ups(self) -> list[int]:
        return [up for ups in self.columns.values() for up in ups]

    @property
    def is_complete(self) -> bool:
        return set(self.ups) == set(UP_CARDS)

    def check_complete(self) -> None:
        headings = [self.line.cells[at] for at in self.columns]
        for up in UP_CARDS:
            count = self.ups.count(up)
            court_cards = up == 10 and len(set(headings)) == len(headings)
            if count == 0 or (count > 1 and not court_cards):
                need = f"the header needs one column for {value_label(up)}, not {count}"
                raise BadInput(f"Line {self.line.number}: {need}.")
