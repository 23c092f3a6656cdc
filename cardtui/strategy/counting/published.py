"""Don Schlesinger's Illustrious 18 and Fab 4, the Hi-Lo indices that most counters learn."""

from functools import cache

from cardtui.engine.blackjack.play import hand_moves
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting.indices import Index, Indices
from cardtui.strategy.counting.system import System
from cardtui.strategy.counting.systems import HILO


def _hard(total: int, up: int, count: int, above: Move) -> Index:
    return Index(Cell("hard", total, up), count, above, Move.HIT)


_INSURANCE = 3
# These are for a dealer who stands on soft 17.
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


@cache
def published_indices(rules: BlackjackRules, system: System = HILO) -> Indices | None:
    """The published list less the plays that the table forbids, or None where the list does not fit."""
    if system != HILO or not _fits(rules):
        return None
    counts = _H17_COUNTS if rules.h17 else {}
    plays = (play._replace(at=counts.get(play.cell, play.at)) for play in _ILLUSTRIOUS + _FAB_4)
    return Indices(
        tuple(play for play in plays if _allowed(rules, play)),
        _INSURANCE if rules.offers_insurance else None,
        source="published",
    )


def _fits(rules: BlackjackRules) -> bool:
    """It was worked out for a shoe game with a peek, the usual ways to win, and no early surrender."""
    unusual = rules.dealer_wins_ties or rules.charlie or rules.split_naturals or rules.perks
    if unusual or rules.early_surrender != "none":
        return False
    return rules.decks > 1 and rules.peeks and not rules.shuffles_every_round


def _allowed(rules: BlackjackRules, play: Index) -> bool:
    cell = play.cell
    first = cell.row if cell.section == "pair" else cell.row // 2 + 1
    second = cell.row if cell.section == "pair" else cell.row - first
    return play.above in hand_moves(rules, Tally.of((first, second)))
