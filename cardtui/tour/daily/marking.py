"""Judges a finished attempt. It loads the odds, so the app calls it in its child process."""

from datetime import date

from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot
from cardtui.tour.daily.attempt import BANK, FLAT_BET
from cardtui.tour.daily.score import Marked, Score, Slip
from cardtui.tour.daily.shoe import deal
from cardtui.training.advice import advise
from cardtui.training.verdict import verdict


def mark(day: date, rounds: tuple[tuple[Move, ...], ...]) -> Score:
    """A move is right if it is the chart's, or if the exact cards make it worth as much or more."""
    dealt = (deal(day, number).table(BANK).apply(FLAT_BET) for number in range(len(rounds)))
    return Score(day, tuple(map(_marked, dealt, rounds)))


def _marked(dealt: Snapshot, moves: tuple[Move, ...]) -> Marked:
    table, slips = dealt, []
    for move in moves:
        grade = advise(table.view()).grade(move, "chart")
        if grade.mistake:
            slips.append(Slip(verdict(grade), grade.cost))
        table = table.apply(move)
    coached = dealt
    while coached.in_round:
        coached = coached.apply(advise(coached.view()).chart)
    return Marked(dealt.rules.game, table.bank - BANK, coached.bank - BANK, tuple(slips))
