"""A counting system: a tag for each card, and how their sum becomes the count that a player acts on."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor, sqrt
from statistics import pvariance
from typing import Any

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, value, value_label
from cardtui.engine.cards import DECK, Card
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.notation import normalised

MOST_COUNTS = 63
"""No system tells more counts apart."""
FURTHEST_COUNT = 999
LARGEST_TAG = 5
LARGEST_PIVOT = 100

_HILO_VARIANCE = 40 / len(DECK)
_HILO_REACH = 10
_DEVIATIONS_COVERED = 2.5


def count_text(count: float) -> str:
    """As in +3, -1.5 and 0."""
    return f"{count:+g}" if count else "0"


def parse_count(text: str) -> int:
    """Read +3, -1, or the 3.0 of a spreadsheet."""
    whole = re.fullmatch(r"([+-]?[0-9]{1,9})(?:[.,]0*)?", normalised(text).strip().replace("−", "-"))
    if not whole or abs(int(whole[1])) > FURTHEST_COUNT:
        raise BadInput(f"{quoted(text)} is not a count: a whole number within {FURTHEST_COUNT} of 0.")
    return int(whole[1])


@dataclass(frozen=True)
class System:
    name: str
    title: str
    tags: tuple[float, ...]
    """By card value, ace first, in whole numbers or halves."""
    red_tags: tuple[float, ...] | None = None
    """The red cards' tags, if they differ from `tags`."""
    uses_true_count: bool = True
    """Otherwise bets and plays follow the running count itself."""
    pivot: int = 0
    """The running count once the whole shoe has been seen. It sets where the count starts."""

    def __post_init__(self) -> None:
        for tags in (self.tags, self.tags if self.red_tags is None else self.red_tags):
            _check(tags)
        if len(set(self.mean_tags)) == 1:
            raise BadInput("Every card has the same tag, so the count would say nothing about the shoe.")
        if abs(self.pivot) > LARGEST_PIVOT:
            raise BadInput(f"A pivot runs from -{LARGEST_PIVOT} to {LARGEST_PIVOT}, not {self.pivot}.")
        if self.pivot and self.uses_true_count:
            raise BadInput("A pivot is for a system that goes by the running count: set true_count = false.")

    def tag(self, card: Card) -> float:
        return self._tag_of[card]

    @cached_property
    def _tag_of(self) -> dict[Card, float]:
        red_tags = self.red_tags or self.tags
        return {card: (red_tags if card.red else self.tags)[value(card) - 1] for card in DECK}

    @property
    def mean_tags(self) -> tuple[float, ...]:
        """By card value, over both colours."""
        both = zip(self.tags, self.red_tags or self.tags, strict=True)
        return tuple(black if black == red else (black + red) / 2 for black, red in both)

    @cached_property
    def deck_sum(self) -> float:
        return self.total(DECK)

    @property
    def balanced(self) -> bool:
        return self.deck_sum == 0

    @property
    def count_name(self) -> str:
        return "true count" if self.uses_true_count else "running count"

    @cached_property
    def strength(self) -> float:
        """How far its count swings for each point that Hi-Lo's does."""
        return sqrt(pvariance(self._tag_of.values()) / _HILO_VARIANCE)

    def total(self, cards: Iterable[Card]) -> float:
        return sum(map(self._tag_of.__getitem__, cards))

    def start(self, rules: BlackjackRules) -> float:
        """The running count after a shuffle."""
        return self.pivot - rules.decks * self.total(rules.deck)

    def running(self, seen: Iterable[Card], rules: BlackjackRules) -> float:
        """The running count, from the cards seen since the shuffle."""
        return self.start(rules) + self.total(seen)

    def divisor(self, cards_unseen: int) -> int:
        """The count is the running count times 52, divided by this and rounded down."""
        return max(cards_unseen, 1) if self.uses_true_count else len(DECK)

    def convert(self, running: float, cards_unseen: int) -> int:
        """The count to act on: the true count or the running count, rounded down (when negative too)."""
        return int(self._rounded_down(running, cards_unseen))

    def _rounded_down(self, running: Any, cards_unseen: int) -> Any:
        return running * len(DECK) // self.divisor(cards_unseen)

    def count(self, seen: Collection[Card], rules: BlackjackRules) -> int:
        """The count to act on, from the cards seen since the shuffle."""
        return int(self.count_after(self.total(seen), len(seen), rules))

    def count_after(self, tags: Any, cards_seen: int, rules: BlackjackRules) -> Any:
        """`count` from the sum of the cards' tags, which may also be an array of sums."""
        unseen = rules.decks * len(rules.deck) - cards_seen
        return self._rounded_down(self.start(rules) + tags, unseen)

    def like_hilo(self, true_count: float, decks_unseen: float) -> float:
        """The count that is about as rare as this Hi-Lo true count."""
        per_deck = true_count * self.strength - self.deck_sum
        return per_deck if self.uses_true_count else self.pivot + per_deck * decks_unseen

    def counts(self, rules: BlackjackRules) -> range:
        """The counts that bets and simulations tell apart. Those beyond are taken as the nearest of them."""
        if self.uses_true_count:
            middle = self.count((), rules)
            reach = min(round(_HILO_REACH * max(self.strength, 1)), MOST_COUNTS // 2)
            return range(middle - reach, middle + reach + 1)
        # The running count strays furthest from its course half way through the shoe.
        deviation = self.strength * sqrt(_HILO_VARIANCE * rules.decks * len(DECK)) / 2
        low, high = sorted((self.start(rules), self.pivot))
        counts = range(
            floor(low - _DEVIATIONS_COVERED * deviation), ceil(high + _DEVIATIONS_COVERED * deviation) + 1
        )
        # Where not all fit, those kept are around the count at which the player's edge begins.
        first = round(self.like_hilo(1, rules.decks / 2)) - MOST_COUNTS // 2
        first = max(counts.start, min(first, counts.stop - MOST_COUNTS))
        return range(first, min(first + MOST_COUNTS, counts.stop))

    def nearest_count(self, count: int, rules: BlackjackRules) -> int:
        """The nearest of `counts`."""
        counts = self.counts(rules)
        return min(max(count, counts[0]), counts[-1])


def _check(tags: tuple[float, ...]) -> None:
    if len(tags) != len(VALUES):
        raise BadInput(f"A system has ten tags, ace to ten, not {len(tags)}.")
    for card_value, tag in zip(VALUES, tags, strict=True):
        if type(tag) not in (int, float) or not abs(tag) <= LARGEST_TAG or tag * 2 % 1:
            raise BadInput(
                f"The tag for {value_label(card_value)} is {quoted(tag)}. "
                f"A tag is a whole number or a half, from -{LARGEST_TAG} to {LARGEST_TAG}."
            )
