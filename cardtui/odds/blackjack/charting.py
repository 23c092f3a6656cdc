"""Prices charts over a deal, and finds the best one."""

from functools import cache, partial

import numpy as np

from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.deal import Deal
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import CHANCE, Bytes
from cardtui.odds.blackjack.tree import BEING_DEALT, COLUMNS, Tree, as_bits, as_moves
from cardtui.odds.results import ROUNDING, CellValue
from cardtui.strategy.chart import CELLS, CODES, UP_CARDS, Cell, Chart

_ROWS = {cell[:2]: row for row, cell in enumerate(CELLS[:: len(UP_CARDS)])}
_LEGAL = np.arange(1 << len(COLUMNS))
"""Every set of legal moves. A spot is a row of the chart with one of these."""
_SPLIT = as_bits([Move.SPLIT])
_ONLY_ON_TWO_CARDS = as_bits([Move.DOUBLE, Move.SURRENDER])
_PLAINEST_FIRST = np.array([CODES.index(code) for code in ("S", "H", "P", "Ds", "Dh", "Rs", "Rh", "Rp")])
_TIE_BREAK = 1e-9


class Charting:
    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._spots = {id(hands): _spots(hands) for hands in (deal.hands, *(s.hands for s in deal.splits))}

    def edge(self, chart: Chart) -> float:
        return self._deal.edge(partial(self._moves, _choices_by_spot(chart)))

    def best(self) -> tuple[Chart, float]:
        """Give each cell its best code with the rest as they stand, until nothing changes.

        Call it with the optimal play's figures in the deal: they make the first guess.
        """
        chart = _best_chart(self._any_hand(), self._any_hand())
        edges: dict[Chart, float] = {}
        while chart not in edges:
            edges[chart] = self.edge(chart)
            chart = _best_chart(self._reached(chart), self._any_hand())
        # Cells that change together could take turns for ever; then the best chart so far stands.
        best = min((chart, *edges), key=lambda each: round(edges[each] / ROUNDING))
        return best, edges[best]

    def cell_values(self, chart: Chart) -> dict[Cell, CellValue]:
        self.edge(chart)
        reached = self._reached(chart)
        sums = reached + _TIE_BREAK * self._any_hand()
        choice = np.array([len(as_moves(bits)) > 1 for bits in _LEGAL.tolist()])
        frequency = reached[:, :, choice, CHANCE].sum(axis=2).clip(min=0) * self._deal.up_chances[:, None]
        ev: dict[Cell, dict[Move, float]] = {cell: {} for cell in CELLS}
        for move, column in COLUMNS.items():
            allowed = sums[:, :, choice & (_LEGAL >> column & 1 == 1)].sum(axis=2).swapaxes(0, 1)
            for cell, worth in zip(CELLS, allowed.reshape(len(CELLS), -1).tolist(), strict=True):
                if worth[CHANCE] > 0:
                    ev[cell][move] = worth[column] / worth[CHANCE] - 1
        return {
            cell: CellValue(each, ev[cell])
            for cell, each in zip(CELLS, frequency.T.ravel().tolist(), strict=True)
        }

    def _moves(self, choices: Bytes, hands: Tree) -> Bytes:
        return choices.take(self._spots[id(hands)], axis=1)

    def _reached(self, chart: Chart) -> Floats:
        """By up card, row, legal moves and column: the worth of the hands that the chart leads to."""
        deal, choices = self._deal, _choices_by_spot(chart)
        sums = np.zeros((len(UP_CARDS), len(_ROWS) * len(_LEGAL), CHANCE + 1))

        def add(hands: Tree, worth: Floats, starts: dict[int, int], played: Bytes) -> None:
            orders = np.zeros(worth.shape[:2])
            for start, times in starts.items():
                orders[:, start] = played * float(times)
            kernels.spread(draws.WITH, hands.safe_values, self._moves(choices, hands), orders)
            kernels.collect(self._spots[id(hands)], orders, worth, sums)

        add(deal.hands, deal.worth, {0: 1}, np.ones(len(UP_CARDS), np.uint8))
        moves = self._moves(choices, deal.hands)
        for split in deal.splits:
            for worth, starts in split.parts:
                add(split.hands, worth, starts, moves[:, split.dealt_as] == kernels.SPLIT)
        return sums.reshape(len(UP_CARDS), len(_ROWS), len(_LEGAL), -1)

    def _any_hand(self) -> Floats:
        """The same for every unsplit hand once, so that a cell which is never reached still has an answer."""
        deal = self._deal
        sums = np.zeros((len(UP_CARDS), len(_ROWS) * len(_LEGAL), CHANCE + 1))
        spots = self._spots[id(deal.hands)]
        kernels.collect(spots, np.ones(deal.worth.shape[:2]), deal.worth, sums)
        # A pair also stands for its total, or for its own row where no pair can be split.
        for at in draws.find(np.array([2 * draws.key(pair) for pair in UP_CARDS])):
            hand, legal = deal.hands.kinds[deal.hands.kind[at]], deal.hands.legal[at]
            if legal & _SPLIT:  # chips that do not cover a split do not cover a double
                row, legal = _row(hand, may_split=False), legal & ~as_bits([Move.SPLIT, Move.DOUBLE])
            else:
                row = _row(hand, may_split=True)
            sums[:, row * len(_LEGAL) + legal] += deal.worth[:, at]
        return sums.reshape(len(UP_CARDS), len(_ROWS), len(_LEGAL), -1)


def _choices_by_spot(chart: Chart) -> Bytes:
    codes = np.array([CODES.index(code) for code in chart.codes]).reshape(-1, len(UP_CARDS)).T
    return np.reshape(_choices()[codes], (len(UP_CARDS), -1))


def _row(hand: Tally, may_split: bool) -> int:
    return _ROWS[Cell.of(hand, 0, may_split=may_split)[:2]] if hand.size >= 2 else 0


def _spots(hands: Tree) -> Ints:
    legal = np.zeros(len(hands.kinds), np.int64)
    legal[hands.kind] = hands.legal
    rows = [_row(hand, bool(bits & _SPLIT)) for hand, bits in zip(hands.kinds, legal.tolist(), strict=True)]
    return np.asarray((np.array(rows) * len(_LEGAL) + legal)[hands.kind])


@cache
def _choices() -> Bytes:
    """By code and legal moves: the move that a chart makes."""
    hand = Tally.of((2, 2))
    charts = [Chart((code,) * len(CELLS)) for code in CODES]
    choices = np.array(
        [[COLUMNS[chart.move(hand, 2, as_moves(bits))] for bits in _LEGAL.tolist()] for chart in charts]
    )
    choices[:, BEING_DEALT] = kernels.HIT
    return choices.astype(np.uint8)


def _best_chart(reached: Floats, any_hand: Floats) -> Chart:
    """Where the hands that reach a cell leave a code or its fallback open, any hand of the cell decides."""
    choices = _choices()[_PLAINEST_FIRST]
    fallbacks = choices[:, np.where(_LEGAL == BEING_DEALT, _LEGAL, _LEGAL & ~_ONLY_ON_TWO_CARDS)]

    def score(sums: Floats, moves: Bytes) -> Floats:
        return np.asarray(sums[:, :, _LEGAL, moves].sum(axis=3))

    ties = score(any_hand, choices) + score(any_hand, fallbacks) / 1000
    codes = _PLAINEST_FIRST[(score(reached, choices) + _TIE_BREAK * ties).argmax(axis=2)]
    return Chart(tuple(CODES[code] for code in codes.T.ravel().tolist()))
