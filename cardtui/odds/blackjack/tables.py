"""A table's chart and house edges."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES
from cardtui.odds.blackjack.charting import Charting
from cardtui.odds.blackjack.deal import Deal, fresh_deal
from cardtui.odds.blackjack.shoes import checked, sure_hands, without
from cardtui.odds.results import HouseEdge
from cardtui.strategy.chart import Chart


class Solved(NamedTuple):
    chart: Chart
    edge: HouseEdge


@lru_cache(maxsize=256)
def solved(rules: BlackjackRules) -> Solved:
    deal = fresh_deal(rules)
    charting = Charting(deal)
    optimal = deal.optimum(insure=True).edge
    best, basic = charting.best()
    return Solved(best, _edges(basic, optimal))


def chart(rules: BlackjackRules) -> Chart:
    """The total-dependent strategy for a fresh shoe: no change to one cell improves it."""
    return solved(rules).chart


def chart_edge(rules: BlackjackRules, chart: Chart) -> float:
    """The house edge off a fresh shoe against any chart, played as `Chart.move` plays it."""
    return Charting(fresh_deal(rules)).edge(chart)


def shoe_edge(rules: BlackjackRules, unseen: Sequence[int]) -> HouseEdge:
    """The house edge of the next round off these cards, uninsured. `basic` plays by the table's chart.

    Splits stop at the hands that the cards are sure to last for. If they might not last for one split, the
    discards come into play, and the answer is a fresh shoe's.
    """
    shoe = checked(unseen)
    hands = sure_hands(rules, shoe)
    deal = Deal(rules, shoe, hands) if hands else fresh_deal(rules)
    return _edges(Charting(deal).edge(chart(rules)), deal.optimum().edge)


@lru_cache(maxsize=64)
def effects_of_removal(rules: BlackjackRules) -> tuple[float, ...]:
    """Ace to ten: what the player gains, under the best play, when one such card leaves the full shoe.

    It is zero for a value that the shoe does not hold. As in published figures, nothing is insured and a pair
    that is split is always split again.
    """
    full = rules.full_shoe

    def edge(*removed: int) -> float:
        return Deal(rules, without(full, removed), rules.max_hands).optimum(always_resplit=True).edge

    before = edge()
    return tuple(before - edge(value) if full[value - 1] else 0.0 for value in VALUES)


def _edges(basic: float, optimal: float) -> HouseEdge:
    # Under odd rules, such as a three-card Charlie, the chart plays split hands a shade better than CDZ-.
    return HouseEdge(basic, min(basic, optimal))
