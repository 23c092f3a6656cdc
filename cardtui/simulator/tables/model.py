"""A game as the kernels see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.simulator.kernels.records import LANE, LANES, WORK, Array, Round, Struct
from cardtui.simulator.plan import Plan
from cardtui.strategy.counting import Indices

Tallies = dict[str, dict[str, int]]
"""How often each thing happened, by group and name."""
_ENDLESS_BANK = 2**62


@dataclass(frozen=True)
class Model:
    """Every round ends in an outcome and a side outcome, which between them fix what every bet pays."""

    plan: Plan
    play_round: Round
    game: Array
    """One record, of all the tables."""
    pays: Array
    """By outcome, the net cents per chip of the leading bet."""
    side_pays: Mapping[Spot, Array]
    """The same by side outcome, for each other bet that is placed."""
    tallies: Callable[[Array, Array, Struct], Tallies]
    """Reads the rounds of each outcome, those of each side outcome, and a WORK record."""
    shoe: Sequence[int] = ()
    """The cards as a lane holds them. Poker deals without a shoe."""
    counts: range = range(1)
    """The count of each level."""
    indices: Indices = field(default_factory=Indices)
    folds: Array | None = None
    """Which outcomes are folds. A game that has them uses its outcome as its side outcome."""

    def __post_init__(self) -> None:
        tables = self.game[0]
        tables["bet"][: len(self.counts)] = self.bets
        tables["pays"][: len(self.pays)] = self.pays
        tables["side_bets"] = bool(self.side_pays)
        for column, (spot, pays) in enumerate(self.side_pays.items()):
            tables["side_pays"][: len(pays), column] = pays * self.plan.bets[spot]

    @property
    def bets(self) -> list[int]:
        """The leading bet at each level."""
        return [self.plan.bet_at(count) for count in self.counts]

    @property
    def side_outcomes(self) -> int:
        return max(map(len, self.side_pays.values()), default=0)

    def lanes(self) -> Array:
        """Shoes that wait for their first shuffle, with banks that never run short."""
        lanes = np.zeros(LANES, LANE)
        lanes["cards"][:, : len(self.shoe)] = self.shoe
        lanes["counted"][:, 0] = self.game[0]["uncounted"]
        lanes["stake"], lanes["spare"] = CHIP, _ENDLESS_BANK
        return lanes


def new_work(seed: int, block: int) -> Array:
    """One record, whose generator the seed and the block's number fix."""
    work = np.zeros(1, WORK)
    stream = np.random.SeedSequence(abs(seed), spawn_key=(int(seed < 0), block))
    work["random"] = np.random.SFC64(stream).state["state"]["state"]
    return work
