"""Progressions, which follow wins and losses. Ramps follow the count, and can be imported from here too."""

import re
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import normalised
from cardtui.strategy.counting.ramp import Ramp, parse_ramp

__all__ = ["PROGRESSIONS", "Progression", "Ramp", "Rung", "parse_progressions", "parse_ramp"]


class Rung(NamedTuple):
    """A bet, and the rung that each result leads to. A push stays on it."""

    units: int
    after_loss: int
    after_win: int


class Progression(NamedTuple):
    meaning: str
    rung: Callable[[int], Rung]

    def ladder(self, most_units: int) -> list[Rung]:
        """Every rung in reach. A climb ends on the first that bets `most_units`, where the table caps it."""
        rungs, highest = [], 0
        for at in count():
            rung = self.rung(at)
            if rung.units >= most_units:
                rung = rung._replace(after_loss=min(rung.after_loss, at))
            rungs.append(rung)
            highest = max(highest, rung.after_loss, rung.after_win)
            if highest == at:
                break
        return rungs


def _fibonacci(at: int) -> int:
    low, high = 1, 1
    for _ in range(at):
        low, high = high, low + high
    return low


PROGRESSIONS = {
    "flat": Progression("the same bet every round", lambda at: Rung(1, 0, 0)),
    "martingale": Progression(
        "double after a loss, start again after a win", lambda at: Rung(2**at, at + 1, 0)
    ),
    "paroli": Progression("double after a win, up to three wins", lambda at: Rung(2**at, 0, (at + 1) % 3)),
    "dalembert": Progression(
        "a unit more after a loss, a unit less after a win", lambda at: Rung(at + 1, at + 1, max(at - 1, 0))
    ),
    "fibonacci": Progression(
        "a step up 1, 1, 2, 3, 5 after a loss, two back after a win",
        lambda at: Rung(_fibonacci(at), at + 1, max(at - 2, 0)),
    ),
    "1-3-2-6": Progression(
        "those units on four wins running", lambda at: Rung((1, 3, 2, 6)[at], 0, (at + 1) % 4)
    ),
}


def parse_progressions(text: str) -> tuple[str, ...]:
    """Read "flat, Martingale", or "all", as keys of PROGRESSIONS."""
    names = re.findall(r"[^\s,;]+", re.sub("['’]", "", normalised(text))) or [""]
    for name in names:
        if name not in (*PROGRESSIONS, "all"):
            raise BadInput(f"{quoted(name)} is not a progression. {nearest(name, (*PROGRESSIONS, 'all'))}")
    return tuple(PROGRESSIONS if "all" in names else dict.fromkeys(names))
