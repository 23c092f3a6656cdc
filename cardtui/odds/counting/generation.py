"""Finds the count at which each play turns, and what following it gains."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move
from cardtui.odds.blackjack.draws import Floats
from cardtui.odds.counting.curves import Curve, curves
from cardtui.odds.counting.occasions import Occasions, occasions
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import Index, Indices, System
from cardtui.strategy.counting.indices import QUESTIONS, chart_order

_ORDER = (*QUESTIONS, Move.HIT, Move.INSURE, Move.DECLINE)
_ROUNDS = 100


class Question(NamedTuple):
    """Whether to make one move in a cell. The arrays go by count, in units a round with the default ramp."""

    move: Move
    counts: list[int]
    yes: Floats
    """What making it gains over the best of the moves that are asked about after it."""
    chart: float
    """The part of that which the chart takes."""
    alternatives: dict[Move, Floats]
    """How often each of those moves is the best of them."""

    def gain(self, at: int, *, rising: bool) -> float:
        """Units per 100 rounds over the chart, if the move is made from `at` up, or else below it."""
        made = (np.array(self.counts) >= at) == rising
        return _ROUNDS * (float(self.yes[made].sum()) - self.chart)

    def turn(self) -> tuple[int, bool, Move] | None:
        """The best index, whether the move is made from there up, and the move on its other side."""
        occurs = np.flatnonzero(self.yes)
        wanted = self.yes[occurs] > 0
        turns = np.flatnonzero(wanted[1:] != wanted[:-1])
        if not len(turns):
            return None
        best = max(turns, key=lambda turn: self.gain(self.counts[occurs[turn + 1]], rising=wanted[turn + 1]))
        rising = bool(wanted[best + 1])
        refused_at = occurs[best if rising else best + 1]
        other = max(self.alternatives, key=lambda move: self.alternatives[move][refused_at])
        return self.counts[occurs[best + 1]], rising, other


def generated(rules: BlackjackRules, system: System) -> Indices:
    plays = [play for cell in curves(rules, system).by_cell if cell for play in _plays(rules, system, cell)]
    indices = Indices(tuple(plays)).by_gain()
    insurance = _question(rules, system, None, Move.INSURE)
    if insurance and (turn := insurance.turn()):
        at, rising, _ = turn
        if rising:
            return replace(indices, insurance=at, insurance_gain=insurance.gain(at, rising=True))
    return indices


def priced(rules: BlackjackRules, system: System, indices: Indices) -> Indices:
    def gain(cell: Cell | None, move: Move, at: int, above: Move) -> float:
        question = _question(rules, system, cell, move)
        return question.gain(at, rising=above is move) if question else 0.0

    plays = (
        play._replace(gain=gain(play.cell, play.question, play.at, play.above)) for play in indices.plays
    )
    insurance = None if indices.insurance is None else gain(None, Move.INSURE, indices.insurance, Move.INSURE)
    return replace(indices, plays=tuple(plays), insurance_gain=insurance)


def average_loss(
    rules: BlackjackRules, system: System, cell: Cell | None, count: int, advised: Move, made: Move
) -> float:
    densities, by_cell = curves(rules, system)
    # To decline an early surrender is to make the best of the other moves.
    needed = {advised, made} - {Move.DECLINE}
    spots = [curve for curve in by_cell.get(cell, ()) if needed <= curve.ev.keys()]
    if not spots or advised is made:
        return 0.0
    when = _occasions(rules, system)
    weights = losses = np.zeros(len(when.counts))
    for curve in spots:
        others = [ev for move, ev in curve.ev.items() if move is not Move.SURRENDER]
        ev = {Move.DECLINE: np.max(others, axis=0), **curve.ev}
        weight = when.exposure(curve).chance * np.interp(when.density, densities, curve.frequency)
        weights = weights + when.by_count(weight)
        losses = losses + when.by_count(weight * np.interp(when.density, densities, ev[advised] - ev[made]))
    occurs = weights > 0
    return float(np.interp(count, when.counts[occurs], losses[occurs] / weights[occurs]))


def _plays(rules: BlackjackRules, system: System, cell: Cell) -> Iterator[Index]:
    for move in QUESTIONS:
        if not any(np.ptp(np.sign(lead[asked])) for _, lead, asked, _ in _asked(rules, system, cell, move)):
            continue  # the answer is the same in every shoe
        question = _question(rules, system, cell, move)
        if question and (turn := question.turn()):
            at, rising, other = turn
            above, below = (move, other) if rising else (other, move)
            yield Index(cell, at, above, below, max(question.gain(at, rising=rising), 0.0))


class _Asked(NamedTuple):
    """A spot at which a move is legal. The arrays go by density."""

    curve: Curve
    lead: Floats
    """The move's over the best of `later`."""
    asked: np.typing.NDArray[np.bool_]
    """No move that is asked about before it is the best."""
    later: list[Move]


def _asked(rules: BlackjackRules, system: System, cell: Cell | None, move: Move) -> Iterator[_Asked]:
    for curve in curves(rules, system).by_cell.get(cell, ()):
        later = [each for each in _ORDER[_ORDER.index(move) + 1 :] if each in curve.ev]
        if move in curve.ev and later:
            otherwise = np.max([curve.ev[each] for each in later], axis=0)
            asked = np.maximum(curve.ev[move], otherwise) >= np.max(list(curve.ev.values()), axis=0)
            if asked.any():
                yield _Asked(curve, curve.ev[move] - otherwise, asked, later)


def _question(rules: BlackjackRules, system: System, cell: Cell | None, move: Move) -> Question | None:
    spots = list(_asked(rules, system, cell, move))
    if not spots:
        return None
    densities, when = curves(rules, system).densities, _occasions(rules, system)
    by_the_chart = chart_order(odds.chart(rules), cell) if cell else [Move.DECLINE]
    yes, chart = np.zeros(len(when.counts)), 0.0
    alternatives: dict[Move, Floats] = {}
    for curve, lead, asked, later in spots:
        chance, bet = when.exposure(curve)
        stake = chance * bet * np.interp(when.density, densities, curve.frequency * asked)
        gains = when.by_count(stake * np.interp(when.density, densities, lead))
        yes += gains
        if next((each for each in by_the_chart if each is move or each in later), Move.STAND) is move:
            chart += float(gains.sum())
        best = np.argmax([curve.ev[each] for each in later], axis=0)
        for place, each in enumerate(later):
            share = np.interp(when.density, densities, best == place)
            alternatives[each] = alternatives.get(each, 0) + when.by_count(stake * share)
    return Question(move, when.counts.tolist(), yes, chart, alternatives)


def _occasions(rules: BlackjackRules, system: System) -> Occasions:
    densities = curves(rules, system).densities
    return occasions(rules, system, float(densities[0]), float(densities[-1]))
