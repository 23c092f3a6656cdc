"""The pane that shows a run: figures, then a plot, then whatever else there is room for."""

from typing import TYPE_CHECKING

from textual.containers import Vertical

from cardtui.simulator import LongRunResult, Sessions, SessionsResult, report
from cardtui.simulator.results import ProgressionResult
from cardtui.ui.canvas import Canvas, wrap
from cardtui.ui.screens.simulator import bar_charts, figures, plots
from cardtui.ui.screens.simulator.runner import Run
from cardtui.ui.widgets.bars import draw_note
from cardtui.ui.widgets.painted import Painted
from cardtui.ui.widgets.plot_holder import PlotHolder

if TYPE_CHECKING:
    from cardtui.ui.app import CardApp

_WELCOME = (
    "Deal millions of rounds from a real shoe.",
    "The long run shows what a strategy costs and how often each hand comes, beside the exact odds.",
    "Sessions show how often a bankroll lasts the evening, and what a betting system does to it.",
)


class Results(Vertical):
    app: "CardApp"

    def __init__(self) -> None:
        self._figures, self._extra = Painted(self._paint), Painted(self._paint_extra)
        self._holder, self._notes = PlotHolder(), Painted(self._paint_notes)
        super().__init__(self._figures, self._holder, self._extra, self._notes)
        self.run: Run | None = None
        self.view, self.progression = "", 0

    @property
    def views(self) -> tuple[str, ...]:
        if not self.run:
            return ()
        if isinstance(self.run.job, Sessions):
            return "Bankroll", "Outcomes", "Compare"
        return ("Edge", "Hands", "Count") if self.run.job.plan.counts else ("Edge", "Hands")

    @property
    def result(self) -> LongRunResult | SessionsResult | None:
        return self.run.result if self.run else None

    def update(self) -> None:
        """Lay out and plot the latest results."""
        result, height = self.result, self.app.size.height
        plotted = result is not None and self.view in ("Edge", "Bankroll")
        rows = figures.edge_rows(result) if isinstance(result, LongRunResult) else figures.TILE_ROWS + 2
        self._figures.styles.height = rows if plotted else "1fr"
        self._holder.display = plotted and self.app.fits
        self._extra.display = plotted and height >= 38
        self._extra.styles.height = 10 if isinstance(result, LongRunResult) else height // 3
        self._notes.styles.height = 2 if height >= 30 or len("".join(self._note_texts()[-1:])) > 74 else 1
        if self.run and plotted and isinstance(result, LongRunResult):
            rounds = self.run.job.rounds
            self._holder.draw(lambda plot: plots.plot_edge(plot, result, rounds))
        elif plotted and isinstance(result, SessionsResult):
            chosen = self._chosen(result)
            self._holder.draw(lambda plot: plots.plot_fan(plot, chosen))

    def _chosen(self, result: SessionsResult) -> ProgressionResult:
        return result.progressions[self.progression]

    def _paint(self, canvas: Canvas) -> None:
        result, last = self.result, canvas.height - 1
        if result is None:
            self._paint_waiting(canvas)
        elif isinstance(result, SessionsResult):
            chosen = self._chosen(result)
            if self.view == "Compare":
                figures.draw_sections(
                    canvas, (report.chances(result), report.final_banks(result)), chosen.name
                )
                return
            figures.draw_chances(canvas, chosen)
            if self.view == "Outcomes":
                self._paint_spread(canvas, figures.TILE_ROWS + 1, result)
            else:
                canvas.centre(last, *plots.fan_legend(canvas.look))
        elif self.view == "Hands":
            figures.draw_sections(canvas, report.frequencies(result))
        elif self.view == "Count":
            bar_charts.draw_counts(canvas, result)
        else:
            figures.draw_edge(canvas, result)
            canvas.centre(last, *plots.edge_legend(canvas.look, result))

    def _paint_extra(self, canvas: Canvas) -> None:
        if isinstance(self.result, SessionsResult):
            self._paint_spread(canvas, 1, self.result)
        elif self.result:
            figures.draw_sections(canvas, report.frequencies(self.result), whole=True)

    def _paint_spread(self, canvas: Canvas, top: int, result: SessionsResult) -> None:
        assert self.run and isinstance(self.run.job, Sessions)
        bar_charts.draw_spread(canvas, top, self._chosen(result).spread, self.run.job.bankroll)

    def _paint_waiting(self, canvas: Canvas) -> None:
        look = canvas.look
        if not self.run:
            title, *about = _WELCOME
        elif self.run.active:
            title, about = (
                "Shuffling…",
                ["The very first run compiles the simulator, which takes a little while."],
            )
        else:
            title, about = "Stopped before the first results.", []
        lines = [line for text in about for line in ("", *wrap(text, min(canvas.width - 4, 56)))]
        top = (canvas.height - len(lines) - 3) // 2
        canvas.centre(top, (look.ornament, look.accent))
        canvas.centre(top + 2, (title, look.text.bold))
        for y, line in enumerate(lines, top + 3):
            canvas.centre(y, (line, look.dim))

    def _note_texts(self) -> list[str]:
        if self.view == "Count" and self.result:
            return ["Each round goes by the true count as it began. The edge is the main bet's."]
        return report.notes(self.run.job.plan, self.result) if self.run and self.result else []

    def _paint_notes(self, canvas: Canvas) -> None:
        notes = self._note_texts()
        # The last are the most particular, and stay if there is not room for all.
        while len(wrap(" ".join(notes), min(canvas.width - 2, 100))) > canvas.height and len(notes) > 1:
            notes.pop(0)
        draw_note(canvas, figures.legible(canvas.look, " ".join(notes)), canvas.look.dim)
