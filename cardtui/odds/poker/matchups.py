"""Every three-card hand against every dealer hand, counted without dealing them."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.cards import ACE, DECK, Cards
from cardtui.engine.poker.play import compared, qualifies
from cardtui.engine.poker.ranking import Strength, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown

DEALER_HANDS = 18_424
Ints = NDArray[np.int64]


class Matchups(NamedTuple):
    rows: dict[Cards, int]
    """The row of each of the 22,100 hands, its cards sorted."""
    strengths: list[Strength]
    """Weakest first."""
    place: Ints
    """By row: an index into `strengths`."""
    dealers: Ints
    """By row: how many dealer hands do not qualify, and how many that do are lower, equal and higher."""


def showdowns(rules: PokerRules) -> list[Showdown]:
    """How a played hand ends against each column of `Matchups.dealers`."""
    qualified = (compared(rules, qualified=True, order=order) for order in (1, 0, -1))
    return [compared(rules, qualified=False, order=0), *qualified]


@cache
def matchups(qualifier: int) -> Matchups:
    """Against a dealer who needs this high card."""
    hands: list[Cards] = list(combinations(DECK, 3))
    size = len(DECK)
    a, b, c = np.indices((size,) * 3, sparse=True)
    cards = np.argwhere((a < b) & (b < c))  # the same hands, as indices into DECK
    strengths, place = _ranked(hands, cards)
    qualified = np.array([qualifies(each, qualifier) for each in strengths])[place]

    def holding(*groups: Ints) -> Ints:
        """Qualified hands below, up to and in all, summed over groups that each key some cards of a hand."""
        kinds, keys = np.unique(groups, return_inverse=True)
        width = len(strengths) + 1
        slots = (keys * width + place + 1)[:, qualified]
        below = np.bincount(slots.ravel(), minlength=len(kinds) * width).reshape(-1, width).cumsum(axis=1)
        return np.stack([below[keys, limit].sum(axis=0) for limit in (place, place + 1, width - 1)])

    # Inclusion and exclusion leaves the hands that share no card with the player's.
    a, b, c = cards.T
    itself = np.outer((0, 1, 1), qualified)
    lower, not_higher, all_qualified = (
        holding(np.zeros_like(a))
        - holding(a, b, c)
        + holding(a * size + b, a * size + c, b * size + c)
        - itself
    )
    dealers = (DEALER_HANDS - all_qualified, lower, not_higher - lower, all_qualified - not_higher)
    return Matchups(
        {hand: row for row, hand in enumerate(hands)}, strengths, place, np.stack(dealers, axis=1)
    )


def _ranked(hands: list[Cards], cards: Ints) -> tuple[list[Strength], Ints]:
    """The engine ranks one hand for each set of ranks, suited and not."""
    ranks, suits = np.array(DECK).T[:, cards]
    suited = (suits == suits[:, :1]).all(axis=1)
    shape = np.ravel_multi_index((*ranks.T, suited), (ACE + 1, ACE + 1, ACE + 1, 2))
    _, examples, kind = np.unique(shape, return_index=True, return_inverse=True)
    found = [strength(hands[row]) for row in examples]
    places = {each: place for place, each in enumerate(sorted(set(found)))}
    return list(places), np.array([places[each] for each in found])[kind]
