"""What the tabs of the statistics share."""

from typing import ClassVar

from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from cardtui.engine.money import signed
from cardtui.storage.figures import Statistics


class Pane(Vertical):
    """One tab, made afresh for each set of figures."""

    TITLE: ClassVar[str]

    def __init__(self, statistics: Statistics) -> None:
        super().__init__()
        self.statistics = statistics


class Nothing(Static):
    """Says why a tab is empty."""


class Tile(Static):
    def __init__(self, title: str, *lines: Content, meaning: str) -> None:
        super().__init__(Content("\n").join(lines))
        self.border_title = Content(title)
        self.tooltip = Content(meaning)


def money(cents: float) -> Content:
    colour = "$good" if round(cents) > 0 else "$bad" if round(cents) < 0 else "$text"
    return Content.styled(signed(cents), f"bold {colour}")
