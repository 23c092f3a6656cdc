"""What the workbench plots."""

from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from cardtui.strategy.counting import count_text
from cardtui.ui.widgets.plot_graph import Bars, Graph, Line, short_dollars, short_percent
from cardtui.workbench import AtCount, Spread
from cardtui.workbench.index_list import IndexList

_POINTS = 60
_FEWEST_INDICES_SHOWN = 80
_RAREST_SHOWN = 0.0005
"""Rarer counts are mostly noise."""
_ONE_IN_TWENTY = NormalDist().inv_cdf(0.95)


def gain_graph(listed: IndexList) -> Graph:
    gains = [play.gain or 0 for play in listed.every.plays]
    if listed.every.insurance is not None:
        gains.insert(0, listed.every.insurance_gain or 0)
    shown = gains[: max(_FEWEST_INDICES_SHOWN, len(listed.used))]
    totals, yours = [0, *accumulate(shown)], sum(gains[row] for row in listed.used)
    every = Line(range(len(totals)), totals, "second_line", "down the list")
    own = Line((0, len(listed.used), len(listed.used)), (yours, yours, 0), name="yours", dotted=True)
    return Graph((every, own), "Gain by number of indices:")


def _common(spread: Spread) -> list[AtCount]:
    return [row for row in spread.table.rows if row.rounds > _RAREST_SHOWN * spread.table.rounds]


def _by_count(spread: Spread, what: str, y_label: Callable[[float], str], *bars: Bars) -> Graph:
    touching = tuple(replace(each, width=1) for each in bars)  # gaps of under a cell would be drawn unevenly
    return Graph(touching, f"{what} by {spread.game.system.count_name}", count_text, y_label)


def _bets(spread: Spread) -> Graph:
    counts = [row.at for row in _common(spread)]
    return _by_count(spread, "Bet", short_dollars, Bars(counts, [spread.bets[at] for at in counts]))


def _edges(spread: Spread) -> Graph:
    rows = _common(spread)
    counts, edges = [row.at for row in rows], [row.edge / spread.game.boxes for row in rows]
    won = Bars(counts, [max(edge, 0) for edge in edges], "good")
    lost = Bars(counts, [min(edge, 0) for edge in edges], "bad")
    return _by_count(spread, "Your edge", short_percent, won, lost)


def _frequencies(spread: Spread) -> Graph:
    rows = _common(spread)
    shares = [row.rounds / spread.table.rounds for row in rows]
    return _by_count(spread, "Rounds", short_percent, Bars([row.at for row in rows], shares, "second_line"))


def _risks(spread: Spread) -> Graph:
    worth, bankroll = spread.worth, spread.stakes.bankroll
    banks = [2.5 * bankroll * step / _POINTS for step in range(_POINTS + 1)]
    lines = (
        Line((bankroll, bankroll), (0, 1), name="yours", dotted=True),
        Line(banks, [worth.risk_within(bank, spread.trip_rounds) for bank in banks], "second_line", "a trip"),
        Line(banks, [worth.risk_of_ruin(bank) for bank in banks], "bad", "for ever"),
    )
    return Graph(lines, "Risk of ruin by bankroll:", short_dollars, short_percent)


def _trip(spread: Spread) -> Graph:
    hours = [spread.stakes.hours * (step / _POINTS) ** 2 for step in range(_POINTS + 1)]
    swing = _ONE_IN_TWENTY * spread.worth.std_dev * sqrt(spread.stakes.rounds_per_hour)

    def net(side: int) -> list[float]:
        return [spread.win_per_hour * hour + side * swing * sqrt(hour) for hour in hours]

    lines = (
        Line(hours, net(1), "good", "best 5%", dotted=True),
        Line(hours, net(0), name="expected"),
        Line(hours, net(-1), "bad", "worst 5%", dotted=True),
    )
    return Graph(lines, "Net by hour", y_label=short_dollars)


SPREAD_GRAPHS = (_bets, _edges, _frequencies, _risks, _trip)
