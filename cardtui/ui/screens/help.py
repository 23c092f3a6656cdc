"""Teaches each game, and the rest of the app."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from textual.widget import Widget

from cardtui.ui.commands import Command
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.bars import draw_tabs
from cardtui.ui.widgets.painted import Painted
from cardtui.ui.widgets.reader import Reader

TOPICS = ("blackjack", "poker", "keys", "coach", "counting")
_FOLDER = Path(__file__).parent.parent / "help"


class HelpScreen(Page):
    heading = "Help"

    def __init__(self, topic: str) -> None:
        super().__init__()
        self._reader = Reader()
        self._show(topic)

    def body(self) -> Iterable[Widget]:
        yield Painted(lambda canvas: draw_tabs(canvas, 1, 0, self._tabs()), id="tabs")
        yield self._reader

    def commands(self) -> Sequence[Command]:
        return (
            *self._tabs(),
            *self._reader.commands(),
            Command("left shift+tab", "", partial(self._turn, -1)),
            Command("?", "", self.app.back),
        )

    def hints(self) -> Sequence[Command]:
        return (
            Command("space", "Next page", lambda: self._reader.move(self._reader.window - 2)),
            Command("tab right", "Next topic", partial(self._turn, 1)),
        )

    def _tabs(self) -> list[Command]:
        return [
            Command(str(key), topic.capitalize(), partial(self._show, topic), lit=topic == self._topic)
            for key, topic in enumerate(TOPICS, 1)
        ]

    def _turn(self, step: int) -> None:
        self._show(TOPICS[(TOPICS.index(self._topic) + step) % len(TOPICS)])

    def _show(self, topic: str) -> None:
        self._topic = topic
        self._reader.text, self._reader.cursor = (_FOLDER / f"{topic}.txt").read_text(encoding="utf-8"), 0
