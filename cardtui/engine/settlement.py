"""How a round ended, bet by bet."""

from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.money import Cents, chips, signed
from cardtui.engine.moves import Spot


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


class Result(NamedTuple):
    bet: str
    """As the table names it: "Ante", "Hand 2", "Insurance"."""
    spot: Spot
    """The opening bet that it grew from."""
    stake: Cents
    net: Cents
    why: str = ""

    def plain(self) -> dict[str, object]:
        """For JSON, in chips."""
        return {"bet": self.bet, "stake": chips(self.stake), "net": chips(self.net), "why": self.why}

    def __str__(self) -> str:
        return f"{self.bet} {signed(self.net)}" if self.net else f"{self.bet} pushes"


class Settlement(NamedTuple):
    headline: str
    results: tuple[Result, ...]

    @property
    def net(self) -> Cents:
        return sum(result.net for result in self.results)

    def __str__(self) -> str:
        return f"{self.headline}: {', '.join(map(str, self.results))}"
