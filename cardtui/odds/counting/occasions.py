"""How often a hand is played at each count, and for what bet.

An occasion is a depth in the shoe with a running count. The running count at a depth is taken to be normal,
with the variance of drawing without replacement.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import DECK
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.counting.curves import Curve
from cardtui.strategy.counting import System, default_ramp

_DEPTHS = 16
_DEVIATIONS = 8
_CARDS_A_HAND = 2.7
_OWN_CARDS = 3
"""The player's two and the up card."""
_FEWEST_UNSEEN = 10
_HAND_VARIETY = 1
"""A spot's hands differ in their tags about as much as so many random cards do."""


class Exposure(NamedTuple):
    """A spot's weight at each occasion."""

    chance: Floats
    """That a round comes to the occasion, if it comes to the spot."""
    bet: Floats
    """In units of the default ramp."""


class Occasions:
    def __init__(self, rules: BlackjackRules, system: System, lowest: float, highest: float) -> None:
        """Those whose density is from `lowest` to `highest`."""
        tags = np.array([system.tag(card) for card in rules.deck])
        size = len(tags) * rules.decks
        step = 1 if (tags % 1 == 0).all() else 0.5
        others = rules.other_players * _CARDS_A_HAND
        last = min(rules.cut_for(rules.other_players + 1), size - _FEWEST_UNSEEN - _OWN_CARDS - others)
        # The middles of equal stretches of the shoe, and as many as there are rounds if those are fewer.
        round_cards = others + 2 * _CARDS_A_HAND
        stretches = int(np.clip(np.ceil(last / round_cards), 1, _DEPTHS))
        dealt = np.arange(stretches) * last / stretches + max(last / stretches - round_cards, 0) / 2

        columns = []
        for before in np.round(dealt):
            seen = before + round(others)
            unseen = int(size - seen - _OWN_CARDS)
            mean = system.start(rules) + seen * tags.mean()
            deviation = np.sqrt(tags.var() * (seen * (size - seen) / (size - 1) + _HAND_VARIETY))
            reach = np.ceil(_DEVIATIONS * deviation)
            running = np.arange(round(mean) - reach, round(mean) + reach + step, step)
            density = (running - system.pivot) * len(DECK) / unseen
            running, density = (
                each[(lowest <= density) & (density <= highest)] for each in (running, density)
            )
            count = running * len(DECK) // system.divisor(unseen)
            at_the_bet = len(DECK) / system.divisor(int(size - before))
            columns.append(np.broadcast_arrays(running, density, count, mean, deviation, at_the_bet))
        self._running, self.density, count, self._mean, self._deviation, self._at_the_bet = np.hstack(columns)
        self._step, self._depths = step, stretches
        self.counts: Ints = np.arange(int(count.min()), int(count.max()) + 1)
        self._places = count.astype(np.int64) - self.counts[0]
        ramp, counts = default_ramp(system, rules), system.counts(rules)
        self._ramp = np.array([ramp.units(each) for each in counts], float)
        self._first_count = counts[0]
        self._flat = rules.shuffles_every_round

    def exposure(self, curve: Curve) -> Exposure:
        """The bet was made before the hand's own cards changed the count."""
        before = self._running - curve.tags
        spread = (before - self._mean) / self._deviation
        chance = np.exp(-(spread**2) / 2) * self._step / (self._deviation * np.sqrt(2 * np.pi) * self._depths)
        # The spot's tags are a mean, so the count before it falls between two that can occur.
        below = np.floor(before / self._step) * self._step
        share = (before - below) / self._step
        return Exposure(chance, (1 - share) * self._bet(below) + share * self._bet(below + self._step))

    def by_count(self, weights: Floats) -> Floats:
        """Sums over the occasions with each of `counts`."""
        return np.bincount(self._places, weights, len(self.counts)).astype(float)

    def _bet(self, running: Floats) -> Floats:
        if self._flat:
            return np.ones_like(running)
        count = np.floor(running * self._at_the_bet + 1e-9).astype(np.int64)
        return np.asarray(self._ramp.take(count - self._first_count, mode="clip"))


occasions = lru_cache(maxsize=16)(Occasions)
