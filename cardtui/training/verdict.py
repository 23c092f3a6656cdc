"""A grade in words. It speaks of the decision, never of how the cards fell."""

from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Move
from cardtui.engine.review import BetGrade, Grade
from cardtui.strategy.counting import count_text
from cardtui.strategy.situations import INSURANCE, situation_text

_DID = {
    Move.HIT: "hit",
    Move.STAND: "stood on",
    Move.DOUBLE: "doubled",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrendered",
    Move.INSURE: "took",
    Move.DECLINE: "declined",
    Move.PLAY: "played",
    Move.FOLD: "folded",
}
DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
    Move.PLAY: "playing",
    Move.FOLD: "folding",
}
THIS_SHOE = "this shoe"
_SOURCES = {"chart": "The chart", "count": "The count"}


def amount(cents: float) -> str:
    return dollars(cents) if round(cents) else "under a cent"


def did(move: Move, situation: str, count: int | None = None) -> str:
    """As in "You stood on hard 12 against a 4 at -2"."""
    at = "" if count is None else f" at {count_text(count)}"
    verb = "played on with" if move is Move.DECLINE and situation != INSURANCE else _DID[move]
    return f"You {verb} {situation_text(situation)}{at}"


def doing(move: Move, situation: str) -> str:
    return "playing on" if move is Move.DECLINE and situation != INSURANCE else DOING[move]


def verdict(grade: Grade, cause: str = THIS_SHOE) -> str:
    """`cause` is what makes the best move differ from the chart's."""
    move, advised, values = grade.move, grade.advised, grade.values
    what = did(move, grade.situation, grade.count if grade.basis == "count" else None)
    if grade.mistake:
        better = f"{what}. {doing(advised, grade.situation).capitalize()} is worth {amount(grade.cost)} more"
        return f"{better}." if grade.average_cost is None else f"{better} at that count. {_exactly(grade)}"
    gain = -grade.exact_cost
    if move is not advised and grade.basis in _SOURCES:
        favour = f"{cause} favours your move by {amount(gain)}" if gain > 0 else "your move is as good"
        return f"{what}. {_SOURCES[grade.basis]} says {advised}, but {favour}."
    missed = values[grade.best] - values[move]
    if round(missed) > 0:
        note = (
            f"{cause[0].upper()}{cause[1:]} favours {doing(grade.best, grade.situation)} by {amount(missed)}"
        )
        return f"{what}: right by the {grade.basis}. {note}."
    return f"{what}: right."


def _exactly(grade: Grade) -> str:
    if grade.exact_cost < 0:
        return f"This very shoe favoured your move by {amount(-grade.exact_cost)}."
    return f"In this very shoe it is {amount(grade.exact_cost)}."


def bet_verdict(bet: BetGrade) -> str:
    placed = f"You bet {dollars(bet.placed * CHIP)}" if bet.placed else "You sat out"
    what = f"{placed} at {count_text(bet.count)}"
    if not bet.mistake:
        return f"{what}: right by your ramp."
    advised = f"bets {dollars(bet.advised * CHIP)}" if bet.advised else "sits out"
    if bet.cost:
        return f"{what}. Your ramp {advised}, which is worth {amount(bet.cost)} more."
    risk = ", and more adds to your risk" if bet.placed > bet.advised else ""
    return f"{what}. Your ramp {advised}{risk}."
