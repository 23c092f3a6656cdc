"""What a drill asks, and what it is set from."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Card, Cards
from cardtui.strategy.counting import Counter
from cardtui.training.drills.schedule import Remembered

BET = 10
"""Costs are quoted for a bet of this many chips."""
ROUND_LENGTH = 20
ANY_OTHER = ""
"""Stands among a question's replies for every number that is not listed."""


class Setting(NamedTuple):
    random: Random
    lapses: Mapping[str, Remembered]
    now: float
    counter: Counter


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
    """By answer."""
    choices: tuple[str, ...] = ()
    """The buttons, including any that this hand does not allow. With none, the answer is a number."""
    rows: tuple[Row, ...] = ()
    tray: Tray | None = None
    flashes: tuple[Cards, ...] = ()
    """Cards to page through before the question is put."""
    deal: tuple[BlackjackView, ...] = ()
    """A round to watch, card by card, before the question is put."""
    situation: str = ""
    """Set if spaced repetition tracks it."""
    step: float = 1
    """What the arrows add to a number."""

    def reply(self, answer: str) -> Reply | None:
        """None if the answer is not allowed."""
        return self.replies.get(answer) or self.replies.get(ANY_OTHER)


def number_answer(number: float) -> str:
    """A number as a question's replies list it."""
    return f"{number + 0.0:g}"
