"""The plays that change with the count."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell, Chart, code_moves, instead_of_hitting
from cardtui.strategy.counting.system import count_text

QUESTIONS = (Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)
"""A hand is decided by asking whether to make each of these in turn. If every answer is no, it hits."""


def chart_order(chart: Chart, cell: Cell) -> list[Move]:
    """The chart's moves for a cell, the preferred one first. A pair that is not split goes by its total."""
    moves = list(code_moves(chart[cell]))
    if cell.section == "pair" and Move.SPLIT in moves:
        total = Cell.of(Tally.of((cell.row, cell.row)), cell.up, may_split=False)
        moves += [move for move in code_moves(chart[total]) if move is not Move.SURRENDER]
    return moves


class Index(NamedTuple):
    """Make `above` from the count `at` upwards, and `below` under it."""

    cell: Cell
    at: int
    above: Move
    below: Move
    gain: float | None = None
    """Units per 100 rounds over the chart, with the default ramp, where that has been worked out."""

    @property
    def question(self) -> Move:
        """Which of QUESTIONS it answers. A cell has at most one index for each."""
        return next(move for move in QUESTIONS if move in (self.above, self.below))

    def move(self, count: int) -> Move:
        return self.above if count >= self.at else self.below

    def __str__(self) -> str:
        return f"With {self.cell}, {self.above} from {count_text(self.at)} up, and {self.below} below."


class Choice(NamedTuple):
    move: Move
    decided_by: Index | None
    """The index that had the last word, if any had a say."""


@dataclass(frozen=True)
class Indices:
    plays: tuple[Index, ...] = ()
    """The most valuable first."""
    insurance: int | None = None
    """Insure from this count upwards. None never insures."""
    source: str = field(default="generated", compare=False)
    """Where the list is from: "published", "generated", "mixed" (those two) or "edited"."""
    insurance_gain: float | None = field(default=None, compare=False)

    def __len__(self) -> int:
        """Insurance is one of them, as it is in the Illustrious 18."""
        return len(self.plays) if self.insurance is None else len(self.plays) + 1

    def best(self, how_many: int) -> "Indices":
        """The first so many, with insurance before all others."""
        if how_many < 1:
            return Indices(source=self.source)
        return replace(self, plays=self.plays[: how_many if self.insurance is None else how_many - 1])

    def by_gain(self) -> "Indices":
        return replace(self, plays=tuple(sorted(self.plays, key=lambda play: -(play.gain or 0))))

    def followed_by(self, others: "Indices") -> "Indices":
        """These, then those of `others` that answer a question which these leave to the chart."""
        added = tuple(play for play in others.plays if (play.cell, play.question) not in self._answers)
        insured = others if self.insurance is None else self
        source = "mixed" if added and self.source == "published" else self.source
        return Indices(self.plays + added, insured.insurance, source, insured.insurance_gain)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """Those with an index. A pair that is not split also follows the indices of its total."""
        return frozenset(play.cell for play in self.plays)

    def at(self, cell: Cell) -> tuple[Index, ...]:
        """A cell's indices, in the order in which they are asked."""
        return tuple(play for question in QUESTIONS if (play := self._answers.get((cell, question))))

    def insures(self, count: int) -> bool:
        return self.insurance is not None and count >= self.insurance

    def move(self, chart: Chart, hand: Tally, up: int, legal: Collection[Move], count: int) -> Move:
        """The chart's move, changed where an index says so at this count."""
        return self.choose(chart, hand, up, legal, count).move

    def choose(self, chart: Chart, hand: Tally, up: int, legal: Collection[Move], count: int) -> Choice:
        if Move.INSURE in legal:
            return Choice(Move.INSURE if self.insures(count) else Move.DECLINE, None)
        early_surrender = Move.DECLINE in legal
        may_split = bool(hand.pair) if early_surrender else Move.SPLIT in legal
        cell, total = Cell.of(hand, up, may_split=may_split), Cell.of(hand, up, may_split=False)
        if cell not in self.cells and total not in self.cells:
            return Choice(chart.move(hand, up, legal), None)

        wanted = chart_order(chart, cell)
        # A pair whose own row keeps it together and plays it another way takes nothing from its total's.
        follows_total = Move.SPLIT in wanted or chart[cell] == chart[total]
        decider = None
        for question in (each for each in QUESTIONS if each in legal):
            play = self._answers.get((cell, question))
            if not play and follows_total and not self._splits(cell, wanted, count):
                play = self._answers.get((total, question))
            if play:
                decider = play
                wanted = [play.move(count), *(move for move in wanted if move is not question)]
            if next((move for move in wanted if move in legal), None) is question:
                return Choice(question, decider)
        if early_surrender:
            return Choice(Move.DECLINE, decider)
        if Move.HIT not in wanted:
            return Choice(Move.STAND, decider)
        if Move.HIT in legal:
            return Choice(Move.HIT, decider)
        return Choice(instead_of_hitting(legal), None if Move.SPLIT in legal else decider)

    def _splits(self, cell: Cell, wanted: list[Move], count: int) -> bool:
        play = self._answers.get((cell, Move.SPLIT))
        return play.move(count) is Move.SPLIT if play else Move.SPLIT in wanted

    @cached_property
    def _answers(self) -> dict[tuple[Cell, Move], Index]:
        return {(play.cell, play.question): play for play in self.plays}
