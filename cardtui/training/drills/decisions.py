"""Turns a decision at a table into a question, with the coach's verdict on each answer."""

from collections.abc import Mapping

from cardtui.training.advice import Advice
from cardtui.training.drills.question import ROUND_LENGTH, Question, Reply, Row, Setting
from cardtui.training.drills.schedule import due, urgency
from cardtui.training.verdict import verdict


def decision_question(advice: Advice, choices: tuple[str, ...], rows: tuple[Row, ...]) -> Question:
    replies = {}
    for move in advice.values:
        grade = advice.grade(move, "chart")
        text = f"{verdict(grade)} {advice.reason(grade)}".strip()
        replies[str(move)] = Reply(not grade.mistake, text, grade.cost, verdict(grade))
    return Question("Your move?", replies, choices, rows, situation=advice.situation)


def missed_situations(setting: Setting, frequencies: Mapping[str, float]) -> list[str]:
    """The errors that are due, drawn by what each costs in real play. None comes more than twice."""
    weights = {
        situation: urgency(lapse, frequencies[situation])
        for situation, lapse in due(setting.lapses, setting.now).items()
        if frequencies.get(situation)
    }
    # An exponential race draws without replacement in proportion to the weights.
    first, second = (
        sorted(weights, key=lambda each: setting.random.expovariate(weights[each])) for _ in range(2)
    )
    return (first[: ROUND_LENGTH * 3 // 4] + second)[:ROUND_LENGTH]
