"""The Ante over all hands: its odds under any strategy, and the best strategy."""

from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.cards import Cards, rank_label
from cardtui.engine.poker.play import Showdown
from cardtui.engine.poker.ranking import Category
from cardtui.engine.poker.rules import PokerRules
from cardtui.odds.poker.hand import net
from cardtui.odds.poker.matchups import DEALER_HANDS, Ints, matchups, showdowns
from cardtui.odds.results import AnteOdds, WeakestPlay, edge_and_std_dev


def ante_odds(rules: PokerRules, plays: Callable[[Cards], bool] | None = None) -> AnteOdds:
    """The Ante's odds when the hands that `plays` accepts are played; by default the best ones."""
    table = matchups()
    if_played, if_folded = _nets(rules)
    if plays is None:
        played = _best_plays(if_played, if_folded)
    else:
        played = np.array([bool(plays(cards)) for cards in table.rows])
    shown = _ways(if_played[played], table.dealers[played])
    folds = _ways(if_folded[~played], np.full_like(if_folded[~played], DEALER_HANDS))
    ways = shown + folds
    deals = ways.total()
    category = np.array([each.category for each in table.strengths])[table.place]
    return AnteOdds(
        *edge_and_std_dev(ways),
        frequencies={each.label: float(np.mean(category == each)) for each in reversed(Category)},
        win=sum(count for result, count in shown.items() if result > 0) / deals,
        push=shown[0] / deals,
        lose=sum(count for result, count in shown.items() if result < 0) / deals,
        fold=folds.total() / deals,
        nets={result: ways[result] / deals for result in sorted(ways)},
    )


def weakest_play(rules: PokerRules) -> WeakestPlay:
    """Where the best strategy stops folding."""
    table = matchups()
    played = _best_plays(*_nets(rules))
    threshold = int(table.place[~played].max(initial=-1)) + 1
    hands = list(table.rows)
    weaker = np.flatnonzero(played & (table.place < threshold))
    exceptions = (f"{table.strengths[table.place[row]].ranks_text} {_suits(hands[row])}" for row in weaker)
    return WeakestPlay(table.strengths[threshold].ranks_text, tuple(dict.fromkeys(exceptions)))


def _nets(rules: PokerRules) -> tuple[Ints, Ints]:
    """By hand: the net result against each kind of dealer hand, and that of a fold."""
    table = matchups()
    ends = (*showdowns(rules), Showdown.FOLD)
    nets = np.array([[net(rules, hand, end) for end in ends] for hand in table.strengths])[table.place]
    return nets[:, :-1], nets[:, -1]


def _best_plays(if_played: Ints, if_folded: Ints) -> NDArray[np.bool_]:
    return np.asarray((if_played * matchups().dealers).sum(axis=1) >= if_folded * DEALER_HANDS)


def _ways(nets: Ints, counts: Ints) -> Counter[int]:
    return Counter({int(result): int(counts[nets == result].sum()) for result in np.unique(nets)})


def _suits(cards: Cards) -> str:
    suits = [card.suit for card in cards]
    suited = [rank_label(card.rank) for card in reversed(cards) if suits.count(card.suit) > 1]
    return f"with {'-'.join(suited)} suited" if suited else "in three suits"
