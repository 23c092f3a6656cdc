"""Every round that a shoe can deal, weighed once so that any strategy is quick to price."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.odds.blackjack import draws, splits
from cardtui.odds.blackjack.dealer import joint_chances
from cardtui.odds.blackjack.draws import TWO_CARDS, Flags, Floats, Ints
from cardtui.odds.blackjack.kernels import SPLIT, Bytes
from cardtui.odds.blackjack.opening import Opening
from cardtui.odds.blackjack.rulebook import rulebook
from cardtui.odds.blackjack.tree import Tree, tree

Strategy = Callable[[Tree], Bytes]
"""A tree's moves, by hand and up card."""
UNSPLIT = 0
"""In place of the value of a pair that was split."""


class Split(NamedTuple):
    pair: int
    hands: Tree
    sets: Ints
    parts: list[splits.Part]

    @property
    def dealt_as(self) -> int:
        """The pair's place among the unsplit hands."""
        return int(draws.WITH[draws.WITH[0, self.pair - 1], self.pair - 1])


class Optimum(NamedTuple):
    """The best play by the exact cards. Its arrays go by up card last."""

    edge: float
    moves: dict[int, Bytes]
    """By the pair that a hand was split from, or UNSPLIT; then by hand."""
    resplits: dict[int, Flags]
    """By pair: whether it is split again."""
    surrenders: Flags
    """By two-card hand: whether it takes the offer of early surrender."""


class Deal:
    """Pricing a strategy leaves its figures in `worth` and `splits`. The shoe's counts may be fractions."""

    def __init__(self, rules: BlackjackRules, shoe: Sequence[float], max_hands: int) -> None:
        pairs = VALUES if max_hands > 1 else ()
        spares = tuple(min(splits.resplits(rules, pair, 2), max_hands - 2) for pair in pairs)
        removed, (unsplit, *by_pair) = _sets(spares)
        self.joint = joint = joint_chances(rules, shoe, removed)
        self.hands = tree(rules, Tally())
        self.worth = self.hands.weigh(joint, unsplit)
        self.opening = Opening.of(rules, self.hands, joint[unsplit[0, TWO_CARDS]])
        self._opening_bet = rulebook(rules).opening_bet
        self.splits = []
        for pair, spare, sets in zip(pairs, spares, by_pair, strict=True):
            hands = tree(rules, splits.first_card(pair))
            self.splits.append(Split(pair, hands, sets, splits.parts(hands, joint, sets[1:], pair, 2, spare)))

    def optimum(self, *, insure: bool = False, always_resplit: bool = False) -> Optimum:
        """With `insure`, the hands that gain by insurance take it."""
        moves, resplits = {}, {}
        for split in self.splits:
            pair, hands, sets, parts = split
            moves[pair] = splits.unsplit_play(hands, self.joint, sets[:1])
            again = once = splits.parts_net(hands, parts, moves[pair])
            if len(parts) > 1 and not always_resplit:
                single = splits.parts(hands, self.joint, sets[1:], pair, 2, spare=0)
                once = splits.parts_net(hands, single, moves[pair])
            resplits[pair] = again >= once
            self._set_split(split, np.maximum(again, once))
        moves[UNSPLIT] = self.hands.optimise(self.worth)
        played = np.take_along_axis(self.worth[TWO_CARDS], moves[UNSPLIT][TWO_CARDS, None], axis=1)[:, 0]
        if insure:
            played += self.opening.insured
        surrenders = self.opening.offered & (self.opening.surrendered > played)
        return Optimum(self.opening.edge(played, surrenders), moves, resplits, surrenders)

    def edge(self, strategy: Strategy, surrenders: Flags) -> float:
        for split in self.splits:
            self._set_split(split, splits.parts_net(split.hands, split.parts, strategy(split.hands)))
        played = self.hands.follow(strategy(self.hands), self.worth)
        return self.opening.edge(played[TWO_CARDS], surrenders)

    def _set_split(self, split: Split, nets: Floats) -> None:
        self.worth[split.dealt_as, SPLIT] = nets + self._opening_bet @ self.joint[split.sets[1, 0]]


def fresh_deal(rules: BlackjackRules) -> Deal:
    return Deal(rules, rules.full_shoe, rules.max_hands)


@cache
def _sets(spares: tuple[int, ...]) -> tuple[Bytes, list[Ints]]:
    """The different sets of cards that hands remove; then which is each hand's, unsplit and pair by pair."""
    groups = [draws.KEY[None]] + [
        splits.removed_keys(pair, range(1, 2 + len(splits.multiples(2, spare)[0])))
        for pair, spare in zip(VALUES, spares, strict=False)
    ]
    keys, where = np.unique(np.concatenate(groups, axis=None), return_inverse=True)
    pieces = np.split(where, np.cumsum([group.size for group in groups[:-1]], dtype=int))
    return draws.unpacked(keys), [
        piece.reshape(group.shape) for piece, group in zip(pieces, groups, strict=True)
    ]
