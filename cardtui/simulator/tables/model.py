"""A game as the kernels see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.simulator.kernels.records import EVEN, LANE, LANES, WORK, Array, Record, Round
from cardtui.simulator.plan import Plan

Tallies = dict[str, dict[str, int]]
"""How often each thing happened, by group and name."""


@dataclass(frozen=True)
class Model:
    """Every round ends in one of a few thousand outcomes, each of which fixes what every bet pays."""

    plan: Plan
    play_round: Round
    tables: Array
    """One record."""
    shoe: Sequence[int]
    """The cards as a lane holds them. Poker deals without a shoe, so its cut card never comes out."""
    pays: Mapping[Spot, Array]
    """By outcome, the net cents per chip of each bet placed, the leading one first."""
    tallies: Callable[[Array, Record], Tallies]
    """Reads the counts of the outcomes and a WORK record."""
    folds: Array | None = None
    """Which outcomes are folds."""

    def __post_init__(self) -> None:
        t, rules, bets = self.tables[0], self.plan.rules, self.plan.bets
        t["size"], t["cut"] = len(self.shoe), max(rules.cut, 1)
        t["bet"][: self.levels] = self.plan.bet_by_count
        t["batched"] = isinstance(rules, BlackjackRules) and not rules.shuffles_every_round
        t["side_bets"] = len(self.pays) > 1
        for row, (spot, pays) in enumerate(self.pays.items()):
            t["pays"][row, : len(pays)] = pays * (bets[spot] if row else 1)

    @property
    def levels(self) -> int:
        return len(self.plan.bet_by_count)

    @property
    def outcomes(self) -> int:
        return len(self.pays[self.plan.lead])

    def lanes(self) -> Array:
        """Shoes that wait for their first shuffle, with banks that never run short."""
        lanes = np.zeros(LANES, LANE)
        lanes["cards"][:, : len(self.shoe)] = self.shoe
        lanes["running"][:, 0] = EVEN
        lanes["stake"], lanes["spare"] = CHIP, 2**62
        return lanes


def new_work(seed: int, block: int) -> Array:
    """One record, whose generator the seed and the block's number fix."""
    work = np.zeros(1, WORK)
    stream = np.random.SeedSequence(abs(seed), spawn_key=(int(seed < 0), block))
    work["random"] = np.random.SFC64(stream).state["state"]["state"]
    return work
