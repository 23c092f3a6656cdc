"""The button that runs or cancels, and how far the run has come."""

from textual.app import ComposeResult
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import ProgressBar, Static

from cardtui.simulator import wording
from cardtui.ui.screens.simulator.run import Run
from cardtui.ui.widgets.button import ActionButton


class RunBar(Widget):
    run: var[Run | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self._button = ActionButton(
            "Run", "screen.run", key="space", variant="primary", once=True, classes="big"
        )
        self._progress = ProgressBar(total=1, show_eta=False)
        self._extent = Static(id="extent", markup=False)

    def compose(self) -> ComposeResult:
        yield self._button
        yield self._progress
        yield self._extent

    def watch_run(self, run: Run | None) -> None:
        active = bool(run and run.active)
        self._button.label, self._button.variant = ("Cancel", "default") if active else ("Run", "primary")
        self._progress.display, self._extent.display = active, run is not None
        self._progress.update(progress=run.result.progress if run and run.result else 0)
        room = self.size.width - self._button.outer_size.width - self._button.styles.margin.right
        self._extent.update(_extent(run, room) if run else "", layout=False)


def _extent(run: Run, room: int) -> str:
    if not run.result:
        return ""
    played = wording.extent(run.job, run.result)
    if run.active:
        return played
    parts = [
        f"Stopped at {played}" if run.stopped else played,
        f"seed {run.job.seed}",
        wording.speed(run.result),
    ]
    while len(" · ".join(parts)) > room and len(parts) > 1:
        parts.pop()
    return " · ".join(parts)
