"""What blackjack sees in cards: values from 1 (ace) to 10, and a hand's running total."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from cardtui.engine.cards import ACE, DECK, Card

VALUES = range(1, 11)
Counts = tuple[int, ...]
"""How many cards there are of each value, ace first and ten last."""


def value(card: Card) -> int:
    return 1 if card.rank == ACE else min(card.rank, 10)


def value_label(card_value: int) -> str:
    return "A" if card_value == 1 else str(card_value)


_VALUE_OF = {card: value(card) for card in DECK}


def count_values(cards: Iterable[Card]) -> Counts:
    values = bytes(map(_VALUE_OF.__getitem__, cards))
    return tuple(map(values.count, VALUES))


class Tally(NamedTuple):
    """All that the rules need to know of a hand."""

    hard: int = 0
    """The total with every ace as one."""
    ace: bool = False
    size: int = 0
    pair: int = 0
    """The value of its two cards, if it has two and they are equal."""
    split: int = 0
    """The value of the pair that it was split from, if any."""

    @classmethod
    def of(cls, values: Iterable[int], split: int = 0) -> "Tally":
        return reduce(cls.add, values, cls(split=split))

    def add(self, card_value: int) -> "Tally":
        pair = card_value if self.size == 1 and self.hard == card_value else 0
        return Tally(self.hard + card_value, self.ace or card_value == 1, self.size + 1, pair, self.split)

    @property
    def soft(self) -> bool:
        return self.ace and self.hard <= 11

    @property
    def total(self) -> int:
        return self.hard + 10 * self.soft

    @property
    def bust(self) -> bool:
        return self.hard > 21

    def __str__(self) -> str:
        return f"{'soft' if self.soft else 'hard'} {self.total}"
