"""Fills in blackjack's side bets. Each of the player's boxes is a digit of the side outcome."""

import numpy as np

from cardtui.engine.blackjack.side_bets import side_bet_line
from cardtui.engine.cards import DECK
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.settlement import PayTable, side_bet_odds
from cardtui.simulator.kernels.records import Array, Struct
from cardtui.simulator.plan import Plan
from cardtui.simulator.tables import triples
from cardtui.simulator.tables.model import Tallies


class SideBets:
    def __init__(self, tables: Struct, plan: Plan) -> None:
        self._plan = plan
        self._placed = {spot: table for spot, table in plan.rules.side_bets.items() if plan.bets[spot]}
        self._lines: dict[Spot, Array] = {}
        """By box and side outcome: 0 for no bet, 1 for a loss, and from 2 the lines of the pay table."""
        if not self._placed:
            return
        shape = tuple(len(table) + 1 for table in self._placed.values())
        by_cards = tuple(_lines_by_cards(spot, table) for spot, table in self._placed.items())
        tables["side_outcome"] = 1 + np.ravel_multi_index(by_cards, shape)
        tables["side_base"] = base = 1 + int(np.prod(shape))
        digits = np.indices((base,) * plan.boxes).reshape(plan.boxes, -1)
        for spot, by_digit in zip(self._placed, np.indices(shape).reshape(len(shape), -1), strict=True):
            self._lines[spot] = np.array([0, *(1 + by_digit)])[digits]

    @property
    def pays(self) -> dict[Spot, Array]:
        """By side outcome, the cents that each bet nets over all boxes, per chip on one."""
        return {
            spot: CHIP * np.array([0, *map(side_bet_odds, (None, *table))])[self._lines[spot]].sum(axis=0)
            for spot, table in self._placed.items()
        }

    def tallies(self, rounds: Array) -> Tallies:
        """From the rounds of each side outcome."""
        return {
            self._plan.rules.spot_name(spot): {
                line.name: int((rounds * (self._lines[spot] == place)).sum())
                for place, line in enumerate(table, 2)
            }
            for spot, table in self._placed.items()
        }


def _lines_by_cards(spot: Spot, table: PayTable) -> Array:
    """By first card, up card and second card: the line won, counted from 1, or 0."""
    place = (None, *table).index
    if spot is Spot.PERFECT_PAIRS:  # it sees colours but not the up card
        pairs = [[place(side_bet_line(spot, table, a, b, b)) for b in DECK] for a in DECK]
        return np.array(pairs)[:, np.newaxis, :]
    by_kind = [place(side_bet_line(spot, table, *cards)) for cards in triples.examples()]
    lines: Array = np.array(by_kind)[triples.kinds(DECK)]
    return lines
