"""The best poker strategy, in words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from cardtui.engine.cards import ACE, RANKS, Cards, rank_label
from cardtui.engine.poker.rules import PokerRules
from cardtui.odds.poker.ante import best_plays
from cardtui.odds.poker.matchups import Matchups, matchups
from cardtui.odds.results import WeakestPlay

Flags = NDArray[np.bool_]


@lru_cache(maxsize=64)
def weakest_play(rules: PokerRules) -> WeakestPlay:
    """Where the best strategy stops folding, and the weaker hands that it plays all the same."""
    table, played = matchups(rules.qualifier), best_plays(rules)
    threshold = int(table.place[~played].max(initial=-1)) + 1
    unnamed = played & (table.place < threshold)
    exceptions = []
    if unnamed.any():
        ranks = np.array([[card.rank for card in cards] for cards in table.rows])
        for rank in RANKS:
            holding = (ranks == rank).any(axis=1)
            if played[holding].all() and unnamed[holding].any():
                exceptions.append(f"any hand with {'an' if rank in (8, ACE) else 'a'} {rank_label(rank)}")
                unnamed &= ~holding
        exceptions += _runs(table, played, unnamed, threshold)
    return WeakestPlay(table.strengths[threshold].ranks_text, tuple(exceptions))


def _runs(table: Matchups, played: Flags, unnamed: Flags, threshold: int) -> Iterator[str]:
    """The unnamed hands: as runs where every suiting is played, and otherwise by their suits."""
    folded_somehow, hands = set(table.place[~played].tolist()), list(table.rows)
    to_name = set(table.place[unnamed].tolist())
    for by_suits, run in groupby(range(threshold), folded_somehow.__contains__):
        places = [place for place in run if place in to_name]
        texts = [table.strengths[place].ranks_text for place in places]
        if by_suits:
            for place, text in zip(places, texts, strict=True):
                rows = np.flatnonzero(unnamed & (table.place == place))
                yield from dict.fromkeys(f"{text} {_suits(hands[row])}" for row in rows)
        elif texts:
            yield texts[0] if len(texts) == 1 else f"{texts[0]} to {texts[-1]}"


def _suits(cards: Cards) -> str:
    suits = [card.suit for card in cards]
    suited = [rank_label(card.rank) for card in reversed(cards) if suits.count(card.suit) > 1]
    return f"with {'-'.join(suited)} suited" if suited else "in three suits"
