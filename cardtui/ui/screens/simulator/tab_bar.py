"""The simulator's tabs, and the button that goes through the progressions."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Tab, Tabs

from cardtui.simulator import wording
from cardtui.ui.screens.simulator.run import Run
from cardtui.ui.widgets.button import ActionButton

SETUP = "setup"
TAB_KEYS = {
    SETUP: "s",
    "edge": "e",
    "hands": "h",
    "count": "c",
    "bankroll": "b",
    "outcomes": "o",
    "compare": "c",
}


class TabBar(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._tabs = Tabs(*(Tab(_label(name, key), id=name) for name, key in TAB_KEYS.items()))
        self._tabs.can_focus = False  # the page has the keys
        self._button = ActionButton("", "screen.next_progression", key="p")

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield self._button

    def show(self, names: tuple[str, ...], current: str, run: Run | None) -> None:
        for tab in self._tabs.query(Tab):
            tab.display = tab.id in names and len(names) > 1
        with self._tabs.prevent(Tabs.TabActivated):
            self._tabs.active = current or SETUP
        self._button.display = bool(run and run.progressions and current != SETUP)
        if run and run.progressions:
            self._button.label = (
                f"Betting: {wording.betting(run.job.plan, run.progressions[run.progression])}"
            )


def _label(name: str, key: str) -> Content:
    return Content.assemble((key.upper(), "bold"), " ", name.capitalize())
