"""Cards. What a card is worth belongs to each game's rules."""

from collections.abc import Iterable
from typing import NamedTuple

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
RANKS = range(2, ACE + 1)
RANK_LETTERS = dict(zip(RANKS, "23456789TJQKA", strict=True))
SUIT_LETTERS = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"


def rank_label(rank: int) -> str:
    """The rank as a card's corner prints it."""
    return "10" if rank == TEN else RANK_LETTERS[rank]


class Card(NamedTuple):
    rank: int
    suit: int

    @property
    def red(self) -> bool:
        return self.suit in (HEARTS, DIAMONDS)

    @property
    def pretty(self) -> str:
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in range(4))
_SPELLINGS = {card: str(card) for card in DECK}


def spell(cards: Iterable[Card]) -> str:
    """Cards as `parse_cards` reads them: "As Th"."""
    return " ".join(map(_SPELLINGS.__getitem__, cards))


def pretty(cards: Iterable[Card]) -> str:
    """Cards for people: "A♠ 10♥"."""
    return " ".join(card.pretty for card in cards)
