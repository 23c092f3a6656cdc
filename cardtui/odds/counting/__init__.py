"""What a count is worth: indices for any system and rules, the cost of a miss, and how systems compare.

docs/counting.md gives the method. NumPy and Numba load with the first function that needs them.
"""

from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import Indices, System, published_indices

__all__ = [
    "USUAL_NUMBER",
    "Merits",
    "generate_indices",
    "indices_for",
    "merits",
    "miss_cost",
    "ranked_indices",
    "with_gains",
]

USUAL_NUMBER = 22
"""As many as the Illustrious 18 and Fab 4."""


class Merits(NamedTuple):
    """How much of what can be known of a shoe a system's count tells. Perfect is 1."""

    betting_correlation: float
    playing_efficiency: float
    insurance_correlation: float


def indices_for(rules: BlackjackRules, system: System, how_many: int | None = USUAL_NUMBER) -> Indices:
    """The first so many of `ranked_indices`, or with None all of them.

    Up to the usual number, a published list stands alone even where the table forbids some of its plays.
    """
    published = published_indices(rules, system)
    if how_many is None:
        return ranked_indices(rules, system)
    if how_many == 0:
        return Indices()
    if published and len(published) <= how_many <= USUAL_NUMBER:
        return published
    if published and how_many < len(published):
        return with_gains(rules, system, published, rank=True).best(how_many)
    return ranked_indices(rules, system).best(how_many)


def ranked_indices(rules: BlackjackRules, system: System) -> Indices:
    """Every index in the order to learn them: a published list where one fits, then the generated ones."""
    generated = generate_indices(rules, system)
    if published := published_indices(rules, system):
        return with_gains(rules, system, published, rank=True).followed_by(generated)
    return generated


@lru_cache(maxsize=64)
def generate_indices(rules: BlackjackRules, system: System) -> Indices:
    """Insurance, and every play that the count changes, the most valuable first."""
    from cardtui.odds.counting.generation import generated

    return generated(rules, system)


def with_gains(rules: BlackjackRules, system: System, indices: Indices, *, rank: bool = False) -> Indices:
    """Any list with what each of its indices gains at this table; with `rank`, the most valuable first."""
    from cardtui.odds.counting.generation import priced

    listed = priced(rules, system, indices)
    return listed.by_gain() if rank else listed


def miss_cost(
    rules: BlackjackRules, system: System, cell: Cell | None, count: int, advised: Move, made: Move
) -> float:
    """What `made` loses against `advised` in opening bets, on average over the shoes with this count.

    A cell of None is the offer of insurance. The cost is never below 0, though right at its count a published
    or edited index may advise the move that is a shade worse.
    """
    from cardtui.odds.counting.generation import average_loss

    return max(average_loss(rules, system, cell, count, advised, made), 0.0)


def merits(rules: BlackjackRules, system: System) -> Merits:
    from cardtui.odds.counting import correlations

    return Merits(
        correlations.betting_correlation(rules, system),
        correlations.playing_efficiency(rules, system),
        correlations.insurance_correlation(rules, system),
    )
