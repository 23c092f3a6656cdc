"""What each move is worth as the shoe grows richer or poorer by a system's measure.

The measure is the density: the tags of the unseen cards per deck of them, negated. It is the true count
before rounding, for a system that has one.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES
from cardtui.engine.cards import DECK
from cardtui.engine.moves import Move
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.counting.spots import SpotValue, spot_values
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import System

_PRICED = np.array([-1, -0.7, -0.45, -0.27, -0.12, 0, 0.12, 0.27, 0.45, 0.7, 1])
"""The shoes that are priced, as shares of the furthest. They are closest where most hands are played."""
_FURTHEST_HILO_COUNT = 22
_LEAST_LEFT = 0.25
"""Of any card's usual share, in the furthest shoe."""
_DENSITIES = 221


class Curve(NamedTuple):
    """One spot. Its arrays go by the density once the hand's own cards are seen."""

    frequency: Floats
    ev: dict[Move, Floats]
    tags: float
    """Of the hand and the up card together, on average."""
    cards: float


class Curves(NamedTuple):
    densities: Floats
    by_cell: dict[Cell | None, list[Curve]]
    """None is the offer of insurance."""


@lru_cache(maxsize=16)
def curves(rules: BlackjackRules, system: System) -> Curves:
    """Each shoe that is priced is the average of all that have its density.

    It has the size of a full shoe, whatever the depth: the unseen cards are a random part of the full shoe
    less the hand, so the hand's own cards weigh as they do in a full one.
    """
    full, tags = np.array(rules.full_shoe, float), np.array(system.mean_tags)
    card_tags = np.array([system.tag(card) for card in rules.deck])
    neutral = -card_tags.mean() * len(DECK)
    if not card_tags.var():  # a perk has removed every card that counts
        return Curves(np.array([neutral]), {})
    # The share of each value that one point of density takes out of the shoe.
    thinning = (tags - card_tags.mean()) / (card_tags.var() * len(DECK))
    furthest = min(_FURTHEST_HILO_COUNT * system.strength, (1 - _LEAST_LEFT) / np.abs(thinning).max())
    shifts = furthest * _PRICED
    priced = [_spots(rules, full * (1 - shift * thinning)) for shift in shifts]

    densities = neutral + np.linspace(-furthest, furthest, _DENSITIES)
    by_cell = defaultdict(list)
    for spot, fresh in priced[len(priced) // 2].items():
        shoes = [at for at, spots in enumerate(priced) if spot in spots]
        values = [priced[at][spot] for at in shoes]
        in_sight = np.array([value.in_sight for value in values])
        running = (neutral + shifts[shoes]) * full.sum() / len(DECK) + in_sight @ tags
        after = running * len(DECK) / (full.sum() - in_sight.sum(axis=1))
        frequency = np.interp(densities, after, [value.frequency for value in values])
        ev = {move: np.interp(densities, after, [value.ev[move] for value in values]) for move in fresh.ev}
        by_cell[spot[0]].append(Curve(frequency, ev, fresh.in_sight @ tags, fresh.in_sight.sum()))
    return Curves(densities, dict(by_cell))


def _spots(rules: BlackjackRules, shoe: Floats) -> dict[tuple[Cell | None, tuple[Move, ...]], SpotValue]:
    spots: dict[tuple[Cell | None, tuple[Move, ...]], SpotValue] = {}
    spots.update(spot_values(rules, shoe.tolist()).items())
    if rules.offers_insurance and shoe[0]:
        spots[None, (Move.INSURE, Move.DECLINE)] = insurance_value(shoe)
    return spots


def insurance_value(shoe: Floats) -> SpotValue:
    """Whatever the player holds."""
    aces, tens = shoe[0], shoe[-1]
    blackjack = tens / (shoe.sum() - 1)
    worth = float(play.INSURANCE_STAKE) * (blackjack * play.INSURANCE_PAYS - (1 - blackjack))
    return SpotValue(aces / shoe.sum(), {Move.INSURE: worth, Move.DECLINE: 0.0}, np.eye(len(VALUES))[0])
