"""Replays the steps of a move that is already made and saved. It holds no game state."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from time import monotonic
from typing import Generic

from textual.timer import Timer

from cardtui.ui.felt.base import Frame, V
from cardtui.ui.screens.page import Page

STEP_SECONDS = {"off": 0.0, "fast": 0.09, "normal": 0.2, "slow": 0.4}
_SHUFFLE_STEPS, _PAY_STEPS = 5, 2.5
_FRAME_S = 1 / 40


class Playback(Generic[V]):
    def __init__(self, page: Page) -> None:
        self._page = page
        self._ticker: Timer | None = None
        self.frame: Frame[V] | None = None
        """None while nothing moves."""

    @property
    def dealing(self) -> bool:
        """The felt is still behind the snapshot, so nothing else may give away how the move ends."""
        return bool(self.frame and not self.frame.view.settlement)

    def start(self, views: Sequence[V], step: float, *, shuffle: bool) -> None:
        """`views` are the table before the move and after each of its steps, which take `step` seconds."""
        beats, start = list(_beats(views, shuffle=shuffle)), monotonic()

        def tick() -> None:
            elapsed = (monotonic() - start) / step
            for frame, length in beats:
                if elapsed < length:
                    self.frame = frame._replace(progress=elapsed / length)
                    break
                elapsed -= length
            else:
                self.stop()
            self._page.redraw()

        self._ticker = self._page.set_interval(_FRAME_S, tick)
        self.frame = beats[0][0]._replace(progress=0)

    def stop(self) -> None:
        if self._ticker:
            self._ticker.stop()
        self.frame = self._ticker = None


def _beats(views: Sequence[V], *, shuffle: bool) -> Iterator[tuple[Frame[V], float]]:
    """Each frame, with its length in steps."""
    if shuffle:
        yield Frame(views[1], views[1], shuffling=True), _SHUFFLE_STEPS
    for before, view in pairwise(views):
        if view.settlement:
            yield Frame(view, before), _PAY_STEPS
        elif not before.in_round:
            yield Frame(view, view), 0.5  # the table is cleared, and nothing slides
        else:
            yield Frame(view, before), 1
