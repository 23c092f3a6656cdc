"""A total-dependent blackjack strategy."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardtui.engine.blackjack.tally import Tally, value_label
from cardtui.engine.moves import Move

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
ROWS: Mapping[str, tuple[int, ...]] = {
    "hard": tuple(range(4, 22)),
    "soft": tuple(range(12, 22)),
    "pair": UP_CARDS,
}
LETTERS = {"H": Move.HIT, "S": Move.STAND, "D": Move.DOUBLE, "P": Move.SPLIT, "R": Move.SURRENDER}
CODES = ("H", "S", "Dh", "Ds", "P", "Rh", "Rs", "Rp")
"""A cell's move, then in lower case the move to make when that one is not allowed."""


class Cell(NamedTuple):
    section: str
    row: int
    """The total, or a pair's card value."""
    up: int

    @classmethod
    def of(cls, hand: Tally, up: int, *, may_split: bool) -> "Cell":
        """Where a hand is looked up: a pair that cannot be split goes by its total."""
        if may_split:
            return cls("pair", hand.pair, up)
        return cls("soft" if hand.soft else "hard", hand.total, up)

    @property
    def hand_text(self) -> str:
        if self.section == "pair":
            return f"a pair of {'ace' if self.row == 1 else self.row}s"
        return f"{self.section} {self.row}"

    @property
    def up_text(self) -> str:
        return {1: "an ace", 8: "an 8"}.get(self.up, f"a {self.up}")

    @property
    def row_label(self) -> str:
        return f"{value_label(self.row)},{value_label(self.row)}" if self.section == "pair" else str(self.row)

    def __str__(self) -> str:
        return f"{self.hand_text} against {self.up_text}"


CELLS = tuple(Cell(section, row, up) for section, rows in ROWS.items() for row in rows for up in UP_CARDS)


def code_moves(code: str) -> tuple[Move, ...]:
    """A code's moves in order of preference."""
    return tuple(LETTERS[letter] for letter in code.upper())


def instead_of_hitting(legal: Collection[Move]) -> Move:
    """For a split ace that may not hit. With another ace, splitting again beats standing on 12."""
    return Move.SPLIT if Move.SPLIT in legal else Move.STAND


@dataclass(frozen=True)
class Chart:
    codes: tuple[str, ...]
    """One of CODES for each of CELLS."""

    @classmethod
    def build(cls, code_at: Callable[[Cell], str]) -> "Chart":
        return cls(tuple(map(code_at, CELLS)))

    @cached_property
    def _by_cell(self) -> dict[Cell, str]:
        return dict(zip(CELLS, self.codes, strict=True))

    def __getitem__(self, cell: Cell) -> str:
        return self._by_cell[cell]

    def move(self, hand: Tally, up: int, legal: Collection[Move]) -> Move:
        """The chart's choice among the legal moves. It never insures."""
        if Move.DECLINE in legal:
            if Move.SURRENDER not in legal:
                return Move.DECLINE
            code = self[Cell.of(hand, up, may_split=bool(hand.pair))]
            return Move.SURRENDER if code_moves(code)[0] is Move.SURRENDER else Move.DECLINE
        cell = Cell.of(hand, up, may_split=Move.SPLIT in legal)
        return next((move for move in code_moves(self[cell]) if move in legal), instead_of_hitting(legal))
