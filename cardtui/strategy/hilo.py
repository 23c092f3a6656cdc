"""The Hi-Lo count, and the plays that change with it."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Counts, Tally
from cardtui.engine.cards import DECK
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell, Chart

TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""By card value, ace first."""
INSURANCE_INDEX = 3


def running_count(unseen: Counts) -> int:
    """The count of the cards seen. A full shoe sums to zero, so the unseen cards give it."""
    return -sum(tag * count for tag, count in zip(TAGS, unseen, strict=True))


def true_count(running: int, cards_unseen: int) -> int:
    """The running count per deck unseen, rounded down (when negative too)."""
    return running * len(DECK) // max(cards_unseen, 1)


def true_count_of(unseen: Counts) -> int:
    return true_count(running_count(unseen), sum(unseen))


def count_text(count: int) -> str:
    return f"{count:+}" if count else "0"


class Index(NamedTuple):
    """Make `above` from the true count `at` upwards, and `below` under it."""

    cell: Cell
    at: int
    above: Move
    below: Move


def _hard(total: int, up: int, count: int, above: Move) -> Index:
    return Index(Cell("hard", total, up), count, above, Move.HIT)


# Don Schlesinger's Illustrious 18 (with insurance) and Fab 4, for a dealer who stands on soft 17.
_ILLUSTRIOUS = (
    _hard(16, 10, 0, Move.STAND),
    _hard(15, 10, 4, Move.STAND),
    Index(Cell("pair", 10, 5), 5, Move.SPLIT, Move.STAND),
    Index(Cell("pair", 10, 6), 4, Move.SPLIT, Move.STAND),
    _hard(10, 10, 4, Move.DOUBLE),
    _hard(12, 3, 2, Move.STAND),
    _hard(12, 2, 3, Move.STAND),
    _hard(11, 1, 1, Move.DOUBLE),
    _hard(9, 2, 1, Move.DOUBLE),
    _hard(10, 1, 4, Move.DOUBLE),
    _hard(9, 7, 3, Move.DOUBLE),
    _hard(16, 9, 5, Move.STAND),
    _hard(13, 2, -1, Move.STAND),
    _hard(12, 4, 0, Move.STAND),
    _hard(12, 5, -2, Move.STAND),
    _hard(12, 6, -1, Move.STAND),
    _hard(13, 3, -2, Move.STAND),
)
_FAB_4 = (
    _hard(14, 10, 3, Move.SURRENDER),
    _hard(15, 10, 0, Move.SURRENDER),
    _hard(15, 9, 2, Move.SURRENDER),
    _hard(15, 1, 1, Move.SURRENDER),
)
_H17_COUNTS = {
    Cell("hard", 11, 1): -1,
    Cell("hard", 10, 1): 3,
    Cell("hard", 12, 6): -3,
    Cell("hard", 15, 1): -1,
}


def indices_fault(rules: BlackjackRules) -> str | None:
    """Why the published indices do not fit this table, or None if they do."""
    if rules.shuffles_every_round:
        return "This table is shuffled every round, so counting cannot help."
    if rules.decks == 1:
        return "The indices are for two decks or more."
    if not rules.peeks:
        return "The indices are for a dealer who checks for blackjack."
    if rules.dealer_wins_ties or rules.charlie:
        return "The indices are for tables where ties push and there is no Charlie."
    return None


@cache
def indices(rules: BlackjackRules) -> tuple[Index, ...]:
    """The index plays of this table, surrenders first. Insurance is INSURANCE_INDEX."""
    if indices_fault(rules):
        return ()
    counts = _H17_COUNTS if rules.h17 else {}
    plays = (_FAB_4 if rules.late_surrender else ()) + _ILLUSTRIOUS
    return tuple(play._replace(at=counts.get(play.cell, play.at)) for play in plays)


def indexed_move(
    rules: BlackjackRules, chart: Chart, hand: Tally, up: int, legal: Collection[Move], count: int
) -> Move:
    """The chart's move, changed where an index says so at this true count."""
    if indices_fault(rules):
        return chart.move(hand, up, legal)
    if Move.INSURE in legal and count >= INSURANCE_INDEX:
        return Move.INSURE
    move = chart.move(hand, up, legal)
    if move in (Move.SPLIT, Move.DECLINE):
        return move
    cells = {Cell.of(hand, up, may_split=may) for may in (False, Move.SPLIT in legal)}
    for play in indices(rules):
        if play.cell not in cells or play.above not in legal:
            continue
        if play.above is Move.SURRENDER:
            if count >= play.at:
                return Move.SURRENDER
            move = chart.move(hand, up, [each for each in legal if each is not Move.SURRENDER])
        elif move is not Move.SURRENDER:
            return play.above if count >= play.at else play.below
    return move
