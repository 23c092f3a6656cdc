"""One go at a day's shoe."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from cardtui.engine.errors import IllegalMove
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Bets, Move
from cardtui.engine.snapshot import Snapshot
from cardtui.tour.daily.shoe import BET, GAMES, ROUNDS, deal

BANK: Cents = 2_000 * CHIP
"""Enough to split and double in every round and lose them all."""
FLAT_BET = Bets(BET)


@dataclass(frozen=True)
class Attempt:
    day: date
    table: Snapshot
    rounds: tuple[tuple[Move, ...], ...] = ()
    """The moves of each round dealt so far."""

    @classmethod
    def new(cls, day: date) -> Self:
        return cls(day, deal(day, 0).table(BANK))

    @classmethod
    def replayed(cls, day: date, rounds: list[list[str]]) -> Self:
        attempt = cls.new(day)
        for moves in rounds:
            attempt, _ = attempt.play(FLAT_BET)
            for move in moves:
                attempt, _ = attempt.play(Move(move))
        return attempt

    @property
    def played(self) -> int:
        """How many rounds are finished."""
        return len(self.rounds) - 1 if self.table.in_round else len(self.rounds)

    @property
    def over(self) -> bool:
        return self.played == ROUNDS

    @property
    def changes_game(self) -> bool:
        """Whether the next round is dealt at another table than the one in sight."""
        return not self.over and GAMES[self.played] != self.table.rules

    def at_next_table(self) -> Self:
        """Between rounds: seated at the empty table of the next one."""
        return replace(self, table=deal(self.day, self.played).table(self.table.bank))

    def play(self, move: Move | Bets) -> tuple[Self, tuple[Snapshot, ...]]:
        """The attempt after a deal or a move, and the table after each of its cards."""
        if self.over:
            raise IllegalMove(f"All {ROUNDS} rounds are played.")
        if isinstance(move, Move):
            steps = self.table.steps(move)
            rounds = (*self.rounds[:-1], (*self.rounds[-1], move))
        else:
            steps = (self if self.table.in_round else self.at_next_table()).table.steps(move)
            rounds = (*self.rounds, ())
        return replace(self, table=steps[-1], rounds=rounds), steps
