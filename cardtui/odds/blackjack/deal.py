"""Every round that a shoe can deal, weighed once so that any strategy is quick to price."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.play import outcome, payout
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Counts, Tally
from cardtui.odds.blackjack import draws, kernels, splits
from cardtui.odds.blackjack.dealer import BLACKJACK, FINISHES, joint_chances
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import CHANCE, SPLIT, Bytes
from cardtui.odds.blackjack.shoes import without
from cardtui.odds.blackjack.tree import Tree, net, tree
from cardtui.strategy.chart import UP_CARDS

Strategy = Callable[[Tree], Bytes]
"""A tree's moves, by up card and hand."""


class Split(NamedTuple):
    pair: int
    hands: Tree
    sets: Ints
    parts: list[splits.Part]

    @property
    def dealt_as(self) -> int:
        """The pair's place among the unsplit hands."""
        return int(draws.WITH[draws.WITH[0, self.pair - 1], self.pair - 1])


class Deal:
    """Arrays go by UP_CARDS first. Pricing a strategy leaves its figures in `worth` and `splits`."""

    def __init__(self, rules: BlackjackRules, shoe: Counts, max_hands: int) -> None:
        pairs = VALUES if max_hands > 1 else ()
        spares = tuple(min(splits.resplits(rules, pair, 2), max_hands - 2) for pair in pairs)
        removed, (unsplit, *by_pair) = _sets(spares)
        shoes = [(up, tuple(max(count, 0) for count in without(shoe, (up,)))) for up in UP_CARDS]
        self._joint = joint = joint_chances(rules, shoes, removed)
        self.up_chances = np.array([shoe[up - 1] for up in UP_CARDS]) / sum(shoe)
        self.hands = tree(rules, Tally())
        self.worth = self.hands.weigh(joint, unsplit)
        self.splits = []
        for pair, spare, sets in zip(pairs, spares, by_pair, strict=True):
            hands = tree(rules, splits.first_card(pair))
            self.splits.append(Split(pair, hands, sets, splits.parts(hands, joint, sets[1:], pair, 2, spare)))
        self._ended_by_the_peek = self._peeked(rules, unsplit[0]) * rules.peeks

    def optimal_edge(self) -> float:
        for split in self.splits:
            pair, hands, sets, parts = split
            moves = splits.unsplit_play(hands, self._joint, sets[:1])
            nets = splits.parts_net(hands, parts, moves)
            if len(parts) > 1:  # the player may decline to split again
                once = splits.parts(hands, self._joint, sets[1:], pair, 2, spare=0)
                nets = np.maximum(nets, splits.parts_net(hands, once, moves))
            self._set_split(split, nets)
        return self._edge(self.hands.optimise(self.worth))

    def edge(self, strategy: Strategy) -> float:
        for split in self.splits:
            self._set_split(split, splits.parts_net(split.hands, split.parts, strategy(split.hands)))
        moves = strategy(self.hands)
        self.hands.follow(moves, self.worth)
        return self._edge(moves)

    def _set_split(self, split: Split, nets: Floats) -> None:
        self.worth[:, split.dealt_as, SPLIT] = nets + self.worth[:, split.dealt_as, CHANCE]

    def _edge(self, moves: Bytes) -> float:
        return -float(self.up_chances @ (net(self.worth, moves) + self._ended_by_the_peek))

    def _peeked(self, rules: BlackjackRules, sets: Ints) -> Floats:
        """By up card: the net result of the first two cards against a blackjack, times its chance."""
        two = np.flatnonzero(draws.SIZE == 2)
        hands = [self.hands.kinds[kind] for kind in self.hands.kind[two]]
        nets = [  # two different cards come in two orders
            float(payout(rules, outcome(rules, hand, FINISHES["blackjack"]))) * (1 if hand.pair else 2)
            for hand in hands
        ]
        return np.asarray(self._joint[:, sets[two], BLACKJACK] @ nets)


@cache
def _sets(spares: tuple[int, ...]) -> tuple[kernels.Bytes, list[Ints]]:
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
