"""Every round that a shoe can deal, weighed once so that any strategy is quick to price."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.odds.blackjack import draws
from cardtui.odds.blackjack.dealer import Dealer
from cardtui.odds.blackjack.draws import TWO_CARDS, Flags, Floats
from cardtui.odds.blackjack.kernels import SPLIT, Bytes
from cardtui.odds.blackjack.opening import Opening
from cardtui.odds.blackjack.rulebook import rulebook
from cardtui.odds.blackjack.splits import Part, Splitting, parts_net, resplits
from cardtui.odds.blackjack.tree import tree

Strategy = dict[int, Bytes]
"""The moves by the pair that a hand was split from, or UNSPLIT; then by hand and up card."""
UNSPLIT = 0
"""In place of the value of a pair that was split."""


def dealt_as(pair: int) -> int:
    """A pair's place among the unsplit hands."""
    return int(draws.WITH[draws.WITH[0, pair - 1], pair - 1])


class Optimum(NamedTuple):
    """The best play by the exact cards. Its arrays go by up card last."""

    edge: float
    moves: Strategy
    resplits: dict[int, Flags]
    """By pair: whether it is split again."""
    surrenders: Flags
    """By two-card hand: whether it takes the offer of early surrender."""


class Deal:
    """Pricing a strategy leaves its figures in `worth`. The shoe's counts may be fractions."""

    def __init__(self, rules: BlackjackRules, shoe: Sequence[float], max_hands: int) -> None:
        dealer = Dealer(rules, shoe)
        self._joint = dealer.joint(draws.EVERY)
        self.hands = tree(rules, Tally())
        self.worth = self.hands.weigh(self._joint)
        self.opening = Opening.of(rules, self.hands, self._joint[TWO_CARDS])
        self._opening_bet = rulebook(rules).opening_bet
        self.splits = {pair: Splitting(rules, dealer, pair) for pair in VALUES if max_hands > 1}
        self._spares = {pair: min(resplits(rules, pair, 2), max_hands - 2) for pair in self.splits}
        self._parts: dict[int, list[Part]] = {}

    def parts(self, pair: int) -> list[Part]:
        """A split's hands, for any strategy. `edge` leaves its figures in them."""
        if pair not in self._parts:
            self._parts[pair] = self.splits[pair].parts(2, self._spares[pair])
        return self._parts[pair]

    def edge(self, moves: Strategy, surrenders: Flags) -> float:
        """Against a strategy that splits again whatever it splits."""
        for pair in self.splits:
            self._set_split(pair, parts_net(self.parts(pair), moves[pair]))
        played = self.hands.follow(moves[UNSPLIT], self.worth)
        return self.opening.edge(played[TWO_CARDS], surrenders)

    def optimum(self, *, insure: bool = False, always_resplit: bool = False) -> Optimum:
        """With `insure`, the hands that gain by insurance take it."""
        moves, split_again = {}, {}
        for pair, split in self.splits.items():
            # CDZ-: a split hand is played as its cards would be with the pair's other card back in the shoe.
            moves[pair] = split.hands.optimise(split.hands.weigh(self._joint, draws.WITH[:, pair - 1].copy()))
            reached, spare = split.hands.reached(moves[pair]), self._spares[pair]
            again = once = parts_net(self._parts.get(pair) or split.parts(2, spare, reached), moves[pair])
            if spare and not always_resplit:
                once = parts_net(split.parts(2, 0, reached), moves[pair])
            split_again[pair] = again >= once
            self._set_split(pair, np.maximum(again, once))
        moves[UNSPLIT] = self.hands.optimise(self.worth)
        played = np.take_along_axis(self.worth[TWO_CARDS], moves[UNSPLIT][TWO_CARDS, None], axis=1)[:, 0]
        if insure:
            played += self.opening.insured
        surrenders = self.opening.offered & (self.opening.surrendered > played)
        return Optimum(self.opening.edge(played, surrenders), moves, split_again, surrenders)

    def _set_split(self, pair: int, nets: Floats) -> None:
        at = dealt_as(pair)
        self.worth[at, SPLIT] = nets + self._opening_bet @ self._joint[at]


def fresh_deal(rules: BlackjackRules) -> Deal:
    return Deal(rules, rules.full_shoe, rules.max_hands)
