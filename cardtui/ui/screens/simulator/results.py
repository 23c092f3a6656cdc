"""The pane that shows a run: figures, then plots, then tables."""

from itertools import chain, cycle, repeat, zip_longest

from textual.app import ComposeResult
from textual.containers import Center, Grid, Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardtui.ui.screens.simulator.figures import Figure, Figures, Rates, legible, section_width
from cardtui.ui.screens.simulator.run import Run
from cardtui.ui.screens.simulator.views import View, view_of
from cardtui.ui.styles.look import look_of
from cardtui.ui.widgets.plot import Plot

_TILES, _PLOTS, _SECTIONS = 4, 2, 4
_MARGINS = 3
"""Both sides, and a scroll bar."""
_ROWS_PER_SAMPLE = 8
_WELCOME = (
    "Deal millions of rounds from a real shoe.",
    "The long run shows what a strategy costs and how often each hand comes, beside the exact odds.",
    "Sessions show how often a bankroll lasts the evening, and what a betting system does to it.",
)
_WAITING = ("Shuffling…", "The very first run compiles the simulator, which takes a little while.")
_STOPPED = ("Stopped before the first results.",)


class Results(Widget):
    """Its parts are mounted by `prepare`, so that the page opens without them."""

    def __init__(self) -> None:
        super().__init__()
        self._scroller = VerticalScroll(id="scroller", can_focus=False)
        self._scroller.display = False
        self._message = Static(_message(*_WELCOME), id="message")
        self._notes = Static(id="notes", markup=False)
        self._run: Run | None = None
        self._view_name = ""

    def compose(self) -> ComposeResult:
        yield self._message

    async def prepare(self) -> None:
        if self._scroller.is_attached:
            return
        await self.mount(self._scroller, self._notes)
        await self._scroller.mount(
            Horizontal(*(Figure() for _ in range(_TILES)), id="tiles"),
            Rates(),
            *(Plot() for _ in range(_PLOTS)),
            Grid(*(Center(Figures()) for _ in range(_SECTIONS)), id="sections"),
        )

    def show(self, run: Run, view_name: str, *, figures_only: bool = False) -> None:
        """Plots and tables are slow to draw, and `figures_only` leaves them as they are."""
        is_new = view_name != self._view_name or not (self._run and self._run.result)
        self._run, self._view_name = run, view_name
        self._message.display = run.result is None
        self._scroller.display = self._notes.display = run.result is not None
        if run.result is None:
            self._message.update(_message(*(_WAITING if run.active else _STOPPED)))
            return
        height, look = self.app.size.height, look_of(self)
        samples = (
            height // _ROWS_PER_SAMPLE if look.blocks else 0
        )  # they need colour to stay in the background
        view = view_of(run, view_name, height=height, samples=samples)
        self._show_figures(view)
        if not figures_only:
            self._show_plots(view)
            self._show_sections(view)
            self._notes.update(legible(look, " ".join(view.notes)))
        if is_new:
            self.call_after_refresh(self._centre, view.middle_row)

    def scroll_by(self, rows: int) -> None:
        if self._scroller.display:
            self._scrolled.scroll_relative(y=rows, animate=False)

    def on_mount(self) -> None:
        self.watch(self.app, "look", self._show_again, init=False)

    def on_resize(self) -> None:
        self._show_again()

    def _show_again(self) -> None:
        if self._run:
            self.show(self._run, self._view_name)

    @property
    def _scrolled(self) -> Widget:
        """A long table scrolls under its own header."""
        return self.query(Figures).first() if self._scroller.has_class("-one-table") else self._scroller

    def _centre(self, row: int) -> None:
        self._scrolled.scroll_to(y=max(row - self._scroller.size.height // 2, 0), animate=False)

    def _show_figures(self, view: View) -> None:
        self.query_one("#tiles").display = bool(view.tiles)
        for figure, tile in zip(self.query(Figure), view.tiles, strict=False):
            figure.show(tile)
        rates = self.query_one(Rates)
        rates.display, rates.rates = bool(view.rates), view.rates

    def _show_plots(self, view: View) -> None:
        for plot, graph in zip_longest(self.query(Plot), view.graphs):
            plot.display = graph is not None
            if graph:
                plot.show(graph)

    def _show_sections(self, view: View) -> None:
        grid, room = self.query_one("#sections"), self.size.width - _MARGINS
        grid.display = bool(view.sections)
        self._scroller.set_class(bool(view.bars and not view.graphs), "-one-table")
        grid.set_class(bool(view.graphs), "-under-a-plot")
        widths = _column_widths([section_width(section, look_of(self)) for section in view.sections], room)
        grid.styles.grid_size_columns = len(widths)
        grid.styles.grid_columns = " ".join(f"{width}fr" for width in widths)
        for holder, section, width in zip(grid.children, chain(view.sections, repeat(None)), cycle(widths)):
            holder.display = section is not None
            if section:
                holder.query_one(Figures).show(section, room if view.bars else width, view.lit, view.bars)


def _column_widths(sections: list[int], room: int) -> list[int]:
    """For sections of these widths: all in one row, or two in each, or one."""
    for columns in (len(sections), 2):
        widths = [max(sections[column::columns], default=0) for column in range(columns)]
        if widths and all(widths) and sum(widths) + columns <= room:
            return widths
    return [max(sections, default=room)]


def _message(title: str, *about: str) -> Content:
    return Content("\n\n").join(
        [Content.styled("♠ ♥ ♦ ♣", "$accent"), Content.styled(title, "bold $text"), *map(Content, about)]
    )
