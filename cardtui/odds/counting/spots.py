"""What each move is worth in each spot of one shoe. A spot is a cell with one set of legal moves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.odds.blackjack import draws, kernels
from cardtui.odds.blackjack.charting import _LEGAL, _ROWS, Charting
from cardtui.odds.blackjack.deal import Deal
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.blackjack.tables import chart
from cardtui.odds.blackjack.tree import COLUMNS, as_moves
from cardtui.strategy.chart import UP_CARDS, Cell


class SpotValue(NamedTuple):
    frequency: float
    """How many times a round the table's chart leads to it."""
    ev: dict[Move, float]
    """Each legal move's mean value, with the best play afterwards."""
    in_sight: Floats
    """The mean number of cards of each value in the hand, with the up card."""


def spot_values(
    rules: BlackjackRules, shoe: Sequence[float]
) -> dict[tuple[Cell, tuple[Move, ...]], SpotValue]:
    """The shoe may hold fractions of a card."""
    deal = Deal(rules, tuple(shoe), rules.max_hands)  # type: ignore[arg-type]
    deal.optimal_edge()
    charting = Charting(deal)
    sums = charting._reached(chart(rules))
    worths = [(deal.worth, 0), *((part.worth, split.pair) for split in deal.splits for part in split.parts)]
    halves = []
    for half in (slice(0, 5), slice(5, 10)):
        for worth, pair in worths:
            cards = draws.COUNTS[:, : worth.shape[1]].T + (np.arange(1, 11) == pair)
            worth[:, :, :5] = worth[:, :, kernels.CHANCE, None] * cards[:, half]
        halves.append(charting._reached(chart(rules))[..., :5])
    held = np.concatenate(halves, axis=3)
    rows = list(_ROWS)
    values = {}
    for up, row, bits in np.argwhere(sums[..., kernels.CHANCE] > 1e-12).tolist():
        legal = as_moves(int(_LEGAL[bits]))
        if len(legal) > 1:
            worth = sums[up, row, bits].tolist()
            chance = worth[kernels.CHANCE]
            in_sight = held[up, row, bits] / chance
            in_sight[UP_CARDS[up] - 1] += 1
            ev = {move: worth[COLUMNS[move]] / chance - 1 for move in legal}
            values[Cell(*rows[row], UP_CARDS[up]), legal] = SpotValue(
                chance * deal.up_chances[up], ev, in_sight
            )
    return values
