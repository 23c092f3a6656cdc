"""Judges a run against best play. It loads the odds, so the app calls it in its child process."""

from typing import NamedTuple

from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Bets
from cardtui.engine.review import Grade
from cardtui.tour.prices import player_edge
from cardtui.tour.run import Visit
from cardtui.training.advice import advise


class Judged(NamedTuple):
    """A visit's finished rounds, in cents: `net` is `expected`, less `mistakes`, plus `luck`."""

    net: Cents
    expected: float
    """What best play wins on average with the bets that were placed."""
    grades: tuple[Grade, ...]

    @property
    def mistakes(self) -> float:
        return sum(grade.cost for grade in self.grades)

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.mistakes


def judge_visits(visits: tuple[Visit, ...]) -> tuple[Judged, ...]:
    return tuple(map(judge, visits))


def judge(visit: Visit) -> Judged:
    table, grades = visit.opening, []
    for bet, moves, _ in visit.rounds:
        table = table.apply(Bets(bet))
        for move in moves:
            grades.append(advise(table.view()).grade(move, "perfect"))
            table = table.apply(move)
    wagered = sum(played.bet for played in visit.rounds) * CHIP
    return Judged(
        table.bank - visit.opening.bank,
        wagered * player_edge(visit.door.play_rules(visit.held)),
        tuple(grades),
    )


def together(visits: tuple[Judged, ...]) -> Judged:
    grades = tuple(grade for visit in visits for grade in visit.grades)
    return Judged(sum(visit.net for visit in visits), sum(visit.expected for visit in visits), grades)
