"""Fills the kernels' tables by asking the engine and the strategies."""

from cardtui.simulator.plan import Plan
from cardtui.simulator.tables.blackjack import blackjack_model
from cardtui.simulator.tables.model import Model
from cardtui.simulator.tables.poker import poker_model

_MODELS = {"blackjack": blackjack_model, "poker": poker_model}


def model_of(plan: Plan) -> Model:
    return _MODELS[plan.rules.game](plan)
