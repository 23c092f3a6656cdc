"""Perks: the Tour's changes to the rules, which no casino offers. Each game lists its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.rule_keys import Kind, Plain

NOT_IN_CASINOS = "No casino offers perks."


@dataclass(frozen=True)
class Perk:
    id: str
    """As `--rule perks=` and the save spell it."""
    name: str
    text: str


class PerkList(Kind):
    """Perks by id, as "big-doubles,no-fives". They are sorted, so that equal sets are equal."""

    def __init__(self, catalogue: Mapping[str, Perk]) -> None:
        super().__init__(f"The Tour's perks, separated by commas. {NOT_IN_CASINOS}")
        self.catalogue = catalogue

    def write(self, value: object) -> Plain:
        if isinstance(value, tuple | list):
            return ",".join(map(str, value)) or "none"
        return super().write(value)

    def _read(self, text: str) -> tuple[str, ...]:
        if text in ("", "none", "off", "false"):
            return ()
        given = re.findall(r"[^\s,;+]+", text.replace("_", "-"))
        for word in given:
            if word not in self.catalogue:
                raise BadInput(f"{quoted(word)} is not a perk of this game. {nearest(word, self.catalogue)}")
        return tuple(perk for perk in self.catalogue if perk in given)
