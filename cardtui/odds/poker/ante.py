"""The Ante over all hands: its odds under any strategy."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.cards import Cards
from cardtui.engine.poker.play import net
from cardtui.engine.poker.ranking import Category
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown
from cardtui.odds.poker.matchups import DEALER_HANDS, Ints, matchups, showdowns
from cardtui.odds.results import AnteOdds, edge_and_std_dev

_TENTHS = 10


def ante_odds(rules: PokerRules, plays: Callable[[Cards], bool] | None = None) -> AnteOdds:
    """The Ante's odds when the hands that `plays` accepts are played; by default the best ones."""
    table = matchups(rules.qualifier)
    if_played, if_folded = _nets(rules)
    played = best_plays(rules) if plays is None else np.array([bool(plays(cards)) for cards in table.rows])
    shown = _ways(if_played[played], table.dealers[played])
    folds = _ways(if_folded[~played], np.full_like(if_folded[~played], DEALER_HANDS))
    ways = shown + folds
    deals = ways.total()
    category = np.array([each.category for each in table.strengths])[table.place]
    return AnteOdds(
        *edge_and_std_dev(ways, _TENTHS),
        frequencies={each.label: float(np.mean(category == each)) for each in reversed(Category)},
        win=sum(count for result, count in shown.items() if result > 0) / deals,
        push=shown[0] / deals,
        lose=sum(count for result, count in shown.items() if result < 0) / deals,
        fold=folds.total() / deals,
        nets={_in_antes(result): ways[result] / deals for result in sorted(ways)},
    )


def best_plays(rules: PokerRules) -> NDArray[np.bool_]:
    """By row of the matchups: whether playing is worth at least as much as folding."""
    if_played, if_folded = _nets(rules)
    dealers = matchups(rules.qualifier).dealers
    return np.asarray((if_played * dealers).sum(axis=1) >= if_folded * DEALER_HANDS)


@lru_cache(maxsize=4)
def _nets(rules: PokerRules) -> tuple[Ints, Ints]:
    """By hand, in tenths: the net result against each kind of dealer hand, and that of a fold."""
    table = matchups(rules.qualifier)
    ends = (*showdowns(rules), Showdown.FOLD)
    by_strength = [[int(net(rules, hand, end) * _TENTHS) for end in ends] for hand in table.strengths]
    nets = np.array(by_strength)[table.place]
    return nets[:, :-1], nets[:, -1]


def _ways(nets: Ints, counts: Ints) -> Counter[int]:
    return Counter({int(result): int(counts[nets == result].sum()) for result in np.unique(nets)})


def _in_antes(tenths: int) -> float:
    return tenths / _TENTHS if tenths % _TENTHS else tenths // _TENTHS
