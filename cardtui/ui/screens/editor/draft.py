"""The table being edited, and how it stands to the one that the editor opened on."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from cardtui.engine.errors import BadInput
from cardtui.engine.rule_keys import Flag
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.storage.tables import check_name, is_built_in, own_file

NAME = "table name"
"""The key of the name's field. No rule's key has a space."""


@dataclass(frozen=True)
class Draft:
    base: Table
    base_is_own: bool
    first_name: str
    table: Table

    @classmethod
    def of(cls, base: Table) -> "Draft":
        own = not is_built_in(base.game, base.name) and own_file(base.game, base.name) is not None
        name = base.name if own else _unused_name(base.game)
        return cls(base, own, name, base._replace(name=name))

    @property
    def unsaved(self) -> bool:
        return self.table != Table(self.first_name, self.base.rules)

    @property
    def is_copy(self) -> bool:
        """Whether saving leaves the player's own table as it was, and makes another."""
        return self.base_is_own and not self._saves_over_base

    @property
    def replaces_another(self) -> bool:
        return own_file(self.table.game, self.table.name) is not None and not self._saves_over_base

    @property
    def _saves_over_base(self) -> bool:
        game = self.base.game
        return self.base_is_own and own_file(game, self.table.name) == own_file(game, self.base.name)

    def with_rules(self, rules: Rules) -> "Draft":
        return replace(self, table=self.table._replace(rules=rules))

    def edited(self, key: str, value: object) -> tuple["Draft", str | None]:
        """The draft with one field changed, and the key of any rule that had to be turned off for it."""
        if key == NAME:
            name = str(value).strip()
            if name != self.first_name:
                check_name(self.table.game, name)
            return replace(self, table=self.table._replace(name=name)), None
        rules = self.table.rules
        try:
            return self.with_rules(rules.changed({key: value})), None
        except BadInput:
            for other, kind in rules.keys().items():
                if isinstance(kind, Flag) and other != key and getattr(rules, other):
                    with suppress(BadInput):
                        return self.with_rules(rules.changed({key: value, other: False})), other
            raise


def _unused_name(game: str) -> str:
    return next(name for number in count(1) if not own_file(game, name := f"my-table-{number}"))
