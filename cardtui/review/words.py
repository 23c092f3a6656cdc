"""The wording that the screens and the commands share."""

from cardtui.engine.money import dollars
from cardtui.engine.review import Topic
from cardtui.storage.backups import Backup
from cardtui.storage.figures import Habit, Skill
from cardtui.strategy.counting import count_text, find_system
from cardtui.training.verdict import did

SKILL_NAMES = {
    "chart": "The chart",
    "indices": "Indices",
    "insurance": "Insurance",
    "count": "The count",
    "bets": "Bets",
}
BET_SIZING = "of which bet sizing"


def counted(number: int, noun: str) -> str:
    """As in "1 round" and "1,200 rounds"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def system_title(system: str) -> str:
    known = find_system(system)
    return known.title if known else system


def habit_sentence(habit: Habit) -> str:
    """A missed index says at which counts, or it would teach the wrong chart."""
    when = ""
    if habit.counts:
        span = " to ".join(map(count_text, dict.fromkeys(habit.counts)))
        when = f" at a {system_title(habit.system)} count of {span}"
    elif habit.topic is Topic.INDEX:
        when = " against the count"
    return f"{did(habit.move, habit.situation)}{when}; better to {habit.advised}."


def skill_cells(skill: Skill) -> tuple[str, str, str]:
    """How many were right, their share, and what the others cost."""
    if skill.accuracy is None:
        return "none yet", "", ""
    right = f"{skill.decisions - skill.errors:,} of {skill.decisions:,}"
    return right, f"{skill.accuracy:.1%}", "" if skill.cost is None else dollars(skill.cost)


def waiting_sentence(waiting: int) -> str:
    if waiting == 1:
        return "1 round is waiting for its grade. Until then its result counts as luck."
    return f"{waiting:,} rounds are waiting for their grades. Until then their results count as luck."


def when(backup: Backup) -> str:
    return f"{backup.at.astimezone():%Y-%m-%d %H:%M}"


def backup_phrase(backup: Backup) -> str:
    return f"of {when(backup)}, with {counted(backup.rounds, 'round')} and a bank of {dollars(backup.bank)}"
