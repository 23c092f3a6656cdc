"""A chart with what its codes leave out: plain values that pickle, and load without NumPy."""

from itertools import groupby
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.odds.results import HouseEdge
from cardtui.strategy.chart import ROWS, UP_CARDS, Cell, Chart, code_moves

NEAR_TIE = 0.01
"""In bets: a second-best move that costs less than this is marked."""
NEAR_TIE_MARK = "*"
NEAR_TIE_TEXT = f"a near-tie: the next best move costs under {NEAR_TIE:.0%} of the bet"


def code_text(code: str, otherwise: str = ", or else ") -> str:
    return otherwise.join(code_moves(code))


class Rival(NamedTuple):
    move: Move
    cost: float
    """In bets, each time that it is made in place of the chart's move."""


class CellNote(NamedTuple):
    frequency: float
    """How many times a round the cell is looked up."""
    ev: dict[Move, float]
    """Each move's mean value over the cell's hands that have the widest choice, mostly those of two cards."""
    rival: Rival | None
    """The next best move, where there is a choice and the chart's first move is the best."""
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

    def sections(self, rules: BlackjackRules) -> list[str]:
        """With no splitting, a pair's row is looked at only to answer an offer of surrender."""
        pairs_matter = rules.max_hands > 1 or rules.early_surrender != "none"
        return [section for section in ROWS if section != "pair" or pairs_matter]

    def marked(self, cell: Cell) -> str:
        """The cell's code, with a mark if it is a near-tie."""
        return self.chart[cell] + NEAR_TIE_MARK if self.notes[cell].near_tie else self.chart[cell]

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
        """As in "stand with 2 or 5+ cards", or nothing where the number of cards does not matter."""
        by_cards = self.notes[cell].by_cards
        phrases = []
        for move, group in groupby(by_cards, by_cards.__getitem__):
            *others, last = (f"{cards}+" if cards == self.cards_counted else str(cards) for cards in group)
            phrases.append(f"{move} with {', '.join(others)}{' or ' if others else ''}{last} cards")
        return "; ".join(phrases)
