"""Prices charts over a deal, and finds the best one."""

from math import inf
from typing import NamedTuple

import numpy as np

from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.deal import UNSPLIT, Deal, Strategy, dealt_as
from cardtui.odds.blackjack.draws import TWO_CARDS, Floats, Ints
from cardtui.odds.blackjack.kernels import CHANCE, SURRENDER, UPS, Bytes
from cardtui.odds.blackjack.rulebook import BEING_DEALT, as_bits
from cardtui.odds.blackjack.spots import (
    LEGAL,
    SPLIT_BIT,
    SURRENDER_BIT,
    chart_moves,
    choices,
    row_of,
    spots_of,
    summed,
)
from cardtui.odds.blackjack.tree import Tree
from cardtui.strategy.chart import CELLS, CODES, UP_CARDS, Chart

TIE_BREAK = 1e-9
"""The weight of `any_hand` beside `reached`."""
_FALLBACK_WEIGHT = 1e-3
_ONLY_ON_TWO_CARDS = as_bits([Move.DOUBLE, Move.SURRENDER])
_NEED_CHIPS = as_bits([Move.DOUBLE, Move.SPLIT])
_PLAINEST_FIRST = np.array([CODES.index(code) for code in ("S", "H", "P", "Ds", "Dh", "Rs", "Rh", "Rp")])
_PAIRS = draws.find(np.array([2 * draws.key(pair) for pair in UP_CARDS]))
_EACH_UP = np.arange(UPS)


class Visit(NamedTuple):
    """A tree's hands as a chart plays them."""

    pair: int
    hands: Tree
    spots: Ints
    worth: Floats
    orders: Floats
    """By hand and up card: how many orders of cards reach it."""


class Charting:
    """The offer of early surrender counts as one more move of the hand that it is made to."""

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        hands, offered = deal.hands, deal.opening.offered
        self._dealt = hands.kind[TWO_CARDS]
        self._offer_rows = [row_of(hands.kinds[kind], bool(hands.kinds[kind].pair)) for kind in self._dealt]
        self._parts = {pair: deal.parts(pair) for pair in deal.splits}
        self._trees = {UNSPLIT: hands} | {pair: split.hands for pair, split in deal.splits.items()}
        self._spots = {pair: spots_of(each.kinds, each.legal) for pair, each in self._trees.items()}
        spots = self._spots[UNSPLIT]
        # A pair that cannot be split answers the offer from its own row, and plays on from its total's.
        same_row = spots[self._dealt] // len(LEGAL) == np.array(self._offer_rows)[:, None]
        self._offered_in_row = offered & same_row
        spots[self._dealt] |= np.where(self._offered_in_row, SURRENDER_BIT, 0)

    def edge(self, chart: Chart) -> float:
        surrenders = chart_moves(chart)[:, self._offer_rows, SURRENDER_BIT].T == SURRENDER
        return self._deal.edge(self._strategy(chart), surrenders)

    def best(self) -> tuple[Chart, float]:
        """Give each cell its best code with the rest as they stand, until nothing changes.

        Call it with the optimal play's figures in the deal: they make the first guess.
        """
        any_hand = self.any_hand()
        chart = _best_chart(any_hand, any_hand)
        edges: dict[Chart, float] = {}
        taking_turns = False
        while True:
            edges[chart] = self.edge(chart)
            better = _best_chart(self.reached(self.visits(chart)), self.any_hand())
            # Cells that change together can undo each other's gain for ever. One at a time they cannot.
            taking_turns |= better in edges
            if taking_turns and better != chart:
                better = _one_change_a_column(chart, better)
            if edges.get(better, -inf) >= edges[chart]:
                return chart, edges[chart]
            chart = better

    def reached(self, visits: list[Visit]) -> Floats:
        """By up card, row, legal moves and column: the worth of the hands that a chart leads to.

        Later moves are those of the strategy that the deal priced last.
        """
        unsplit, *split = visits
        worths = [
            self._unsplit(unsplit.orders),
            *(each.hands.by_kind(each.worth, each.orders) for each in split),
        ]
        return summed(np.concatenate([each.spots for each in visits]), np.concatenate(worths))

    def visits(self, chart: Chart) -> list[Visit]:
        """The unsplit hands first, and then each part of each split that the chart makes."""
        deal, moves = self._deal, self._strategy(chart)
        orders = deal.hands.orders(moves[UNSPLIT], {0: 1})
        visits = [Visit(UNSPLIT, deal.hands, self._spots[UNSPLIT], deal.worth, orders)]
        for pair, parts in self._parts.items():
            is_split = moves[UNSPLIT][dealt_as(pair)] == kernels.SPLIT
            for hands, worth, starts in parts if is_split.any() else ():
                orders = hands.orders(
                    moves[pair], {start: is_split * times for start, times in starts.items()}
                )
                visits.append(Visit(pair, hands, self._spots[pair], worth, orders))
        return visits

    def any_hand(self) -> Floats:
        """The same for every unsplit hand once, so that a cell which is never reached still has an answer."""
        hands, opening = self._deal.hands, self._deal.opening
        spots, worth = self._spots[UNSPLIT], self._unsplit(np.ones((hands.size, UPS)))
        # A pair also stands for its total, or for its own row where no pair can be split.
        kinds, dealt = hands.kind[_PAIRS], np.searchsorted(TWO_CARDS, _PAIRS)
        legal, pairs = hands.legal[kinds] | np.where(opening.offered[dealt], SURRENDER_BIT, 0), worth[kinds]
        pairs[:, SURRENDER] = np.where(
            opening.offered[dealt], opening.surrendered[dealt], pairs[:, SURRENDER]
        )
        splittable = bool(legal[0, 0] & SPLIT_BIT)
        if splittable:  # chips that do not cover a split do not cover a double
            legal &= ~_NEED_CHIPS
        rows = np.array([row_of(hands.kinds[kind], not splittable) for kind in kinds])
        other_spots = rows[:, None] * len(LEGAL) + legal
        return summed(np.concatenate((spots, other_spots)), np.concatenate((worth, pairs)))

    def _unsplit(self, orders: Floats) -> Floats:
        """The worth of each kind of unsplit hand."""
        deal = self._deal
        worth = deal.hands.by_kind(deal.worth, orders)
        early = deal.opening.surrendered * orders[TWO_CARDS]
        worth[self._dealt, SURRENDER] = np.where(self._offered_in_row, early, worth[self._dealt, SURRENDER])
        return worth

    def _strategy(self, chart: Chart) -> Strategy:
        by_spot = chart_moves(chart).reshape(UPS, -1)
        return {
            pair: by_spot[_EACH_UP, self._spots[pair]].take(hands.kind, axis=0)
            for pair, hands in self._trees.items()
        }


def _one_change_a_column(chart: Chart, better: Chart) -> Chart:
    """No hand meets two up cards, so the columns do not affect each other."""
    changes = {cell.up: cell for cell in CELLS if chart[cell] != better[cell]}
    return Chart.build(lambda cell: better[cell] if changes.get(cell.up) == cell else chart[cell])


def _best_chart(reached: Floats, any_hand: Floats) -> Chart:
    """Where the hands that reach a cell leave a code or its fallback open, any hand of the cell decides."""
    legal = np.flatnonzero(any_hand[..., CHANCE].any(axis=(0, 1)) | reached[..., CHANCE].any(axis=(0, 1)))
    moves = choices()[_PLAINEST_FIRST]
    fallbacks = moves[:, np.where(legal == BEING_DEALT, legal, legal & ~_ONLY_ON_TWO_CARDS)]

    def score(sums: Floats, chosen: Bytes) -> Floats:
        return np.asarray(sums[:, :, legal, chosen].sum(axis=3))

    ties = score(any_hand, moves[:, legal]) + _FALLBACK_WEIGHT * score(any_hand, fallbacks)
    codes = _PLAINEST_FIRST[(score(reached, moves[:, legal]) + TIE_BREAK * ties).argmax(axis=2)]
    return Chart(tuple(CODES[code] for code in codes.T.ravel().tolist()))
