"""What a table's bets cost. These load the odds on first use, so the app calls them in its child process."""

from functools import lru_cache

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Counts
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.strategy.chart import Chart


@lru_cache(64)
def spot_edges(rules: Rules) -> dict[Spot, float]:
    """The house edge of each bet, off a fresh shoe and playing by the chart."""
    sides = {spot: odds.side_bet(rules, spot).edge for spot in rules.side_bets}
    return {Spot.MAIN: odds.house_edge(rules).basic, **sides}


def next_edge(rules: BlackjackRules, shoe: Counts, basis: str) -> float:
    """The house edge of a round dealt from `shoe`, for the play that the player is graded against."""
    edge = odds.shoe_edge(rules, shoe)
    return edge.basic if basis == "chart" else edge.optimal


def table_chart(rules: BlackjackRules) -> Chart:
    return odds.chart(rules)
