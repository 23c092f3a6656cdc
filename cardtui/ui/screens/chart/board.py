"""The chart's sections, with what is said of the selected cell and a legend."""

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal
from textual.content import Content
from textual.geometry import Size, clamp
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from cardtui.strategy.chart import ROWS, UP_CARDS
from cardtui.ui.art.chart import LABEL_WIDTH
from cardtui.ui.screens.chart import words
from cardtui.ui.screens.chart.state import ChartState, Overlay
from cardtui.ui.widgets.chart_section import ChartSection
from cardtui.ui.widgets.frame import size_classes

_SMALLEST_CELL, _LARGEST_CELL = Size(3, 1), Size(8, 3)
_INDEX_WIDTH, _WIDEST_INDICES = 6, 11
"""A cell needs the first for an index such as Rs-10 and a gap. The second holds two of them."""
_ROWS_KEPT = 4
"""For the up cards and the legend."""
_ROWS_OF_CELL_BOX = 10


def shows_one_section(state: ChartState, width: int) -> bool:
    """Indices need wide cells, so in most windows their sections take turns."""
    needed = len(state.rows) * (LABEL_WIDTH + len(UP_CARDS) * _INDEX_WIDTH)
    return state.overlay is Overlay.INDICES and width < needed


class ChartBoard(Widget):
    """Its cells grow with the window. The stylesheet puts the sections in two columns or three."""

    state: var[ChartState | None] = var(None, init=False)
    _heights: list[int] | None = None

    def compose(self) -> ComposeResult:
        with Grid():
            yield from (ChartSection(id=section) for section in ROWS)
            with Horizontal(id="cell"):
                yield Static(id="about")
                yield Static(id="values")
        yield Static(id="legend")

    def watch_state(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        if not (state := self.state):
            return
        alone, classes = shows_one_section(state, self.app.size.width), size_classes(self.app.size)
        brief = "-wide" not in classes or (alone and "-short" in classes)
        cell_size = self._cell_size_alone(state) if alone else self._cell_size(state, stacked=brief)
        self.set_class("pair" not in state.rows, "-no-pairs")
        self.set_class(alone, "-one-section")
        in_sight = [state.selected.section] if alone else list(state.rows)
        arts = {section: state.art(section, cell_size) for section in in_sight}
        for section in ROWS:
            widget = self.query_one(f"#{section}", ChartSection)
            widget.display = section in arts
            if section in arts:
                widget.art = arts[section]
        heights = None if brief or alone else [art.size.height for art in arts.values()]
        if heights != self._heights:
            self._fit_grid(heights)
        self.query_one("#cell").border_title = Content(words.heading(state, brief=brief))
        self._say("#about", words.about(state, brief=brief))
        self._say("#values", words.values(state))
        self._say("#legend", words.legend(state, brief=brief, alone=alone))

    def _say(self, selector: str, text: Content) -> None:
        """The stylesheet fixes these widgets' sizes, so a new text needs no new layout."""
        words_shown = self.query_one(selector, Static)
        if not (isinstance(words_shown.content, Content) and text.is_same(words_shown.content)):
            words_shown.update(text, layout=False)

    def _fit_grid(self, heights: list[int] | None) -> None:
        """Side by side, the grid is as tall as the hard totals, and its first row as the other sections."""
        self._heights, styles = heights, self.query_one(Grid).styles
        styles.height = heights[0] if heights else None
        styles.grid_rows = f"{max(heights[1:])} 1fr" if heights else None

    def _cell_size_alone(self, state: ChartState) -> Size:
        width = (self.screen.size.width - LABEL_WIDTH) // len(UP_CARDS)
        room = self.size.height - _ROWS_KEPT - _ROWS_OF_CELL_BOX
        height = room // len(state.rows[state.selected.section])
        return Size(
            clamp(width, _INDEX_WIDTH, _WIDEST_INDICES),
            clamp(height, _SMALLEST_CELL.height, _LARGEST_CELL.height),
        )

    def _cell_size(self, state: ChartState, *, stacked: bool) -> Size:
        room = self.screen.size.width // (2 if stacked else len(state.rows))
        width = (room - LABEL_WIDTH) // len(UP_CARDS)
        height = 1 if stacked else (self.size.height - _ROWS_KEPT) // len(state.rows["hard"])
        return Size(
            clamp(width, _SMALLEST_CELL.width, _LARGEST_CELL.width),
            clamp(height, _SMALLEST_CELL.height, _LARGEST_CELL.height),
        )
