"""How a round ended, bet by bet."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.money import Cents, chips, signed
from cardtui.engine.moves import Spot
from cardtui.engine.perks import Perk


class Line(NamedTuple):
    """A line of a pay table: this hand pays so many to one."""

    name: str
    pays: int


PayTable = tuple[Line, ...]


@lru_cache(64)
def pay_table(names: tuple[str, ...], pays: tuple[int, ...]) -> PayTable:
    """Lines from the best hand down. A short list of pays leaves out the rarest hands."""
    return tuple(map(Line, names[len(names) - len(pays) :], pays))


def best_line(table: PayTable, *hands: str) -> Line | None:
    """The highest line that one of `hands` reaches."""
    return next((line for line in table if line.name in hands), None)


def side_bet_odds(line: Line | None) -> int:
    """A side bet's net result per chip."""
    return line.pays if line else -1


class Part(StrEnum):
    """What a result is for. Unlike its name, this never changes."""

    HAND = "hand"
    INSURANCE = "insurance"
    ANTE = "ante"
    PLAY = "play"
    ANTE_BONUS = "ante_bonus"
    SIDE = "side"
    PERK = "perk"


class Result(NamedTuple):
    bet: str
    """As the table names it: "Ante", "Hand 2", "Insurance"."""
    spot: Spot
    """The opening bet that it grew from."""
    stake: Cents
    net: Cents
    why: str = ""
    part: Part = Part.HAND
    box: int = 0
    """Which of the player's boxes, from 0."""
    hand: int = 0
    """Which hand of that box, from 0."""
    perk: str = ""
    """The id of the perk that paid it."""

    def plain(self) -> dict[str, object]:
        """For JSON, in chips."""
        return {"bet": self.bet, "stake": chips(self.stake), "net": chips(self.net), "why": self.why}

    def __str__(self) -> str:
        return f"{self.bet} {signed(self.net)}" if self.net else f"{self.bet} pushes"


def side_result(name: str, spot: Spot, stake: Cents, line: Line | None, miss: str = "No win") -> Result:
    return Result(name, spot, stake, stake * side_bet_odds(line), line.name if line else miss, Part.SIDE)


def perk_result(perk: Perk, net: Cents) -> Result:
    return Result(perk.name, Spot.MAIN, 0, net, perk.text, Part.PERK, perk=perk.id)


class Settlement(NamedTuple):
    headline: str
    results: tuple[Result, ...]

    @property
    def net(self) -> Cents:
        return sum(result.net for result in self.results)

    def __str__(self) -> str:
        if not self.results:
            return self.headline
        return f"{self.headline}: {', '.join(map(str, self.results))}"
