"""The exact figures to set beside the simulated ones, all off a fresh shoe."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally, full_shoe
from cardtui.engine.moves import Spot
from cardtui.engine.poker.ranking import Category
from cardtui.engine.poker.rules import PokerRules
from cardtui.simulator.hand_names import OPENING_NAMES, OPENINGS, POKER_HANDS, opening_name
from cardtui.simulator.plan import Plan
from cardtui.strategy.players import BlackjackPlayer, PokerPlayer


@dataclass
class Exact:
    edges: dict[Spot, float] = field(default_factory=dict)
    frequencies: dict[str, dict[str, float]] = field(default_factory=dict)

    def total(self, plan: Plan) -> float | None:
        """The loss on all bets, per chip of the leading one."""
        placed = plan.bets.placed
        if not placed.keys() <= self.edges.keys():
            return None
        return sum(self.edges[spot] * chips for spot, chips in placed.items()) / placed[plan.lead]


def exact_figures(plan: Plan) -> Exact:
    rules, player, exact = plan.rules, plan.player, Exact()
    for spot in plan.bets.placed.keys() - {Spot.MAIN}:
        side = odds.side_bet(rules, spot)
        exact.edges[spot], exact.frequencies[rules.spot_name(spot)] = side.edge, side.frequencies
    if isinstance(rules, BlackjackRules) and isinstance(player, BlackjackPlayer):
        exact.frequencies[OPENINGS] = _openings(rules)
        if not plan.counts:
            exact.edges[Spot.MAIN] = odds.chart_edge(rules, player.chart or odds.chart(rules))
    elif isinstance(rules, PokerRules) and isinstance(player, PokerPlayer):
        ante = odds.ante_odds(rules, player.plays)
        exact.edges[Spot.MAIN], exact.frequencies[POKER_HANDS] = ante.edge, ante.frequencies
        folds_winners = player.lowest and player.lowest > (Category.PAIR, (2, 2, 3))
        if plan.bets.main and folds_winners and not rules.pair_plus_survives_fold:
            exact.edges.pop(Spot.PAIR_PLUS, None)
    return exact


def _openings(rules: BlackjackRules) -> dict[str, float]:
    shoe = dict(zip(VALUES, full_shoe(rules.decks), strict=True))
    ways: Counter[str] = Counter()
    for first, second in product(VALUES, repeat=2):
        ways[opening_name(rules, Tally.of((first, second)))] += shoe[first] * (
            shoe[second] - (first == second)
        )
    return {name: ways[name] / ways.total() for name in OPENING_NAMES if ways[name]}
