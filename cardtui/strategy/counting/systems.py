"""The well-known systems, and those that users write down."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardtui.engine.blackjack.tally import VALUES, value_label
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import normalised
from cardtui.strategy.counting.system import System

HILO = System("hilo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {
    system.name: system
    for system in (
        HILO,
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), uses_true_count=False, pivot=4),
        System(
            "red7",
            "Red Seven",
            HILO.tags,
            red_tags=(-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
            uses_true_count=False,
        ),
        System("hiopt1", "Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        System("hiopt2", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega2", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
        System("ace5", "Ace-Five", (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0), uses_true_count=False),
    )
}
_OTHER_NAMES = {"highlow": "hilo", "knockout": "ko", "wonghalves": "halves", "zencount": "zen"}
_KEYS = ("name", "tags", "red_tags", "true_count", "pivot")
_LONGEST_TITLE = 40
_CARD_NAMES = {value_label(each).lower(): each for each in VALUES} | {"ace": 1, "1": 1, "11": 1, "ten": 10}
_CARD_NAMES |= dict.fromkeys("tjqk", 10)


def find_system(name: str) -> System | None:
    """One of SYSTEMS, by its name or title in any spelling, such as "Hi-Opt II"."""
    word = _letters(name)
    by_title = {_letters(system.title): system for system in SYSTEMS.values()}
    return SYSTEMS.get(_OTHER_NAMES.get(word, word)) or by_title.get(word)


def system_named(name: str) -> System:
    if system := find_system(name):
        return system
    raise BadInput(f"{quoted(name)} is not a counting system. {nearest(name, SYSTEMS)}")


def parse_system(name: str, document: Mapping[str, Any], untitled: str = "") -> System:
    """A user's system, from the keys of its TOML file. Unless it says so, only a balanced one is divided."""
    keys = {normalised(key).replace("-", "_"): each for key, each in document.items()}
    for key in keys:
        if key not in _KEYS:
            raise BadInput(f"{quoted(key)} is not a key of a counting system. {nearest(key, _KEYS)}")
    if "tags" not in keys:
        raise BadInput("A system needs its tags, ace to ten, as in tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1].")
    tags = _tags(keys["tags"], others=(0,) * len(VALUES))
    red_tags = _tags(keys["red_tags"], others=tags) if "red_tags" in keys else None
    title = keys.get("name", (untitled or name)[:_LONGEST_TITLE])
    if not (isinstance(title, str) and title.isprintable() and 0 < len(title.strip()) <= _LONGEST_TITLE):
        raise BadInput(f"A system's name is one line of up to {_LONGEST_TITLE} characters, in quotes.")
    system = System(name, title.strip(), tags, red_tags)
    pivot = keys.get("pivot", 0)
    if type(pivot) is not int:
        raise BadInput(f"pivot is a whole number, not {quoted(pivot)}.")
    uses_true_count = keys.get("true_count", system.balanced and not pivot)
    if not isinstance(uses_true_count, bool):
        raise BadInput(f"true_count is true or false, not {quoted(uses_true_count)}.")
    return replace(system, uses_true_count=uses_true_count, pivot=pivot)


def _letters(name: str) -> str:
    return re.sub(r"[\s_/-]+", "", normalised(name))


def _tags(given: object, others: tuple[float, ...]) -> tuple[float, ...]:
    """A list of ten, or a table by card in which the cards left out keep their tag in `others`."""
    if isinstance(given, list):
        return tuple(given)
    if not isinstance(given, Mapping):
        raise BadInput(f"Tags are a list of ten numbers or a table by card, not {quoted(given)}.")
    named: dict[int, float] = {}
    for card, tag in given.items():
        card_value = _CARD_NAMES.get(normalised(card))
        if card_value is None:
            raise BadInput(f"{quoted(card)} is not a card. Tags are for A and 2 to 10.")
        if card_value in named and named[card_value] != tag:
            raise BadInput(f"Cards worth {value_label(card_value)} are given two different tags.")
        named[card_value] = tag
    return tuple(named.get(card_value, tag) for card_value, tag in zip(VALUES, others, strict=False))
