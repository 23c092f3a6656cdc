"""When the coach speaks unasked: for mistakes and close calls alone."""

from typing import NamedTuple

from cardtui.engine.review import Grade
from cardtui.training.advice import Advice
from cardtui.training.verdict import amount, doing, verdict

CLOSE_CALL = 0.02
"""Two moves are close if their values differ by less than this share of the bet."""


class Remark(NamedTuple):
    text: str
    mistake: bool
    reason: str = ""
    """For a mistake, why the move that was made is worse."""


def remark(advice: Advice, grade: Grade) -> Remark | None:
    """None for a right move that was never in doubt."""
    said = verdict(grade, advice.cause)
    if grade.mistake:
        return Remark(said, True, advice.reason(grade))
    values = grade.values
    left_the_chart = grade.move is not grade.chart
    if left_the_chart or round(values[grade.best] - values[grade.move]) > 0:
        return Remark(said, False)
    rival = next((move for move in values if move is not grade.move), None)
    if rival is None or (gap := values[grade.move] - values[rival]) >= CLOSE_CALL * advice.bet:
        return None
    made, other = (doing(move, grade.situation) for move in (grade.move, rival))
    return Remark(f"A close call, and you got it right: {made} beats {other} by {amount(gap)}.", False)
