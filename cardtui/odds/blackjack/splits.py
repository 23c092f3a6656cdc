"""A split as a sum of single hands.

While no hand's play depends on another's cards, the order in which hands take their cards does not change
the odds. So a hand's value depends only on what is known of the others' second cards: each either matched the
pair and was split again, or did not match. "Did not match" is "any card" less "matched", which leaves
whole multiples of one hand's value with 0, 1, 2... more cards of the pair out of the shoe.
"""

from collections import Counter
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.play import hand_moves
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws
from cardtui.odds.blackjack.dealer import Dealer
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.blackjack.kernels import UPS, Bits, Bytes
from cardtui.odds.blackjack.tree import Tree, tree


class Part(NamedTuple):
    """Some of a split's hands."""

    hands: Tree
    worth: Floats
    starts: dict[int, int]
    """The hands of the tree that they start as, and how many times each counts."""


def first_card(pair: int) -> Tally:
    return Tally.of((pair,), split=pair)


def resplits(rules: BlackjackRules, pair: int, hands: int) -> int:
    """How many more times the pair may be split once there are so many hands."""
    again = first_card(pair).add(pair)
    return sum(Move.SPLIT in hand_moves(rules, again, held) for held in range(hands, rules.max_hands))


@cache
def multiples(waiting: int, spare: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """By further pair cards out: how many times an unmatched hand counts, and how many a matched one.

    `waiting` hands hold one card each, and a match is split again while there are `spare` splits.
    """
    unmatched: Counter[int] = Counter()
    matched: Counter[int] = Counter()

    def add(counter: Counter[int], hands: int, matches: int, misses: int) -> None:
        for also in range(misses + 1 if hands else 0):
            counter[matches + also] += hands * (-1) ** also * comb(misses, also)

    def deal(waiting: int, matches: int, misses: int) -> None:
        if waiting and matches < spare:
            deal(waiting + 1, matches + 1, misses)
            deal(waiting - 1, matches, misses + 1)
        else:
            add(unmatched, misses, matches, misses - 1)
            add(unmatched, waiting, matches, misses)
            add(matched, waiting, matches, misses)

    deal(waiting, 0, 0)
    out = range(max(unmatched, default=0) + 1)
    return tuple(unmatched[each] for each in out), tuple(matched[each] for each in out)


class Splitting:
    """A pair's split off one shoe. The shoe still holds the pair and the up card."""

    def __init__(self, rules: BlackjackRules, dealer: Dealer, pair: int) -> None:
        self.pair = pair
        self.hands = tree(rules, first_card(pair))
        self._dealer = dealer

    def parts(self, waiting: int, spare: int, reached: Bits | None = None) -> list[Part]:
        """The hands that `waiting` cards of the pair become, always splitting again.

        Given `reached`, they serve only the play that it came from.
        """
        unmatched, matched = multiples(waiting, spare)
        hands = self.hands if reached is None else self.hands.only(reached > 0)
        if not spare:
            return [self._part(hands, unmatched, {0: 1}, reached)]
        match = int(draws.WITH[0, self.pair - 1])
        return [
            self._part(hands, unmatched, {0: 1, match: -1}, reached),
            self._part(hands.only(draws.COUNTS[:, self.pair - 1] > 0), matched, {match: 1}, reached),
        ]

    def _part(
        self, hands: Tree, times: tuple[int, ...], starts: dict[int, int], reached: Bits | None
    ) -> Part:
        with_the_pair = (0, 0, *times)
        joint = self._dealer.joint(hands.hands.live, self.pair, with_the_pair, reached)
        return Part(hands, hands.weigh(joint), starts)


def parts_net(split: list[Part], moves: Bytes) -> Floats:
    """By up card: the split's net result times its chance."""
    total = np.zeros(UPS)
    for hands, worth, starts in split:
        played = hands.follow(moves, worth)
        for start, times in starts.items():
            total += times * played[start]
    return total
