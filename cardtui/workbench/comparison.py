"""Counting systems side by side."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.odds.counting import Merits, merits
from cardtui.strategy.counting import System, count_text
from cardtui.workbench.count_table import CountTable, Worth
from cardtui.workbench.sizing import best_units


class Comparison(NamedTuple):
    effects_of_removal: tuple[float, ...]
    """By card value, ace first: the player's gain, as a share of the bet, when one leaves the full shoe."""
    merits: dict[System, Merits]


def compare(rules: BlackjackRules, systems: Iterable[System]) -> Comparison:
    return Comparison(tuple(odds.effects_of_removal(rules)), {each: merits(rules, each) for each in systems})


def score_of(table: CountTable, spread: float) -> Worth:
    """Of the best bets within a spread, playing every round."""
    return table.worth(best_units(table, spread)[0])


def tag_texts(system: System) -> list[str]:
    """By card value. Tags that differ by colour are given as red/black."""
    both = zip(system.red_tags or system.tags, system.tags, strict=True)
    return [
        count_text(red) if red == black else f"{count_text(red)}/{count_text(black)}" for red, black in both
    ]


def how_to_count(system: System, rules: BlackjackRules) -> str:
    start = f"Start at {count_text(system.start(rules))}"
    if system.uses_true_count:
        return f"{start}. Divide by the decks unseen and round down for the true count."
    return f"{start}, and go by the running count itself."
