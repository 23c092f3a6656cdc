"""All that one hand can become, with the engine's rules for each result as arrays."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.draws import Flags, Floats, Ints
from cardtui.odds.blackjack.kernels import UPS, Bits, Bytes
from cardtui.odds.blackjack.rulebook import BEING_DEALT, as_bits, rulebook

_DRAWING_MOVES = as_bits([Move.HIT, Move.DOUBLE])


class Tree(NamedTuple):
    """Its hands are a start with each of the draws. A worth is by hand, then by column, then by up card."""

    kinds: list[Tally]
    hands: kernels.Hands
    legal: Bytes
    """By kind and up card: its moves, as bits."""
    pays: Floats
    """By kind: see `Rulebook.pays`. A finish that the peek has ruled out pays nothing."""

    @property
    def kind(self) -> Ints:
        """By hand: an index into `kinds`."""
        return self.hands.kind

    @property
    def size(self) -> int:
        return len(self.hands.kind)

    def only(self, wanted: Flags) -> "Tree":
        """The tree with work done on these hands alone."""
        live = self.hands.live
        return self._replace(hands=self.hands._replace(live=live[wanted[live]]))

    def weigh(self, joint: Floats, sets: Ints = draws.EVERY) -> Floats:
        """The hands' worth but for hitting. `sets` says where each hand is in the joint chances."""
        worth = np.empty((self.size, kernels.BUSTING + 1, UPS))
        kernels.weigh(self.hands, self.pays, joint, sets, worth)
        return worth

    def optimise(self, worth: Floats) -> Bytes:
        """Complete `worth` for the best play, and return that play by hand and up card."""
        moves = np.zeros((self.size, UPS), np.uint8)
        kernels.play(self.hands, self.legal, True, moves, worth)
        return moves

    def follow(self, moves: Bytes, worth: Floats) -> Floats:
        """Complete `worth` for the given play, and return each hand's worth as it is played."""
        return kernels.play(self.hands, self.legal, False, moves, worth)

    def reached(self, moves: Bytes) -> Bits:
        """By hand: a bit for each up card against which the moves come to it."""
        return kernels.reach(self.hands, moves)

    def orders(self, moves: Bytes, starts: Mapping[int, ArrayLike]) -> Floats:
        """By hand and up card: the orders of cards that lead to it, given how often each start counts."""
        orders = np.zeros((self.size, UPS))
        for start, times in starts.items():
            orders[start] = times
        kernels.spread(self.hands, moves, orders)
        return orders

    def by_kind(self, worth: Floats, orders: Floats) -> Floats:
        """The worth of each kind of hand, where each hand counts `orders` times."""
        sums = np.zeros((len(self.kinds), kernels.CHANCE + 1, UPS))
        kernels.collect(self.hands, orders, worth, sums)
        return sums

    def cards_by_kind(self, worth: Floats, orders: Floats) -> Floats:
        """Likewise by kind, value and up card: the cards drawn since the start, times their chance."""
        sums = np.zeros((len(self.kinds), len(VALUES), UPS))
        kernels.collect_cards(self.hands, orders, worth, draws.COUNTS, sums)
        return sums


@lru_cache(maxsize=512)
def tree(rules: BlackjackRules, start: Tally) -> Tree:
    kinds, kind = draws.tallies(start, rules.cards_counted)
    book = rulebook(rules)
    legal = np.array([book.legal(hand) for hand in kinds], np.uint8)
    pays = np.array([book.pays(hand) for hand in kinds]) * book.unsettled
    may_draw = (legal[:, 0] == BEING_DEALT) | (legal[:, 0] & _DRAWING_MOVES > 0)
    hands = kernels.Hands(
        draws.EVERY[: len(kind)], kind, np.where(may_draw[kind], draws.safe_values(start), 0), draws.WITH
    )
    whole = Tree(kinds, hands, legal, pays)
    if not start.split:
        return whole
    # Split aces mostly take one card, which leaves thousands of hands out of reach.
    return whole.only(whole.reached(np.full((len(kind), UPS), kernels.HIT, np.uint8)) > 0)
