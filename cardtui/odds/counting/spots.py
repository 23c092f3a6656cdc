"""What each move is worth in each spot of one shoe. A spot is a cell with one set of legal moves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.odds.blackjack.charting import Charting, Visit
from cardtui.odds.blackjack.deal import UNSPLIT, Deal
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.blackjack.kernels import CHANCE
from cardtui.odds.blackjack.rulebook import COLUMNS, as_moves
from cardtui.odds.blackjack.spots import HAS_A_CHOICE, ROWS, summed
from cardtui.odds.blackjack.tables import chart
from cardtui.strategy.chart import UP_CARDS, Cell

_NEVER_REACHED = 1e-13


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
    """The shoe may hold fractions of a card.

    A pair that is split is always split again, as a chart plays it. The offer of early surrender is one more
    legal move, with a value that compares with the others.
    """
    deal = Deal(rules, shoe, rules.max_hands)
    charting = Charting(deal)
    best = deal.optimum(always_resplit=True)
    deal.edge(best.moves, best.surrenders)
    visits = charting.visits(chart(rules))
    sums = charting.reached(visits)
    held = summed(np.concatenate([each.spots for each in visits]), np.concatenate([*map(_held, visits)]))

    spots = ups, _, _ = np.nonzero((sums[..., CHANCE] > _NEVER_REACHED) & HAS_A_CHOICE)
    chances = sums[spots][:, CHANCE, None]
    in_sight = held[spots] / chances + np.eye(len(UP_CARDS))[np.array(UP_CARDS)[ups] - 1]
    rows, values = list(ROWS), {}
    for (up, row, bits), chance, means, cards in zip(
        np.transpose(spots).tolist(),
        chances[:, 0].tolist(),
        (sums[spots] / chances).tolist(),
        in_sight,
        strict=True,
    ):
        legal = as_moves(bits)
        ev = {move: means[COLUMNS[move]] for move in legal}
        section, total = rows[row]
        values[Cell(section, total, UP_CARDS[up]), legal] = SpotValue(chance, ev, cards)
    return values


def _held(visit: Visit) -> Floats:
    cards = visit.hands.cards_by_kind(visit.worth, visit.orders)
    if visit.pair != UNSPLIT:
        cards[:, visit.pair - 1] += visit.hands.by_kind(visit.worth, visit.orders)[:, CHANCE]
    return cards
