"""A table: rules with a name."""

from collections.abc import Mapping
from typing import NamedTuple

from cardtui.engine.rules import Rules


class Table(NamedTuple):
    name: str
    rules: Rules

    @property
    def game(self) -> str:
        return self.rules.game

    def changed(self, changes: Mapping[str, object]) -> "Table":
        """The table with some keys set. Its name lists those that differ, so it is a table of its own."""
        rules = self.rules.changed(changes)
        return Table(" ".join((self.name, *differences(self.rules, rules))), rules)


def differences(base: Rules, rules: Rules) -> tuple[str, ...]:
    """The "key=value" settings that turn `base` into `rules`."""
    old = base.plain()
    return tuple(f"{key}={str(new).lower()}" for key, new in rules.plain().items() if new != old[key])
