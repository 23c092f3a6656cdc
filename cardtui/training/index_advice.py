"""What a counter's indices say about a decision, and what missing them costs."""

from typing import NamedTuple

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell, Chart
from cardtui.strategy.counting import Counter, count_text
from cardtui.training.late_surrender import charted_moves, is_second_chance


class IndexAdvice(NamedTuple):
    system: str
    at: int
    """The count."""
    move: Move
    rule: str
    """The index that decides the move, as a sentence. It is empty where the chart alone does."""
    miss_costs: dict[Move, float]
    """Where an index decides: the cents that each other move loses on average at this count."""


def index_advice(
    view: BlackjackView, cell: Cell | None, chart: Chart, counter: Counter, count: int | None = None
) -> IndexAdvice:
    """`cell` is None at an offer of insurance. The count is of the cards seen, unless one is given."""
    from cardtui.odds.counting import (
        miss_cost,  # it loads NumPy, which a process that only reads advice skips
    )

    rules, system, indices = view.rules, counter.system, counter.indices
    count = system.count(view.seen, rules) if count is None else count
    advised, index = indices.choose(chart, view.hand.tally, view.up, charted_moves(view), count)
    if is_second_chance(view) and advised is Move.SURRENDER:
        index = None  # it answered the early offer, where its miss has been charged
    rule = str(index) if index else ""
    if cell is None and indices.insurance is not None:
        rule = f"Insure from {count_text(indices.insurance)} up, whatever you hold."
    misses = [move for move in view.legal if move is not advised] if rule else []
    if is_second_chance(view):  # the average costs are those of an early surrender
        misses = [move for move in misses if move is not Move.SURRENDER]
    costs = {
        move: max(0.0, miss_cost(rules, system, cell, count, advised, move)) * view.bets.main * CHIP
        for move in misses
    }
    return IndexAdvice(system.name, count, advised, rule, costs)
