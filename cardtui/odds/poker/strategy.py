"""The best poker strategy, in words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.cards import ACE, RANKS, Cards, rank_label
from cardtui.engine.poker.ranking import Category, Strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.odds.poker.ante import best_plays
from cardtui.odds.poker.matchups import Matchups, matchups
from cardtui.odds.results import WeakestPlay

Flags = NDArray[np.bool_]


@lru_cache(maxsize=64)
def weakest_play(rules: PokerRules) -> WeakestPlay:
    """Where the best strategy stops folding, and the weaker hands that it plays all the same."""
    table, played = matchups(rules.qualifier), best_plays(rules)
    threshold = _threshold(table, played)
    unnamed = played & (table.place < threshold)
    exceptions = _exceptions(table, played, unnamed) if unnamed.any() else []
    return WeakestPlay(_name(table.strengths[threshold]), tuple(exceptions))


def weakest_cards(rules: PokerRules) -> Cards:
    """An example of the `hand` of `weakest_play`, its highest card first."""
    table = matchups(rules.qualifier)
    rows = np.flatnonzero(table.place == _threshold(table, best_plays(rules)))
    hands = list(table.rows)
    return max((hands[row] for row in rows), key=lambda cards: len({card.suit for card in cards}))[::-1]


def _threshold(table: Matchups, played: Flags) -> int:
    return int(table.place[~played].max(initial=-1)) + 1


def _exceptions(table: Matchups, played: Flags, unnamed: Flags) -> list[str]:
    """A perk may turn on one rank, so the hands are also tried in two groups: with it and without."""
    ranks = np.array([[card.rank for card in cards] for cards in table.rows])
    holding = {
        f"{'an' if rank in (8, ACE) else 'a'} {rank_label(rank)}": (ranks == rank).any(axis=1)
        for rank in RANKS
    }

    def phrases(group: Flags) -> list[str]:
        folded, left = ~played & group, unnamed & group
        by_card, runs = [], list(_runs(table, folded, left))
        for card, hands in holding.items():
            if len(runs) > 1 and not (folded & hands).any():
                others = list(_runs(table, folded, left & ~hands))
                if len(others) + 1 < len(runs):
                    by_card.append(f"any hand with {card}")
                    left, runs = left & ~hands, others
        return by_card + runs

    ways = [phrases(np.ones_like(played))]
    if len(ways[0]) > 1:
        ways += [
            [f"{each} {'but not' if ' with ' in each else 'without'} {card}" for each in phrases(~hands)]
            + [f"{each} {'and' if ' with ' in each else 'with'} {card}" for each in phrases(hands)]
            for card, hands in holding.items()
        ]
    return min(ways, key=len)


def _runs(table: Matchups, folded: Flags, unnamed: Flags) -> Iterator[str]:
    """The unnamed hands: as runs where every suiting is played, and otherwise by their suits."""
    folds, to_name = set(table.place[folded].tolist()), set(table.place[unnamed].tolist())
    hands = list(table.rows)
    for by_suits, run in groupby(range(len(table.strengths)), folds.__contains__):
        places = [place for place in run if place in to_name]
        names = [_name(table.strengths[place]) for place in places]
        if by_suits:
            for place, name in zip(places, names, strict=True):
                rows = np.flatnonzero(unnamed & (table.place == place))
                yield from dict.fromkeys(f"{name} {_suits(hands[row])}" for row in rows)
        elif places and not folds:
            yield "any hand"
        elif places and places[0] > max(folds):
            yield f"{names[0]} or better"
        elif places:
            yield names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"


def _name(hand: Strength) -> str:
    flush = hand.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    return f"{hand.ranks_text} suited" if flush else hand.ranks_text


def _suits(cards: Cards) -> str:
    suits = [card.suit for card in cards]
    suited = [rank_label(card.rank) for card in reversed(cards) if suits.count(card.suit) > 1]
    return f"with {'-'.join(suited)} suited" if suited else "in three suits"
