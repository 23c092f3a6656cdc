"""The exact figures to set beside the simulated ones, all off a fresh shoe."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import product

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.moves import Spot
from cardtui.engine.poker.ranking import Category, Strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.simulator.hand_names import OPENING_NAMES, OPENINGS, POKER_HANDS, opening_name
from cardtui.simulator.plan import Plan
from cardtui.strategy.players import BlackjackPlayer, PokerPlayer

_LOWEST_PAIR = Strength(Category.PAIR, (2, 2, 3))


@dataclass
class Exact:
    edges: dict[Spot, float] = field(default_factory=dict)
    frequencies: dict[str, dict[str, float]] = field(default_factory=dict)

    def total(self, plan: Plan) -> float | None:
        """The loss on all bets, per chip of the leading one on one box."""
        placed = plan.bets.placed
        if not placed.keys() <= self.edges.keys():
            return None
        loss = sum(self.edges[spot] * chips for spot, chips in placed.items())
        return plan.boxes * loss / placed[plan.lead]


def exact_figures(plan: Plan) -> Exact:
    rules, exact = plan.rules, Exact()
    if plan.sits_out:  # the rounds played are then no fair sample of the shoe
        return exact
    for spot in plan.bets.placed.keys() - {Spot.MAIN}:
        side = odds.side_bet(rules, spot)
        exact.edges[spot], exact.frequencies[rules.spot_name(spot)] = side.edge, side.frequencies
    _MAIN_BET[rules.game](plan, exact)
    return exact


def _add_blackjack(plan: Plan, exact: Exact) -> None:
    rules, player = plan.rules, plan.player
    assert isinstance(rules, BlackjackRules) and isinstance(player, BlackjackPlayer)
    shoe = dict(zip(VALUES, rules.full_shoe, strict=True))
    ways: Counter[str] = Counter()
    for first, second in product(VALUES, repeat=2):
        left = shoe[second] - 1 if first == second else shoe[second]
        ways[opening_name(rules, Tally.of((first, second)))] += shoe[first] * left
    exact.frequencies[OPENINGS] = {name: ways[name] / ways.total() for name in OPENING_NAMES if ways[name]}
    if not plan.counts:
        exact.edges[Spot.MAIN] = odds.chart_edge(rules, player.chart or odds.chart(rules))


def _add_poker(plan: Plan, exact: Exact) -> None:
    rules, player = plan.rules, plan.player
    assert isinstance(rules, PokerRules) and isinstance(player, PokerPlayer)
    ante = odds.ante_odds(rules, player.plays)
    exact.edges[Spot.MAIN], exact.frequencies[POKER_HANDS] = ante.edge, ante.frequencies
    folds_winners = player.lowest and player.lowest > _LOWEST_PAIR
    if plan.bets.main and folds_winners and not rules.pair_plus_survives_fold:
        exact.edges.pop(Spot.PAIR_PLUS, None)


_MAIN_BET = {"blackjack": _add_blackjack, "poker": _add_poker}
