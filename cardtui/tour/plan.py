"""The plays that perks change, in a few sentences. It loads the odds, so the app calls it in its child."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations_with_replacement, groupby
from typing import Any, NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.moves import Move
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.odds.chart_notes import AnnotatedChart
from cardtui.strategy.chart import UP_CARDS, Cell, code_moves

_MOST_BLOCKS = 3
_WORTH_SAYING = 0.002
"""In bets a round."""
_OFTEN_ENOUGH = 0.05
"""How many times a round an exception's cells must be looked up."""
_BEFORE_EXCEPTIONS = 2


class Block(NamedTuple):
    """A rectangle of the chart in which every cell has the same move."""

    move: Move
    section: str
    rows: tuple[int, ...]
    ups: tuple[int, ...]

    @property
    def cells(self) -> list[Cell]:
        return [Cell(self.section, row, up) for row in self.rows for up in self.ups]

    def worth(self, by_cell: dict[Cell, float]) -> float:
        return sum(by_cell.get(cell, 0) for cell in self.cells)


def plan(before: Rules, after: Rules) -> tuple[str, ...]:
    """What to do under `after`, for a player who knows `before`. The most valuable comes first."""
    return _PLANS[after.game](before, after)


def _blackjack_plan(before: BlackjackRules, after: BlackjackRules) -> tuple[str, ...]:
    chart = odds.annotated_chart(after)
    gains = _gains(odds.annotated_chart(before), chart)
    blocks = list(_blocks(chart, chart.sections(after), partial(_move, chart)))
    sentences = []
    for _ in range(_MOST_BLOCKS):
        best = _most_worth(blocks, gains)
        if best.worth(gains) < _WORTH_SAYING:
            break
        sentences.append(_sentence(best, chart))
        gains |= dict.fromkeys(best.cells, 0)
    exceptions = _by_size(chart) if any(perk.cards for perk in after.held_perks) else []
    return (*sentences[:_BEFORE_EXCEPTIONS], *exceptions, *sentences[_BEFORE_EXCEPTIONS:])


def _by_size(chart: AnnotatedChart) -> list[str]:
    """Where the number of cards most often overrules the chart, for the two largest numbers that count."""
    sizes = range(3, chart.cards_counted + 1)[-2:]
    return list(filter(None, (_exception(chart, size) for size in sizes)))


def _exception(chart: AnnotatedChart, size: int) -> str:
    overruled = {cell: note.frequency for cell, note in chart.notes.items() if size in note.by_cards}
    blocks = _blocks(chart, ("hard", "soft"), partial(_move_with, size, chart))
    best = _most_worth(blocks, overruled)
    if best.worth(overruled) < _OFTEN_ENOUGH:
        return ""
    cards = f"{size}+" if size == chart.cards_counted else str(size)
    sentence = _sentence(best, chart)
    return f"With {cards} cards, {sentence[0].lower()}{sentence[1:]}"


def _most_worth(blocks: Iterable[Block], by_cell: dict[Cell, float]) -> Block:
    """Of equals the largest, which is the simplest to say."""
    return max(blocks, key=lambda block: (block.worth(by_cell), len(block.cells)))


def _gains(old: AnnotatedChart, new: AnnotatedChart) -> dict[Cell, float]:
    """What each changed cell earns a round, over the move that the old chart would make there."""
    gains = {}
    for cell in new.changes_from(old):
        note = new.notes[cell]
        habit = next((move for move in code_moves(old.chart[cell]) if move in note.ev), None)
        if habit and (move := _move(new, cell)) in note.ev:
            gains[cell] = note.frequency * (note.ev[move] - note.ev[habit])
    return gains


def _move(chart: AnnotatedChart, cell: Cell) -> Move:
    return code_moves(chart.chart[cell])[0]


def _move_with(size: int, chart: AnnotatedChart, cell: Cell) -> Move:
    """For a hand of three cards or more, which cannot take a code's first move unless it is its only one."""
    by_cards = chart.notes[cell].by_cards if cell in chart.notes else {}
    return by_cards.get(size, code_moves(chart.chart[cell])[-1])


def _blocks(
    chart: AnnotatedChart, sections: Iterable[str], move_at: Callable[[Cell], Move]
) -> Iterator[Block]:
    """For each span of up cards, the longest runs of rows that have one move throughout."""
    for section in sections:
        for first, last in combinations_with_replacement(range(len(UP_CARDS)), 2):
            ups = UP_CARDS[first : last + 1]
            moves = {row: {move_at(Cell(section, row, up)) for up in ups} for row in chart.rows(section)}
            for shared, rows in groupby(moves, moves.__getitem__):
                if len(shared) == 1:
                    yield Block(next(iter(shared)), section, tuple(rows), ups)


def _sentence(block: Block, chart: AnnotatedChart) -> str:
    verb = "Stand on" if block.move is Move.STAND else block.move.capitalize()
    ups = [value_label(up) for up in block.ups]
    against = "" if block.ups == UP_CARDS else f" against {_span(ups)}"
    return f"{verb} {_hands(block, chart.rows(block.section))}{against}."


def _hands(block: Block, every_row: list[int]) -> str:
    section, rows = block.section, block.rows
    if len(rows) == len(every_row):
        return "every pair" if section == "pair" else f"every {section} hand"
    if section == "pair":
        return _span([f"{value_label(row)},{value_label(row)}" for row in rows])
    if len(rows) > 2 and rows[0] == every_row[0]:
        return f"{section} {rows[-1]} or less"
    if len(rows) > 2 and rows[-1] == every_row[-1] and block.move is Move.STAND:
        return f"{section} {rows[0]} or more"
    return f"{section} {_span([str(row) for row in rows])}"


def _span(labels: list[str]) -> str:
    return " or ".join(labels) if len(labels) <= 2 else f"{labels[0]} to {labels[-1]}"


def _poker_plan(_: PokerRules, after: PokerRules) -> tuple[str, ...]:
    """The whole strategy is short enough to say, changed or not."""
    return (str(odds.weakest_play(after)),)


_PLANS: dict[str, Callable[[Any, Any], tuple[str, ...]]] = {
    BlackjackRules.game: _blackjack_plan,
    PokerRules.game: _poker_plan,
}
