"""Which tables are built in, and what the lobby says of each."""

from pathlib import Path
from typing import NamedTuple

from cardtui.storage.files import read_toml

FOLDER = Path(__file__).parent / "builtin"
RESERVED = {
    "blackjack": ("strip", "downtown", "single-deck", "european", "gta", "classic"),
    "poker": ("casino", "gta", "classic"),
}
"""The first release's names, which always mean the built-in table. Later ones give way to a user's file."""


class Listing(NamedTuple):
    title: str
    suits: str
    """A line on whom the table suits."""


BUILT_IN = {
    game: {name: Listing(**entry) for name, entry in entries.items()}
    for game, entries in read_toml(FOLDER / "catalogue.toml").items()
}
"""By game and name. The first of each game is its default."""
