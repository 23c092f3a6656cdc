"""Reads a job from text as people type it, for the command and the screen alike."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from os.path import expanduser
from pathlib import Path
from typing import Any

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.notation import normalised
from cardtui.engine.rules import Rules
from cardtui.simulator.plan import LongRun, Plan, Sessions, parse_number
from cardtui.strategy.counting import Indices, System
from cardtui.strategy.players import CHARTS, TableIndices, strategy_word, without_indices


def read_path(text: str) -> Path:
    return Path(expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def read_system(rules: Rules, strategy: str | None, load: Callable[[str], System]) -> System | None:
    """The counting system that a strategy names, if it does. `load` also finds the user's files."""
    word = strategy_word(strategy)
    if strategy is None or word in CHARTS or not isinstance(rules, BlackjackRules):
        return None
    name, _ = without_indices(strategy.strip())
    try:
        return load(name)
    except BadInput as error:
        if normalised(name).endswith(".toml"):
            raise
        if get_close_matches(word, CHARTS, cutoff=0.75):
            return None  # for `player` to suggest the chart that was meant
        raise BadInput(f"{error} The strategies that do not count are {', '.join(CHARTS)}.") from None


def read_indices(
    text: str, load: Callable[[Path], Indices], *, generate: bool = False
) -> Indices | TableIndices:
    """From a number of them, "all", "none" or the name of a CSV file."""
    word = normalised(text).strip()
    if word == "none" or re.fullmatch("0+", word):
        return Indices()
    if word == "all":
        return TableIndices("all", generate)
    if re.fullmatch("[0-9]{1,9}", word):
        return TableIndices(int(word), generate)
    if re.fullmatch(r"[-+0-9.]*", word):
        raise BadInput(f"{quoted(text)} is not a number of indices. Give 0 or more, all, or a CSV file.")
    if generate:
        raise BadInput("Indices are either generated or read from a file. Choose one.")
    return load(read_path(text))


def read_job(plan: Plan, progression: str | None = None, **numbers: str | int | None) -> LongRun | Sessions:
    """`numbers` are the job's fields, and None leaves one at its default. A bankroll makes it Sessions."""
    given: dict[str, Any] = {
        name: parse_number(typed, name.capitalize()) if isinstance(typed, str) else typed
        for name, typed in numbers.items()
        if typed is not None
    }
    if "bankroll" in given:
        return Sessions(plan, progressions=("flat" if progression is None else progression,), **given)
    if progression is not None or "sessions" in given:
        raise BadInput("Sessions and progressions need a bankroll, as in --bankroll 1000.")
    return LongRun(plan, **given)
