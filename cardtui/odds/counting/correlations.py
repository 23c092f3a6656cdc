"""Peter Griffin's three measures of a system, from what the removal of each card does."""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist

import numpy as np

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, value
from cardtui.engine.cards import DECK, TEN
from cardtui.engine.moves import Move
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.counting.curves import insurance_value
from cardtui.odds.counting.spots import SpotValue, spot_values
from cardtui.strategy.counting import System

_CARDS_LEFT = 20
"""Of one deck. Playing efficiency depends on the depth, and this is the one at which it is published."""
_TOTALS = range(10, 17)
_LAST_DOUBLE = 11
_NORMAL = NormalDist()


def betting_correlation(rules: BlackjackRules, system: System) -> float:
    return _correlation(rules, system, np.array(odds.effects_of_removal(rules)))


def insurance_correlation(rules: BlackjackRules, system: System) -> float:
    return _correlation(rules, system, np.array([each != TEN for each in VALUES], float))


def playing_efficiency(rules: BlackjackRules, system: System) -> float:
    """The share of a perfect counter's gain that the system gets from changing the commonest plays."""
    ours = perfect = 0.0
    for frequency, lead, effects in _plays(rules):
        spread = float(_by_card(rules, effects).std()) * _removal_spread()
        perfect += frequency * _gain(lead, spread)
        ours += frequency * _gain(lead, spread * abs(_correlation(rules, system, effects)))
    return float(ours / perfect)


@lru_cache(maxsize=16)
def _plays(rules: BlackjackRules) -> list[tuple[float, float, Floats]]:
    """Hard 10 to 16 and insurance: how often each comes up, the lead of one move, and its effects of removal.

    The effects are scaled to one deck.
    """
    full = np.array(rules.full_shoe, float)
    shoes = [full, *(np.maximum(full - one_card, 0) for one_card in np.eye(len(VALUES)))]
    fresh, *reduced = (_leads(rules, shoe) for shoe in shoes)
    plays = []
    for play, (frequency, lead) in fresh.items():
        effects = np.array([leads[play][1] - lead if play in leads else 0.0 for leads in reduced])
        plays.append((frequency, lead, effects * rules.decks))
    return plays


def _leads(rules: BlackjackRules, shoe: Floats) -> dict[object, tuple[float, float]]:
    """By play: how often it comes up, and what doubling, standing or insuring gains over the other move."""
    spots: dict[object, list[tuple[float, float]]] = {}

    def add(play: object, spot: SpotValue, move: Move, other: Move) -> None:
        if move in spot.ev and other in spot.ev:
            spots.setdefault(play, []).append((spot.frequency, spot.ev[move] - spot.ev[other]))

    for (cell, _), spot in spot_values(rules, shoe.tolist()).items():
        if cell.section == "hard" and cell.row in _TOTALS:
            add(cell, spot, Move.DOUBLE if cell.row <= _LAST_DOUBLE else Move.STAND, Move.HIT)
    if rules.offers_insurance:
        add(Move.INSURE, insurance_value(shoe), Move.INSURE, Move.DECLINE)
    leads = {}
    for play, parts in spots.items():
        frequency = sum(each for each, _ in parts)
        leads[play] = (frequency, sum(each * lead for each, lead in parts) / frequency)
    return leads


def _removal_spread() -> float:
    """How far the sum of the effects strays by the time that _CARDS_LEFT remain, per unit of their spread."""
    size = len(DECK)
    return (size - 1) * sqrt((size - _CARDS_LEFT) / ((size - 1) * _CARDS_LEFT))


def _gain(lead: float, spread: float) -> float:
    """What changing the play gains whenever a normal swing overcomes the lead of the usual one."""
    if not spread:
        return 0.0
    distance = abs(lead) / spread
    return spread * (_NORMAL.pdf(distance) - distance * _NORMAL.cdf(-distance))


def _by_card(rules: BlackjackRules, by_value: Floats) -> Floats:
    return by_value[[value(card) - 1 for card in rules.deck]]


def _correlation(rules: BlackjackRules, system: System, effects: Floats) -> float:
    """Over the cards of a deck, so that a ten counts four times and a red seven is not a black one."""
    tags, by_card = np.array([system.tag(card) for card in rules.deck]), _by_card(rules, effects)
    return float(np.corrcoef(tags, by_card)[0, 1]) if tags.std() and by_card.std() else 0.0
