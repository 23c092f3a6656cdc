"""A table's chart and house edges."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import full_shoe
from cardtui.odds.blackjack.charting import Charting
from cardtui.odds.blackjack.deal import Deal
from cardtui.odds.blackjack.shoes import checked, sure_hands
from cardtui.odds.results import CellValue, HouseEdge
from cardtui.strategy.chart import Cell, Chart


class Solved(NamedTuple):
    chart: Chart
    edge: HouseEdge


@lru_cache(maxsize=256)
def solved(rules: BlackjackRules) -> Solved:
    deal = _fresh(rules)
    optimal = deal.optimal_edge()
    best, basic = Charting(deal).best()
    return Solved(best, _edges(basic, optimal))


def chart(rules: BlackjackRules) -> Chart:
    """The total-dependent strategy for a fresh shoe: no change to one cell improves it."""
    return solved(rules).chart


def chart_edge(rules: BlackjackRules, chart: Chart) -> float:
    """The house edge off a fresh shoe against any chart, played as `Chart.move` plays it."""
    return Charting(_fresh(rules)).edge(chart)


def cell_values(rules: BlackjackRules) -> dict[Cell, CellValue]:
    """How often each cell of the table's chart comes up, and what each move is worth there."""
    return Charting(_fresh(rules)).cell_values(chart(rules))


def shoe_edge(rules: BlackjackRules, unseen: Sequence[int]) -> HouseEdge:
    """The house edge of the next round off these cards. `basic` plays by the table's chart.

    Splits stop at the hands that the cards are sure to last for. If they might not last for one split, the
    discards come into play, and the answer is a fresh shoe's.
    """
    shoe = checked(unseen)
    hands = sure_hands(rules, shoe)
    deal = Deal(rules, shoe, hands) if hands else _fresh(rules)
    return _edges(Charting(deal).edge(chart(rules)), deal.optimal_edge())


def _edges(basic: float, optimal: float) -> HouseEdge:
    # Under odd rules, such as a three-card Charlie, the chart plays split hands a shade better than CDZ-.
    return HouseEdge(basic, min(basic, optimal))


def _fresh(rules: BlackjackRules) -> Deal:
    return Deal(rules, full_shoe(rules.decks), rules.max_hands)
