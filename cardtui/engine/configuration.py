"""Values made of named keys, each of a declared kind, that are read from text and written as TOML."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Self, TypeVar

from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.jargon import suggest_key
from cardtui.engine.notation import normalised
from cardtui.engine.rule_keys import Kind, Plain

T = TypeVar("T")


def key(default: T, kind: Kind) -> T:
    """Declare a key."""
    return field(default=default, metadata={"kind": kind})


def plain_key(typed: str) -> str:
    """A key without the differences that a reader ignores: "Four-Colour" is four_colour."""
    return re.sub(r"[\s-]+", "_", normalised(typed).strip())


@dataclass(frozen=True, kw_only=True)
class Configuration:
    def __post_init__(self) -> None:
        for name, kind in self.keys().items():
            try:
                object.__setattr__(self, name, kind.read(getattr(self, name)))
            except BadInput as error:
                raise BadInput(f"{name}: {error}") from None

    @classmethod
    @cache
    def keys(cls) -> Mapping[str, Kind]:
        """Every key with its kind: the class's own, then those that it inherits."""
        ordered = sorted(fields(cls), key=lambda each: each.name not in cls.__annotations__)
        return {each.name: each.metadata["kind"] for each in ordered}

    def changed(self, changes: Mapping[str, object]) -> Self:
        """A copy with some keys set, from text or from plain values."""
        valid = self.keys()
        known: dict[str, Any] = {}
        for typed, value in changes.items():
            name = plain_key(typed)
            if name not in valid:
                raise BadInput(f"There is no key {quoted(typed)}. {suggest_key(name, valid)}")
            if name in known:
                raise BadInput(f"{name} is set twice.")
            known[name] = value
        return replace(self, **known) if known else self

    def plain(self) -> dict[str, Plain]:
        """Every key as TOML and JSON hold it."""
        return {name: kind.write(getattr(self, name)) for name, kind in self.keys().items()}
