"""The simulator's page. A wide terminal has the form beside the results; a narrow one makes it a tab."""

from collections.abc import Iterable, Sequence
from functools import partial
from time import monotonic

from textual.containers import Horizontal, Vertical
from textual.geometry import Region, Size
from textual.widget import Widget

from cardtui.engine.errors import CardtuiError
from cardtui.engine.table import Table
from cardtui.simulator import Sessions, report
from cardtui.ui.art.bars import draw_bar
from cardtui.ui.background import Background
from cardtui.ui.canvas import Canvas, clip
from cardtui.ui.commands import Command
from cardtui.ui.screens.page import Page
from cardtui.ui.screens.simulator.results import Results
from cardtui.ui.screens.simulator.runner import Run
from cardtui.ui.screens.simulator.setup import Setup
from cardtui.ui.widgets.bars import button_rows, draw_button, draw_buttons, draw_tabs
from cardtui.ui.widgets.form import Form
from cardtui.ui.widgets.painted import Painted

_WIDE, _FORM_WIDTH = 120, 43
_SETUP = "Setup"
_REPLOT_SECONDS = 0.35


class SimulatorScreen(Page):
    heading = "Simulator"

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._setup = Setup(table)
        self._form = Form(self._setup.fields, self._setup.change)
        self._help = Painted(lambda canvas: self._form.draw_help(canvas, self.notice))
        self._margin = Painted()
        self._margin.styles.height = 1
        self._left = Vertical(self._margin, self._form, self._help)
        self._results = Results()
        self._progress = Painted(self._paint_progress)
        self._child, self._replot_at = Background(), 0.0
        self._setting_up, self.form = True, self._form

    def body(self) -> Iterable[Widget]:
        yield Painted(self._paint_tabs, id="tabs")
        yield Horizontal(self._left, self._results)
        yield self._progress

    def fit(self, size: Size) -> None:
        wide = size.width >= _WIDE
        shown = wide or self._setting_up
        if not shown:
            self._form.typing = None
        self.form = self._form if shown else None
        self._left.display, self._results.display = shown, wide or not shown
        self._left.styles.width = _FORM_WIDTH if wide else "1fr"
        self._help.styles.height = 5 if wide else 3
        self._progress.styles.height = button_rows(size)
        self._results.update()

    def commands(self) -> Sequence[Command]:
        if self.form:
            return *self._tabs(), *self._switches(), self._main_button(), *self.form.commands()
        return *self._tabs(), *self._switches(), self._main_button()

    def hints(self) -> Sequence[Command]:
        if self.form:
            return self.form.hints()
        turns = (("left shift+tab", "Previous", -1), ("right tab", "Next", 1))
        return [Command(keys, label, partial(self._turn, step)) for keys, label, step in turns]

    def exits(self) -> Sequence[Command]:
        back, leave = super().exits()
        return (Command("escape", "Cancel", self._cancel) if self._dealing else back), leave

    def on_unmount(self) -> None:
        if self._results.run:
            self._results.run.stopped = True
        self._child.close()

    @property
    def _dealing(self) -> bool:
        return bool(self._results.run and self._results.run.active)

    def _main_button(self) -> Command:
        if self._dealing:
            return Command("space", "Cancel", self._cancel)
        return Command("space r", "Run", self._start, lit=True)

    def _tab_names(self) -> tuple[str, ...]:
        return (_SETUP,) * (self.app.size.width < _WIDE) + self._results.views

    def _tab(self) -> str:
        return _SETUP if self._setting_up and _SETUP in self._tab_names() else self._results.view

    def _tabs(self) -> list[Command]:
        return [
            Command(name[0].lower(), name, partial(self._show, name), lit=name == self._tab())
            for name in self._tab_names()
        ]

    def _switches(self) -> list[Command]:
        """The button that goes through the progressions."""
        results = self._results
        if not (results.run and isinstance(job := results.run.job, Sessions)) or self._tab() == _SETUP:
            return []

        def switch() -> None:
            results.progression = (results.progression + 1) % len(job.progressions)
            results.update()

        label = f"Betting: {job.progressions[results.progression]}"
        return [Command("p", label, switch, enabled=len(job.progressions) > 1)]

    def _turn(self, step: int) -> None:
        names = self._tab_names()
        self._show(names[(names.index(self._tab()) + step) % len(names)])

    def _show(self, name: str) -> None:
        self._form.commit()
        self._setting_up = name == _SETUP
        if not self._setting_up:
            self._results.view = name
        self.fit(self.app.size)

    def _start(self) -> None:
        self._show(_SETUP)  # where a refusal can be read and mended
        results, job, table = self._results, self._setup.job(), self._setup.table
        results.run, results.progression = Run(job, self._child), 0
        self._replot_at = 0
        self.subheading = (
            f"{table.rules.title} · {table.name} · {job.plan.player.name} · {report.stakes(job)}"
        )
        self._show(results.view if results.view in results.views else results.views[0])
        self.later(partial(self._follow, results.run), "simulation")

    async def _follow(self, run: Run) -> None:
        try:
            await run.follow(self._changed)
        except CardtuiError as error:
            self.notice, self._setting_up = str(error), True
            self._changed()

    def _changed(self) -> None:
        # A plot is slow to draw, so it follows the figures at a walk.
        if not self._dealing or monotonic() >= self._replot_at:
            self._replot_at = monotonic() + _REPLOT_SECONDS
            self.fit(self.app.size)
        self.redraw()

    def _cancel(self) -> None:
        assert self._results.run
        self._results.run.stopped = True
        self._child.close()
        self._child = Background()
        self._results.update()

    def _paint_tabs(self, canvas: Canvas) -> None:
        draw_tabs(canvas, 1 + _FORM_WIDTH * (canvas.width >= _WIDE), 0, self._tabs())
        draw_buttons(canvas, (), self._switches())

    def _paint_progress(self, canvas: Canvas) -> None:
        look, y, run = canvas.look, canvas.height // 2, self._results.run
        x = draw_button(canvas, 1, y, self._main_button(), _FORM_WIDTH - 3 if canvas.width >= _WIDE else 16)
        if not (run and run.result):
            return
        x += 3 if canvas.width >= _WIDE else 1
        text = report.extent(run.job, run.result)
        if run.active:
            done = f"{run.result.progress:4.0%} "
            end = canvas.right(
                canvas.width - 1, y, (done, look.accent), (text.rjust(len(text) + 1), look.dim)
            )
            bar = Region(x, y, max(end - x - 1, 0), 1)
            canvas.fill(bar, look.faint, "─")
            draw_bar(canvas, bar, run.result.progress, look.accent)
            return
        parts = [
            f"Stopped at {text}" if run.stopped else text,
            f"seed {run.job.seed}",
            report.speed(run.result),
        ]
        while len(" · ".join(parts)) > canvas.width - x - 1 and len(parts) > 1:
            parts.pop()
        canvas.put(x, y, clip(" · ".join(parts), canvas.width - x - 1), look.text)
