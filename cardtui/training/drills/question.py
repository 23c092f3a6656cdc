"""What a drill asks, and what it is set from."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cardtui.engine.cards import Card, Cards
from cardtui.training.drills.schedule import Remembered

BET = 10
"""Costs are quoted for a bet of this many chips."""
ROUND_LENGTH = 20


class Setting(NamedTuple):
    random: Random
    lapses: Mapping[str, Remembered]
    now: float


class Reply(NamedTuple):
    right: bool
    text: str
    cost: float = 0
    """In cents, on a bet of BET."""
    brief: str = ""
    """The text without its explanation, for a list."""


class Row(NamedTuple):
    caption: str
    cards: tuple[Card | None, ...]


class Tray(NamedTuple):
    decks: int
    discarded: float
    """In decks."""


class Question(NamedTuple):
    prompt: str
    replies: Mapping[str, Reply]
    """By answer. A number that is not listed gets the reply under ""."""
    choices: tuple[str, ...] = ()
    """The buttons, including any that this hand does not allow. With none, the answer is a number."""
    rows: tuple[Row, ...] = ()
    tray: Tray | None = None
    flashes: tuple[Cards, ...] = ()
    """Cards to page through before the question is put."""
    situation: str = ""
    """Set if spaced repetition tracks it."""

    def reply(self, answer: str) -> Reply | None:
        """None if the answer is not allowed."""
        return self.replies.get(answer) or self.replies.get("")
