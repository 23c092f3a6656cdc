"""Fills the kernels' tables by asking the engine and the strategies."""

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.poker.rules import PokerRules
from cardtui.simulator.plan import Plan
from cardtui.simulator.tables.blackjack import blackjack_model
from cardtui.simulator.tables.model import Model
from cardtui.simulator.tables.poker import poker_model
from cardtui.strategy.players import BlackjackPlayer


def model_of(plan: Plan) -> Model:
    rules, player = plan.rules, plan.player
    if isinstance(player, BlackjackPlayer):
        assert isinstance(rules, BlackjackRules)
        return blackjack_model(plan, rules, player.chart or odds.chart(rules), indices=player.indices)
    assert isinstance(rules, PokerRules)
    return poker_model(plan, rules, player.plays or (lambda cards: odds.should_play(rules, cards)))
