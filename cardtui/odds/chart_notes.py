"""A chart with what its codes leave out: plain values that pickle, and load without NumPy."""

from itertools import groupby
from typing import NamedTuple

from cardtui.engine.moves import Move
from cardtui.odds.results import HouseEdge
from cardtui.strategy.chart import ROWS, UP_CARDS, Cell, Chart

NEAR_TIE = 0.01
"""In bets: a second-best move that costs less than this is marked."""


class Rival(NamedTuple):
    move: Move
    cost: float
    """In bets, each time that it is made in place of the chart's move."""


class CellNote(NamedTuple):
    frequency: float
    ev: dict[Move, float]
    """These two are as in `CellValue`."""
    rival: Rival | None
    """The next best move, where there is a choice."""
    by_cards: dict[int, Move]
    """The best move by the number of cards held, where it is not the chart's."""

    @property
    def near_tie(self) -> bool:
        return self.rival is not None and self.rival.cost < NEAR_TIE


class AnnotatedChart(NamedTuple):
    chart: Chart
    edge: HouseEdge
    notes: dict[Cell, CellNote]
    """For each cell that the shoe can deal."""
    cards_counted: int
    """In a note's `by_cards`, this number stands for any larger one too."""

    def rows(self, section: str) -> list[int]:
        """The rows in which the player has a choice to make."""
        return [
            row for row in ROWS[section] if any(self.has_a_choice(Cell(section, row, up)) for up in UP_CARDS)
        ]

    def has_a_choice(self, cell: Cell) -> bool:
        return cell in self.notes and len(self.notes[cell].ev) > 1

    def changes_from(self, before: "AnnotatedChart") -> list[Cell]:
        """The cells with another code than before."""
        return [
            cell
            for cell in self.notes
            if self.has_a_choice(cell)
            and before.has_a_choice(cell)
            and self.chart[cell] != before.chart[cell]
        ]

    def cards_text(self, cell: Cell) -> str:
        """As in "hit with 3 or 4 cards", or nothing where the number of cards does not matter."""
        by_cards = self.notes[cell].by_cards
        phrases = []
        for move, group in groupby(by_cards, by_cards.__getitem__):
            *others, last = group
            numbers = f"{', '.join(map(str, others))} or {last}" if others else str(last)
            phrases.append(f"{move} with {numbers} cards{' or more' if last == self.cards_counted else ''}")
        return "; ".join(phrases)
