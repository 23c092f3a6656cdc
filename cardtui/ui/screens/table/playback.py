"""Replays the steps of a move that is already made and saved. It holds no game state."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, NamedTuple

from cardtui.ui.felt.base import Frame, V

STEP_SECONDS = {"off": 0.0, "fast": 0.09, "normal": 0.2, "slow": 0.4}
_SHUFFLE_STEPS, _PAY_STEPS = 5, 2.5


class Beat(NamedTuple, Generic[V]):
    frame: Frame[V]
    seconds: float


class Playback(Generic[V]):
    def __init__(self, views: Sequence[V], speed: str, start: float, *, shuffle: bool) -> None:
        """`views` are the table before the move and after each of its steps."""
        step = STEP_SECONDS[speed]
        self._start = start
        self._beats = (
            [Beat(Frame(views[1], views[1], shuffling=True), step * _SHUFFLE_STEPS)] if shuffle else []
        )
        for before, view in pairwise(views):
            if view.settlement:
                self._beats.append(Beat(Frame(view, before), step * _PAY_STEPS))
            elif view != before:
                # Clearing the table is a short beat, and nothing slides in it.
                cleared = view.in_round and not before.in_round
                self._beats.append(Beat(Frame(view, view if cleared else before), step / (1 + cleared)))

    def frame_at(self, now: float) -> Frame[V] | None:
        """None once it is over."""
        elapsed = now - self._start
        for frame, seconds in self._beats:
            if elapsed < seconds:
                return frame._replace(progress=elapsed / seconds)
            elapsed -= seconds
        return None
