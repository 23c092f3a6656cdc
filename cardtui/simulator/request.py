"""Reads a job from text as people type it, for the command and the screen alike."""

from typing import Any

from cardtui.engine.errors import BadInput
from cardtui.simulator.plan import LongRun, Plan, Sessions, parse_number


def read_job(plan: Plan, progression: str | None = None, **numbers: str | int | None) -> LongRun | Sessions:
    """`numbers` are the job's fields, and None leaves one at its default. A bankroll makes it Sessions."""
    given: dict[str, Any] = {
        name: parse_number(typed, name.capitalize()) if isinstance(typed, str) else typed
        for name, typed in numbers.items()
        if typed is not None
    }
    if "bankroll" in given:
        return Sessions(plan, progressions=("flat" if progression is None else progression,), **given)
    if progression is not None or "sessions" in given:
        raise BadInput("Sessions and progressions need a bankroll, as in --bankroll 1000.")
    return LongRun(plan, **given)
