"""What a chart's codes leave out: values, near-ties, and where the number of cards matters."""

from functools import lru_cache

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws
from cardtui.odds.blackjack.charting import TIE_BREAK, Charting
from cardtui.odds.blackjack.deal import UNSPLIT, Deal, fresh_deal
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.blackjack.kernels import CHANCE, UPS
from cardtui.odds.blackjack.rulebook import COLUMNS, as_moves
from cardtui.odds.blackjack.spots import HAS_A_CHOICE, LEGAL, chart_moves
from cardtui.odds.blackjack.tables import chart, solved
from cardtui.odds.chart_notes import AnnotatedChart, CellNote, Rival
from cardtui.odds.results import ROUNDING, CellValue, best_move
from cardtui.strategy.chart import CELLS, UP_CARDS, Cell, Chart, code_moves

_WORTH_A_NOTE = 0.001
"""In bets: what a hand must gain by leaving the chart."""


def cell_values(rules: BlackjackRules) -> dict[Cell, CellValue]:
    """How often each cell of the table's chart comes up, and what each move is worth there."""
    return _values(*_following(fresh_deal(rules), chart(rules)))


@lru_cache(maxsize=32)
def annotated_chart(rules: BlackjackRules) -> AnnotatedChart:
    """The table's chart, with a note on each cell that its shoe can deal."""
    deal, (best, edge) = fresh_deal(rules), solved(rules)
    reached, sums = _following(deal, best)
    by_cards = _by_cards(deal, best)
    values, widest, rivals = _values(reached, sums), _widest_choice(sums), _rivals(sums, best)
    notes = {
        cell: CellNote(values[cell].frequency, widest[cell], rivals.get(cell), by_cards.get(cell, {}))
        for cell, dealt in zip(CELLS, _by_cell(sums[..., CHANCE].sum(axis=2)), strict=True)
        if dealt > 0
    }
    return AnnotatedChart(best, edge, notes, rules.cards_counted)


def _following(deal: Deal, followed: Chart) -> tuple[Floats, Floats]:
    """The hands that the chart reaches; then those with a trace of every other hand."""
    charting = Charting(deal)
    charting.edge(followed)
    reached = charting.reached(charting.visits(followed))
    return reached, reached + TIE_BREAK * charting.any_hand()


def _by_cell(by_up_and_row: Floats) -> list[float]:
    return list(by_up_and_row.T.ravel().tolist())


def _allowing(column: int) -> draws.Flags:
    return np.asarray(HAS_A_CHOICE & (LEGAL >> column & 1 == 1))


def _values(reached: Floats, sums: Floats) -> dict[Cell, CellValue]:
    frequencies = _by_cell(reached[:, :, HAS_A_CHOICE, CHANCE].sum(axis=2).clip(min=0))
    values = {cell: CellValue(frequency, {}) for cell, frequency in zip(CELLS, frequencies, strict=True)}
    for move, column in COLUMNS.items():
        allowed = sums[:, :, _allowing(column)].sum(axis=2)
        worths, chances = _by_cell(allowed[..., column]), _by_cell(allowed[..., CHANCE])
        for cell, worth, chance in zip(CELLS, worths, chances, strict=True):
            if chance > 0:
                values[cell].ev[move] = worth / chance
    return values


def _widest_choice(sums: Floats) -> dict[Cell, dict[Move, float]]:
    legal = ((sums[..., CHANCE] > 0) * np.bitwise_count(LEGAL)).argmax(axis=2)
    worths = np.take_along_axis(sums, legal[..., None, None], axis=2).swapaxes(0, 1).reshape(len(CELLS), -1)
    return {
        cell: {move: worth[COLUMNS[move]] / worth[CHANCE] for move in as_moves(bits)}
        for cell, bits, worth in zip(CELLS, legal.T.ravel().tolist(), worths.tolist(), strict=True)
    }


def _rivals(sums: Floats, followed: Chart) -> dict[Cell, Rival]:
    """Each cell's next best move. Two moves are compared over the hands that may make either."""
    firsts = np.array([COLUMNS[code_moves(code)[0]] for code in followed.codes]).reshape(-1, UPS).T[..., None]
    first_worth = np.take_along_axis(sums, firsts[..., None], axis=3)[..., 0]
    rivals: dict[Cell, Rival] = {}
    for move, column in COLUMNS.items():
        either = (chart_moves(followed) == firsts) & (firsts != column) & _allowing(column)
        losses = _by_cell(((first_worth - sums[..., column]) * either).sum(axis=2))
        chances = _by_cell((sums[..., CHANCE] * either).sum(axis=2))
        for cell, loss, chance in zip(CELLS, losses, chances, strict=True):
            if chance > 0 and (cell not in rivals or loss / chance < rivals[cell].cost):
                rivals[cell] = Rival(move, loss / chance)
    # Under perks a code may be chosen for its second move, although another beats its first.
    return {cell: rival for cell, rival in rivals.items() if rival.cost > -ROUNDING}


def _by_cards(deal: Deal, followed: Chart) -> dict[Cell, dict[int, Move]]:
    """Where unsplit hands of some number of cards do better by another move than the chart's."""
    hands, optimum = deal.hands, deal.optimum()
    worth = hands.by_kind(deal.worth, hands.orders(optimum.moves[UNSPLIT], {0: 1}))
    alike: dict[tuple[str, int, int, int, int], Floats] = {}
    examples = {}
    for hand, legal, each in zip(hands.kinds, hands.legal.tolist(), worth, strict=True):
        for at, up in enumerate(UP_CARDS):
            moves = as_moves(legal[at])
            if len(moves) > 1 and each[CHANCE, at] > 0:
                group = (*Cell.of(hand, up, may_split=Move.SPLIT in moves), hand.size, legal[at])
                alike[group] = alike.get(group, 0) + each[:, at]
                examples[group] = hand
    found: dict[Cell, dict[int, Move]] = {}
    for group in sorted(alike):
        cell, (cards, bits) = Cell(*group[:3]), group[3:]
        ev = {move: alike[group][COLUMNS[move]] / alike[group][CHANCE] for move in as_moves(bits)}
        best, charted = best_move(ev), followed.move(examples[group], cell.up, ev)
        surrendered_early = cards == 2 and code_moves(followed[cell])[0] is Move.SURRENDER
        if cell.section != "pair" and not surrendered_early and ev[best] - ev[charted] > _WORTH_A_NOTE:
            found.setdefault(cell, {})[cards] = best
    return found
