"""The player's options."""

from dataclasses import dataclass

from cardtui.engine.errors import BadInput
from cardtui.engine.keyed import Keyed, key
from cardtui.engine.rule_keys import Choice, Flag
from cardtui.storage.files import read_toml, write_toml
from cardtui.storage.paths import settings_file


def _one_of(meaning: str, *words: str) -> Choice:
    return Choice(meaning, {word: word for word in words}, {"false": "off"})


@dataclass(frozen=True, kw_only=True)
class Settings(Keyed):
    animation: str = key(
        "normal", _one_of("How fast cards are dealt; any key skips ahead", "off", "fast", "normal", "slow")
    )
    theme: str = key(
        "emerald",
        _one_of("The colours; outline has none", "emerald", "midnight", "burgundy", "light", "outline"),
    )
    four_colour: bool = key(False, Flag("Blue diamonds and green clubs"))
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
            "What moves are judged by: the table's chart, the chart with Hi-Lo indices, or the exact cards",
            *("chart", "count", "perfect"),
        ),
    )
    show_count: bool = key(False, Flag("Show the Hi-Lo count and the next round's edge (V at the table)"))
    count_checks: bool = key(False, Flag("Ask for the running count every few rounds, while it is hidden"))


def load_settings() -> Settings:
    path = settings_file()
    if not path.is_file():
        return Settings()
    values = read_toml(path)
    try:
        return Settings().changed(values)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def save_settings(changes: dict[str, object]) -> None:
    """Write only what changed, so that a flag of this run or another copy's choice is not overwritten."""
    write_toml(settings_file(), load_settings().changed(changes).plain())
