"""What a player can do: place opening bets, then make moves."""

from dataclasses import dataclass
from enum import StrEnum


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    PLAY = "play"
    FOLD = "fold"


class Spot(StrEnum):
    """A betting spot. MAIN is blackjack's bet and poker's Ante."""

    MAIN = "main"
    PERFECT_PAIRS = "perfect_pairs"
    TWENTY_ONE_PLUS_THREE = "twenty_one_plus_three"
    PAIR_PLUS = "pair_plus"
    SIX_CARD_BONUS = "six_card_bonus"

    @property
    def flag(self) -> str:
        """The option that bets on it."""
        names = {Spot.MAIN: "bet", Spot.TWENTY_ONE_PLUS_THREE: "21-plus-3"}
        return "--" + names.get(self, self.replace("_", "-"))


_SPOTS = tuple(Spot)  # an enum is slow to iterate


@dataclass(frozen=True, slots=True)
class Bets:
    """A round's opening bets in whole chips. Applying them to a snapshot deals."""

    main: int = 0
    perfect_pairs: int = 0
    twenty_one_plus_three: int = 0
    pair_plus: int = 0
    six_card_bonus: int = 0

    def __getitem__(self, spot: Spot) -> int:
        chips: int = getattr(self, spot)
        return chips

    @property
    def placed(self) -> dict[Spot, int]:
        return {spot: chips for spot in _SPOTS if (chips := getattr(self, spot))}

    @property
    def total(self) -> int:
        return sum(self.placed.values())

    def with_bet(self, spot: Spot, chips: int) -> "Bets":
        return Bets(*(chips if each is spot else self[each] for each in _SPOTS))


NO_BETS = Bets()
