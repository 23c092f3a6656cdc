"""A spot is a row of the chart with one set of legal moves. A chart makes one move at each."""

from functools import cache, lru_cache
from math import prod

import numpy as np

from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import kernels
from cardtui.odds.blackjack.draws import Floats, Ints
from cardtui.odds.blackjack.kernels import UPS, Bytes
from cardtui.odds.blackjack.rulebook import BEING_DEALT, COLUMNS, as_bits, as_moves
from cardtui.strategy.chart import CELLS, CODES, Cell, Chart

ROWS = {cell[:2]: row for row, cell in enumerate(CELLS[::UPS])}
LEGAL = np.arange(1 << len(COLUMNS))
"""Every set of legal moves, as bits."""
HAS_A_CHOICE = np.array([len(as_moves(bits)) > 1 for bits in LEGAL.tolist()])
SPLIT_BIT = as_bits([Move.SPLIT])
SURRENDER_BIT = as_bits([Move.SURRENDER])
_CODE_NUMBERS = {code: number for number, code in enumerate(CODES)}


@cache
def row_of(hand: Tally, may_split: bool) -> int:
    return ROWS[Cell.of(hand, 0, may_split=may_split)[:2]] if hand.size >= 2 else 0


def spots_of(kinds: list[Tally], legal: Bytes) -> Ints:
    """By kind of hand and up card."""
    splittable = (legal[:, 0] & SPLIT_BIT > 0).tolist()
    rows = np.array([row_of(hand, may_split) for hand, may_split in zip(kinds, splittable, strict=True)])
    return np.asarray(rows[:, None] * len(LEGAL) + legal)


def summed(spots: Ints, worth: Floats) -> Floats:
    """A worth by kind of hand, added up by up card, row, legal moves and column."""
    columns = worth.shape[1]
    places = (np.arange(UPS) * len(ROWS) * len(LEGAL) + spots)[:, None] * columns + np.arange(columns)[
        :, None
    ]
    shape = (UPS, len(ROWS), len(LEGAL), columns)
    return np.asarray(np.bincount(places.ravel(), worth.ravel(), prod(shape)).reshape(shape), float)


@cache
def choices() -> Bytes:
    """By code and legal moves: the move that a chart makes."""
    hand = Tally.of((2, 2))
    charts = [Chart((code,) * len(CELLS)) for code in CODES]
    moves = np.array(
        [[COLUMNS[chart.move(hand, 2, as_moves(bits))] for bits in LEGAL.tolist()] for chart in charts]
    )
    moves[:, BEING_DEALT] = kernels.HIT
    return moves.astype(np.uint8)


@lru_cache(maxsize=8)
def chart_moves(chart: Chart) -> Bytes:
    """By up card, row and legal moves."""
    codes = np.array([_CODE_NUMBERS[code] for code in chart.codes]).reshape(-1, UPS).T
    return np.asarray(choices()[codes])
