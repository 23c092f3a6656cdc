"""How an attempt went, and the result to paste to a friend."""

from datetime import date
from typing import Any, NamedTuple, Self

from cardtui.engine.money import Cents, dollars, signed

ROUNDS_A_LINE = 5
_SQUARES = {True: "🟩", False: "🟥"}
_ASCII_SQUARES = {True: "o", False: "X"}


class Slip(NamedTuple):
    """A mistake."""

    words: str
    cost: float
    """In cents."""


class Marked(NamedTuple):
    """A round, judged."""

    game: str
    net: Cents
    coach_net: Cents
    """What the coach won with the same cards."""
    slips: tuple[Slip, ...]

    @property
    def clean(self) -> bool:
        return not self.slips


class Score(NamedTuple):
    day: date
    rounds: tuple[Marked, ...]

    @classmethod
    def from_plain(cls, day: date, rounds: list[Any]) -> Self:
        """From `rounds` as JSON keeps it."""
        marked = (
            Marked(game, net, coach_net, tuple(map(Slip._make, slips)))
            for game, net, coach_net, slips in rounds
        )
        return cls(day, tuple(marked))

    @property
    def clean(self) -> int:
        """The score itself: the rounds played without a mistake."""
        return sum(marked.clean for marked in self.rounds)

    @property
    def cost(self) -> float:
        return sum(slip.cost for marked in self.rounds for slip in marked.slips)

    @property
    def net(self) -> Cents:
        return sum(marked.net for marked in self.rounds)

    @property
    def coach_net(self) -> Cents:
        return sum(marked.coach_net for marked in self.rounds)

    @property
    def lines(self) -> list[tuple[Marked, ...]]:
        return [self.rounds[at : at + ROUNDS_A_LINE] for at in range(0, len(self.rounds), ROUNDS_A_LINE)]

    def to_paste(self, streak: int | None, *, ascii_only: bool = False) -> str:
        """It names no card and no move, so it spoils nothing. Practice has no streak."""
        squares = _ASCII_SQUARES if ascii_only else _SQUARES
        practice = " (practice)" if streak is None else ""
        lines = [
            f"cardtui daily {self.day}{practice}: {self.clean}/{len(self.rounds)}",
            *("".join(squares[marked.clean] for marked in line) for line in self.lines),
            f"Mistakes cost {dollars(self.cost)}" if self.cost else "No mistakes",
            f"Me {signed(self.net)}, coach {signed(self.coach_net)}",
        ]
        if streak and streak > 1:
            lines.append(f"{streak} days in a row")
        return "\n".join(lines)
