"""Spaced repetition: a missed situation comes back at once, then at longer and longer intervals."""

from collections.abc import Mapping
from typing import Protocol

_HOUR = 3600
INTERVALS = (0, 0, _HOUR, 24 * _HOUR, 72 * _HOUR, 7 * 24 * _HOUR, 21 * 24 * _HOUR)
"""The wait after each streak of right answers. Past the last, the situation is learned."""
_LEAST_COST = 0.001


class Remembered(Protocol):
    @property
    def cost(self) -> float: ...
    @property
    def streak(self) -> int: ...
    @property
    def at(self) -> float: ...


def due(lapses: Mapping[str, Remembered], now: float) -> dict[str, Remembered]:
    return {
        situation: lapse
        for situation, lapse in lapses.items()
        if lapse.streak < len(INTERVALS) and now >= lapse.at + INTERVALS[lapse.streak]
    }


def urgency(lapse: Remembered, frequency: float) -> float:
    """What the error costs a round in real play, halved by each right answer since."""
    return frequency * max(lapse.cost, _LEAST_COST) / 2.0**lapse.streak
