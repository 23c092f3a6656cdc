"""A grade in words. It speaks of the decision, never of how the cards fell."""

from cardtui.engine.money import dollars
from cardtui.engine.moves import Move
from cardtui.engine.review import Grade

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


def did(move: Move, situation: str) -> str:
    return f"You {_DID[move]} {situation}"


def verdict(grade: Grade, cause: str = THIS_SHOE) -> str:
    """`cause` is what makes the best move differ from the chart's."""
    move, advised, values = grade.move, grade.advised, grade.values
    what = did(move, grade.situation)
    if grade.mistake:
        says = " at this count" * (grade.basis == "count")
        return f"{what}. {DOING[advised].capitalize()} is worth {amount(grade.cost)} more{says}."
    gain = values[move] - values[advised]
    if move is not advised and grade.basis in _SOURCES:
        favour = f"{cause} favours your move by {amount(gain)}" if gain > 0 else "your move is as good"
        return f"{what}. {_SOURCES[grade.basis]} says {advised}, but {favour}."
    missed = values[grade.best] - values[move]
    if round(missed) > 0:
        note = f"{cause[0].upper()}{cause[1:]} favours {DOING[grade.best]} by {amount(missed)}"
        return f"{what}: right by the {grade.basis}. {note}."
    return f"{what}: right."
