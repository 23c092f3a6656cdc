"""Judges a run against best play. It loads the odds, so the app calls it in its child process."""

from typing import NamedTuple

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Bets
from cardtui.engine.review import Grade
from cardtui.engine.snapshot import View
from cardtui.tour.prices import player_edge
from cardtui.tour.run import Visit
from cardtui.training.advice import advise
from cardtui.training.verdict import verdict


class Slip(NamedTuple):
    cost: float
    words: str


class Judged(NamedTuple):
    """A visit's finished rounds, in cents: `net` is `expected`, less `mistakes`, plus `luck`."""

    net: Cents
    expected: float
    """What best play wins on average with the bets that were placed."""
    decisions: int
    slips: tuple[Slip, ...]
    """The costliest first."""

    @property
    def mistakes(self) -> float:
        return sum(slip.cost for slip in self.slips)

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.mistakes


def judge_visits(visits: tuple[Visit, ...]) -> tuple[Judged, ...]:
    return tuple(map(judge, visits))


def judge(visit: Visit) -> Judged:
    table, slips = visit.opening, []
    for bet, moves, _ in visit.rounds:
        table = table.apply(Bets(bet))
        for move in moves:
            view = table.view()
            if (grade := advise(view).grade(move, "perfect")).mistake:
                slips.append(Slip(grade.cost, _in_words(grade, view)))
            table = table.apply(move)
    wagered = sum(played.bet for played in visit.rounds) * CHIP
    return Judged(
        table.bank - visit.opening.bank,
        wagered * player_edge(visit.door.play_rules(visit.held)),
        sum(len(played.moves) for played in visit.rounds),
        tuple(sorted(slips, reverse=True)),
    )


def together(visits: tuple[Judged, ...]) -> Judged:
    return Judged(
        sum(visit.net for visit in visits),
        sum(visit.expected for visit in visits),
        sum(visit.decisions for visit in visits),
        tuple(sorted((slip for visit in visits for slip in visit.slips), reverse=True)),
    )


def _in_words(grade: Grade, view: View) -> str:
    """Where a perk counts the cards, a total alone does not say which hand it was."""
    words = verdict(grade)
    if isinstance(view, BlackjackView) and any(perk.cards for perk in view.rules.held_perks):
        return f"With {len(view.hand.cards)} cards, {words[0].lower()}{words[1:]}"
    return words
