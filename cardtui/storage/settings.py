"""The player's options."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass

from cardtui.engine.configuration import Configuration, key, plain_key
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.rule_keys import Choice, Flag, Kind, Whole
from cardtui.storage.files import read_text
from cardtui.storage.paths import settings_file
from cardtui.storage.toml_edit import set_keys

_MOST_BAD_LINES = 100


def _one_of(meaning: str, *words: str) -> Choice:
    return Choice(meaning, {word: word for word in words}, {"false": "off"})


class Name(Kind):
    """Text that names something which another part looks up, so it is kept as it was written."""

    LONGEST = 1_000

    def read(self, raw: object) -> str:
        return self._read(str(raw).strip())

    def _read(self, text: str) -> str:
        if not (0 < len(text) <= self.LONGEST and text.isprintable()):
            raise BadInput(f"{quoted(text)} is not a name.")
        return text


@dataclass(frozen=True, kw_only=True)
class Settings(Configuration):
    animation: str = key(
        "normal", _one_of("How fast cards are dealt; any key skips ahead", "off", "fast", "normal", "slow")
    )
    theme: str = key(
        "emerald",
        _one_of("The colours; outline has none", "emerald", "midnight", "burgundy", "light", "outline"),
    )
    four_colour: bool = key(False, Flag("Blue diamonds and green clubs"))
    card_back: str = key("classic", Name("The design on the back of the cards; badges unlock more"))
    ascii: bool = key(False, Flag("Draw with ASCII alone, for fonts and terminals that misplace symbols"))
    coach: str = key(
        "review",
        _one_of(
            "When the coach speaks: never, on T, after each decision, or before each one too",
            *("off", "request", "review", "always"),
        ),
    )
    grading: str = key(
        "chart",
        _one_of(
            "What moves are judged by: the table's chart, the chart with your indices, or the exact cards",
            *("chart", "count", "perfect"),
        ),
    )
    show_count: bool = key(False, Flag("Show the count and the next round's edge (V at the table)"))
    count_checks: bool = key(False, Flag("Ask for the running count every few rounds, while it is hidden"))
    system: str = key("hilo", Name("The counting system: its name, or a TOML file of your own tags"))
    index_plays: int = key(22, Whole("How many index plays you use, the most valuable first", 0, 999))
    seat: int = key(7, Whole("Your seat among other players: 1 is first base, 7 third base", 1, 7))
    poker_face_down: bool = key(False, Flag("Your poker cards come face down, and you turn them over"))


def load_settings() -> Settings:
    return read_settings()[0]


def read_settings() -> tuple[Settings, list[str]]:
    """The options, and a sentence for each mistake in their file. A mistaken key has its default."""
    path, settings = settings_file(), Settings()
    if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        return settings, []
    try:
        values, faults = _read_lines(read_text(path))
    except BadInput as error:
        return settings, [f"{error} The options have their defaults."]
    for typed, value in values.items():
        try:
            settings = settings.changed({typed: value})
        except BadInput as error:
            faults.append(str(error))
    return settings, list(map(explained_fault, faults))


def explained_fault(fault: str) -> str:
    return f"{settings_file().name}: {fault} The default is used."


def save_settings(changes: Mapping[str, object]) -> None:
    """Write only what changed, so that a flag of this run or another copy's choice is not overwritten."""
    values = Settings().changed(changes).plain()
    set_keys(settings_file(), {name: values[name] for name in map(plain_key, changes)})


def _read_lines(text: str) -> tuple[dict[str, object], list[str]]:
    """Each option is one line, so a line that is not TOML need not spoil the others."""
    values: dict[str, object] = {}
    faults = []
    for number, line in enumerate(text.replace("\N{NO-BREAK SPACE}", " ").split("\n"), 1):
        try:
            values |= tomllib.loads(line)
        except (ValueError, RecursionError):
            faults.append(f'Line {number}, {quoted(line)}, is not valid TOML. Text takes quotes ("off").')
        if len(faults) > _MOST_BAD_LINES:
            raise BadInput(f"{settings_file()} is not a file of options.")
    return values, faults
