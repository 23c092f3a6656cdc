"""What the rules of every game share: betting spots and limits."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from cardtui.engine.cards import DECK, Cards
from cardtui.engine.configuration import Configuration, key
from cardtui.engine.errors import BadInput
from cardtui.engine.money import CHIP, Cents, dollars
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.perks import Perk
from cardtui.engine.rule_keys import Whole
from cardtui.engine.settlement import PayTable
from cardtui.engine.wagers import Wagers

HIGHEST_BET = 1_000_000
SIDE_BET_NAMES = {
    Spot.PERFECT_PAIRS: "Perfect Pairs",
    Spot.TWENTY_ONE_PLUS_THREE: "21+3",
    Spot.PAIR_PLUS: "Pair Plus",
    Spot.SIX_CARD_BONUS: "6 Card Bonus",
}


@dataclass(frozen=True, kw_only=True)
class Rules(Configuration, ABC):
    game: ClassVar[str]
    title: ClassVar[str]
    main_bet_name: ClassVar[str]
    suits_matter: ClassVar[bool]
    """Even without a side bet."""

    min_bet: int = key(5, Whole("The lowest main bet", 1, HIGHEST_BET))
    max_bet: int = key(500, Whole("The highest main bet", 1, HIGHEST_BET))
    min_side_bet: int = key(1, Whole("The lowest side bet", 1, HIGHEST_BET))
    max_side_bet: int = key(100, Whole("The highest side bet", 1, HIGHEST_BET))

    def __post_init__(self) -> None:
        super().__post_init__()
        for low, high in (("min_bet", "max_bet"), ("min_side_bet", "max_side_bet")):
            if getattr(self, low) > getattr(self, high):
                raise BadInput(f"{low} ({getattr(self, low)}) is above {high} ({getattr(self, high)}).")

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

    @property
    @abstractmethod
    def held_perks(self) -> tuple[Perk, ...]: ...

    @abstractmethod
    def describe(self) -> tuple[str, ...]:
        """The rules in plain words, a phrase each."""

    @abstractmethod
    def bets_fault(self, bets: Bets) -> str | None:
        """Why these spots cannot be bet together, if so."""

    @property
    def deck(self) -> Cards:
        """One of the shoe's decks."""
        return DECK

    @property
    def most_boxes(self) -> int:
        """How many the player may bet on in one round."""
        return 1

    def cut_before(self, wagers: Wagers) -> int:
        """The cut that decides whether this round starts with a shuffle."""
        return self.cut

    def seating_fault(self, wagers: Wagers) -> str | None:
        """Why the table cannot seat these boxes, if so."""
        return self._boxes_fault(wagers) if wagers.boxes else "This game has no sitting out."

    def perk_phrases(self) -> tuple[str, ...]:
        names = " and ".join(perk.name for perk in self.held_perks)
        return (f"with {names} (no casino offers perks)",) if names else ()

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (Spot.MAIN, *self.side_bets)

    def spot_name(self, spot: Spot) -> str:
        return SIDE_BET_NAMES.get(spot, self.main_bet_name)

    def limits(self, spot: Spot) -> tuple[int, int]:
        return (self.min_bet, self.max_bet) if spot is Spot.MAIN else (self.min_side_bet, self.max_side_bet)

    def limits_text(self, spot: Spot = Spot.MAIN) -> str:
        return " to ".join(dollars(limit * CHIP) for limit in self.limits(spot))

    def cover(self, bets: Bets | Wagers) -> Cents:
        """What the bank must hold for these bets to be accepted."""
        return bets.total * CHIP

    def refusal(self, opening: Bets | Wagers, bank: Cents) -> str | None:
        """Why the table does not accept these bets, or None if it does."""
        wagers = Wagers.of(opening)
        if fault := self.seating_fault(wagers):
            return fault
        for number, bets in enumerate(wagers.boxes, 1):
            if fault := self.box_refusal(bets):
                return f"Box {number}: {fault}" if len(wagers.boxes) > 1 else fault
        if (needed := self.cover(wagers)) > bank:
            extra = ", the Play bet included" if needed > wagers.total * CHIP else ""
            return f"That needs {dollars(needed)}{extra}, and the bank holds {dollars(bank)}."
        return None

    def box_refusal(self, bets: Bets) -> str | None:
        """Why one box cannot take these bets, whatever the bank holds."""
        for spot, amount in bets.placed.items():
            if spot not in self.spots:
                return f"This table has no {self.spot_name(spot)} bet."
            low, high = self.limits(spot)
            if not (isinstance(amount, int) and low <= amount <= high):
                return f"{self.spot_name(spot)} takes whole chips from {self.limits_text(spot)}."
        return self.bets_fault(bets)

    def _boxes_fault(self, wagers: Wagers) -> str | None:
        if len(wagers.boxes) <= self.most_boxes:
            return None
        room = "one box" if self.most_boxes == 1 else f"{self.most_boxes} boxes"
        return f"This table has room for {room} of yours, not {len(wagers.boxes)}."
