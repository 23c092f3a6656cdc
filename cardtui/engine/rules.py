"""What the rules of every game share: named keys, betting spots and limits."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, ClassVar, Self, TypeVar

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.money import CHIP, Cents, dollars
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.notation import fold
from cardtui.engine.rule_keys import Kind, Plain, Whole
from cardtui.engine.settlement import PayTable

T = TypeVar("T")
HIGHEST_BET = 1_000_000
SIDE_BET_NAMES = {
    Spot.PERFECT_PAIRS: "Perfect Pairs",
    Spot.TWENTY_ONE_PLUS_THREE: "21+3",
    Spot.PAIR_PLUS: "Pair Plus",
    Spot.SIX_CARD_BONUS: "6 Card Bonus",
}


def key(default: T, kind: Kind) -> T:
    """Declare a rule key."""
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    game: ClassVar[str]
    title: ClassVar[str]
    main_bet_name: ClassVar[str]

    min_bet: int = key(5, Whole("The lowest main bet", 1, HIGHEST_BET))
    max_bet: int = key(500, Whole("The highest main bet", 1, HIGHEST_BET))
    min_side_bet: int = key(1, Whole("The lowest side bet", 1, HIGHEST_BET))
    max_side_bet: int = key(100, Whole("The highest side bet", 1, HIGHEST_BET))

    def __post_init__(self) -> None:
        for name, kind in self.keys().items():
            try:
                object.__setattr__(self, name, kind.read(getattr(self, name)))
            except BadInput as error:
                raise BadInput(f"{name}: {error}") from None
        for low, high in (("min_bet", "max_bet"), ("min_side_bet", "max_side_bet")):
            if getattr(self, low) > getattr(self, high):
                raise BadInput(f"{low} ({getattr(self, low)}) is above {high} ({getattr(self, high)}).")

    @classmethod
    def keys(cls) -> Mapping[str, Kind]:
        """Every rule key with its kind: the game's own, then the limits."""
        return _keys(cls)

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These rules with some keys set, from text or from plain values."""
        known: dict[str, Any] = {}
        for typed, value in changes.items():
            name = re.sub(r"[\s-]+", "_", fold(typed).strip())
            if name not in self.keys():
                raise BadInput(f"{quoted(typed)} is not a {self.game} rule. {nearest(name, self.keys())}")
            if name in known:
                raise BadInput(f"{name} is set twice.")
            known[name] = value
        return replace(self, **known)

    def plain(self) -> dict[str, Plain]:
        """Every key as TOML and JSON hold it."""
        return {name: kind.write(getattr(self, name)) for name, kind in self.keys().items()}

    @property
    @abstractmethod
    def shoe_decks(self) -> int: ...

    @property
    @abstractmethod
    def cut(self) -> int:
        """Once this many cards are dealt, the next round starts with a shuffle."""

    @property
    @abstractmethod
    def side_bets(self) -> dict[Spot, PayTable]:
        """The side bets on offer."""

    @abstractmethod
    def describe(self) -> tuple[str, ...]:
        """The rules in plain words, a phrase each."""

    @abstractmethod
    def bets_fault(self, bets: Bets) -> str | None:
        """Why these spots cannot be bet together, if so."""

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (Spot.MAIN, *self.side_bets)

    def spot_name(self, spot: Spot) -> str:
        return SIDE_BET_NAMES.get(spot, self.main_bet_name)

    def limits(self, spot: Spot) -> tuple[int, int]:
        return (self.min_bet, self.max_bet) if spot is Spot.MAIN else (self.min_side_bet, self.max_side_bet)

    def limits_text(self, spot: Spot = Spot.MAIN) -> str:
        return " to ".join(dollars(limit * CHIP) for limit in self.limits(spot))

    def cover(self, bets: Bets) -> Cents:
        """What the bank must hold for these bets to be accepted."""
        return bets.total * CHIP

    def refusal(self, bets: Bets, bank: Cents) -> str | None:
        """Why the table does not accept these bets, or None if it does."""
        for spot, amount in bets.placed.items():
            if spot not in self.spots:
                return f"This table has no {self.spot_name(spot)} bet."
            low, high = self.limits(spot)
            if not (isinstance(amount, int) and low <= amount <= high):
                return f"{self.spot_name(spot)} takes whole chips from {self.limits_text(spot)}."
        if fault := self.bets_fault(bets):
            return fault
        if (needed := self.cover(bets)) > bank:
            extra = ", the Play bet included" if needed > bets.total * CHIP else ""
            return f"That needs {dollars(needed)}{extra}, and the bank holds {dollars(bank)}."
        return None


@cache
def _keys(rules: type[Rules]) -> dict[str, Kind]:
    limits = {each.name for each in fields(Rules)}
    ordered = sorted(fields(rules), key=lambda each: each.name in limits)
    return {each.name: each.metadata["kind"] for each in ordered}
