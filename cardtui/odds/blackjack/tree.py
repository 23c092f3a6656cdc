"""All that one hand can become, with the engine's rules for each result as arrays."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import UPS, Bytes
from cardtui.odds.blackjack.rulebook import rulebook


class Tree(NamedTuple):
    """Its hands are a start with each of the draws. A worth is by hand, then by column, then by up card."""

    kinds: list[Tally]
    kind: Ints
    """By hand: an index into `kinds`."""
    legal: Bytes
    """By kind and up card: its moves, as bits."""
    safe_values: Ints
    pays: Floats
    """By kind: see `Rulebook.pays`. A finish that the peek has ruled out pays nothing."""

    def weigh(self, joint: Floats, sets: Ints, times: Sequence[int] = (1,)) -> Floats:
        """The hands' worth but for hitting, where each takes `sets[i]` out of the shoe `times[i]` times."""
        worth = np.empty((len(self.kind), kernels.BUSTING + 1, UPS))
        weights = np.array(times, float)
        kernels.weigh(joint, sets, weights, draws.WITH, self.safe_values, self.kind, self.pays, worth)
        return worth

    def optimise(self, worth: Floats) -> Bytes:
        """Complete `worth` for the best play, and return that play by hand and up card."""
        moves = np.empty((len(worth), UPS), np.uint8)
        kernels.play(draws.WITH, self.safe_values, self.legal[self.kind], True, moves, worth)
        return moves

    def follow(self, moves: Bytes, worth: Floats) -> Floats:
        """Complete `worth` for the given play, and return each hand's worth as it is played."""
        return kernels.play(draws.WITH, self.safe_values, self.legal, False, moves, worth)

    def by_kind(self, worth: Floats, orders: Floats) -> Floats:
        """The worth of each kind of hand, where each hand counts `orders` times."""
        sums = np.zeros((len(self.kinds), kernels.CHANCE + 1, UPS))
        kernels.collect(self.kind, orders, worth, sums)
        return sums

    def cards_by_kind(self, worth: Floats, orders: Floats) -> Floats:
        """Likewise by kind, value and up card: the cards drawn since the start, times their chance."""
        sums = np.zeros((len(self.kinds), len(VALUES), UPS))
        kernels.collect_cards(self.kind, orders, worth, draws.COUNTS, sums)
        return sums

    def spread(self, moves: Bytes, orders: Floats) -> Floats:
        """Add to `orders` the hands that they reach by hitting."""
        kernels.spread(draws.WITH, self.safe_values, moves, orders)
        return orders


@lru_cache(maxsize=512)
def tree(rules: BlackjackRules, start: Tally) -> Tree:
    kinds, kind = draws.tallies(start, rules.cards_counted)
    book = rulebook(rules)
    legal = np.array([book.legal(hand) for hand in kinds], np.uint8)
    pays = np.array([book.pays(hand) for hand in kinds]) * book.unsettled
    return Tree(kinds, kind, legal, draws.safe_values(start), pays)
