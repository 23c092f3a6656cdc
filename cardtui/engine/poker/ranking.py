"""The order of three-card hands."""

from enum import IntEnum
from typing import NamedTuple

from cardtui.engine.cards import ACE, RANKS, Cards, rank_label

_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(zip(RANKS, _WORDS.split(), strict=True))


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    FLUSH = 2
    STRAIGHT = 3
    THREE_OF_A_KIND = 4
    STRAIGHT_FLUSH = 5

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def noun(self) -> str:
        """For the middle of a sentence: "a flush"."""
        name = self.label.lower()
        return name if self in (Category.HIGH_CARD, Category.THREE_OF_A_KIND) else f"a {name}"


class Strength(NamedTuple):
    """Compares as the hands do."""

    category: Category
    ranks: tuple[int, ...]
    """In the order that breaks ties. The ace of 3-2-A is a 1."""

    @property
    def ranks_text(self) -> str:
        return "-".join(rank_label(ACE if rank == 1 else rank) for rank in self.ranks)

    def __str__(self) -> str:
        top = _RANK_NAMES[self.ranks[0]]
        several = "sixes" if top == "six" else f"{top}s"
        if self.category is Category.HIGH_CARD:
            return f"{top.capitalize()} high"
        if self.category is Category.PAIR:
            return f"Pair of {several}"
        if self.category is Category.THREE_OF_A_KIND:
            return f"Three {several}"
        return f"{self.category.label}, {top} high"


def strength(cards: Cards) -> Strength:
    """Rank three cards. They may come from several decks, where a suited pair can be part of a flush."""
    ranks = tuple(sorted((card.rank for card in cards), reverse=True))
    if ranks == (ACE, 3, 2):
        ranks = (3, 2, 1)
    high, middle, low = ranks
    straight = high - 1 == middle == low + 1
    flush = cards[0].suit == cards[1].suit == cards[2].suit
    if high == low:
        return Strength(Category.THREE_OF_A_KIND, ranks)
    if straight:
        return Strength(Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, ranks)
    if flush:
        return Strength(Category.FLUSH, ranks)
    if middle in (high, low):
        return Strength(Category.PAIR, (middle, middle, low if high == middle else high))
    return Strength(Category.HIGH_CARD, ranks)
