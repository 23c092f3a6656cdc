"""A board whose pieces glide from one scene to the next."""

from collections.abc import Hashable
from dataclasses import dataclass
from time import monotonic

from textual.message import Message
from textual.reactive import var
from textual.timer import Timer

from cardtui.ui.styles.look import Look
from cardtui.ui.widgets.board import Board, Scene
from cardtui.ui.widgets.deck_painter import DeckPainter
from cardtui.ui.widgets.motion import between

_FRAME_S = 1 / 40


class Felt(Board):
    look: Look | None = None
    """Set where the felt has a colour of its own."""
    progress = var(1.0, init=False)

    @dataclass
    class Arrived(Message):
        beat: Hashable

    class Resized(Message):
        """The scene must be laid out again."""

    def __init__(self) -> None:
        super().__init__()
        self._before: Scene = {}
        self._scene: Scene = {}
        self._beat: Hashable = None
        self._started = self._seconds = 0.0
        self._ticker: Timer | None = None
        self._deck_painter = DeckPainter(self)

    def show(self, scene: Scene, beat: Hashable = None, seconds: float = 0) -> None:
        """Each new `beat` is a glide of so many seconds, and then `Arrived`. With none it shows at once."""
        if beat is not self._beat:
            self._before, self._beat, self._seconds = self._scene, beat, seconds
            self._started = monotonic() - _FRAME_S  # so that the very first frame has moved
        self._scene = scene
        if beat is None:
            self._deck_painter.notice(scene)
        elif not self._ticker:
            self._ticker = self.set_interval(_FRAME_S, self.draw)
        self.draw()

    def draw(self) -> None:
        """Place the pieces as they are at this moment."""
        moving = self._beat is not None
        self.progress = min(1.0, (monotonic() - self._started) / self._seconds) if moving else 1.0
        self.place(between(self._before, self._scene, self.progress) if self.progress < 1 else self._scene)
        if moving and self.progress == 1:
            self.post_message(self.Arrived(self._beat))
        elif not moving and self._ticker:
            self._ticker.stop()
            self._ticker = None

    def on_resize(self) -> None:
        self._before = {}
        self.post_message(self.Resized())
