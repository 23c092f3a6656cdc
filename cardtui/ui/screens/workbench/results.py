"""A spread's figures, its ramp, its table by count and its plots."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import DataTable

from cardtui.ui.screens.workbench.graphs import SPREAD_GRAPHS
from cardtui.ui.widgets.plot import Plot
from cardtui.workbench import Spread, report

_COLUMNS = {"Count": 5, "Rounds": 8, "Your edge": 17, "Variance": 10, "Bet": 9}


class LabelledValues(Widget):
    """A label at the left of each row, and its value at the right."""

    rows: reactive[tuple[tuple[str, Content], ...]] = reactive((), layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows)

    def render(self) -> Content:
        lines = []
        for label, value in self.rows:
            room = max(self.size.width - value.cell_length - 1, 1)
            lines.append(
                Content.assemble(
                    Content.styled(label, "$dim").truncate(room, ellipsis=True, pad=True), " ", value
                )
            )
        return Content("\n").join(lines)


class SpreadFigures(VerticalScroll, can_focus=False):
    def __init__(self, title: str, **options: Any) -> None:
        self._list = LabelledValues()
        super().__init__(self._list, classes="boxed", **options)
        self.border_title = title

    def show(self, rows: Sequence[tuple[str, str]], first_style: str = "") -> None:
        self._list.rows = tuple(
            (label, Content.styled(value, "" if place else first_style))
            for place, (label, value) in enumerate(rows)
        )


class SpreadCounts(DataTable[Text], can_focus=False):
    def __init__(self) -> None:
        super().__init__(show_cursor=False, zebra_stripes=True, cell_padding=0)
        for heading, width in _COLUMNS.items():
            self.add_column(Text(heading, justify="right"), width=width)

    def show(self, rows: Iterable[Sequence[str]]) -> None:
        """It opens on the middle counts, and then stays where it is scrolled to."""
        first, offset = not self.row_count, self.scroll_y
        self.clear()
        self.add_rows([Text(cell, justify="right") for cell in row] for row in rows)
        if first:
            self.call_after_refresh(self.on_resize)
        else:
            self.scroll_y = self.scroll_target_y = offset

    def on_resize(self) -> None:
        self.scroll_to(y=self.max_scroll_y * 2 // 3, animate=False)


class SpreadResults(Vertical):
    """The figures over a plot or two. On a small screen the later plots, and the table, take all its room."""

    def __init__(self) -> None:
        super().__init__()
        self._spread: Spread | None = None
        self._view = 0

    def compose(self) -> ComposeResult:
        yield Horizontal(SpreadFigures("Worth", id="worth"), SpreadFigures("Ramp", id="ramp"), id="figures")
        yield Plot()
        yield Plot(id="second")
        yield SpreadCounts()

    def show(self, spread: Spread | None) -> None:
        self._spread = spread
        wins = "bold $good" if spread and spread.worth.win > 0 else "bold $bad"
        self.query_one("#worth", SpreadFigures).show(report.figures(spread) if spread else (), wins)
        self.query_one("#ramp", SpreadFigures).show(report.steps(spread) if spread else ())
        for place, plot in enumerate(self.query(Plot)):
            graph = SPREAD_GRAPHS[(self._view + place) % len(SPREAD_GRAPHS)]
            plot.show(graph(spread) if spread else None)

    def next_view(self) -> None:
        table_in_sight = self.screen.has_class("-wide", "-tall")
        views = len(SPREAD_GRAPHS) if table_in_sight else len(SPREAD_GRAPHS) + 1
        self._view = (self._view + 1) % views
        self.set_class(self._view > 0, "-later")
        self.set_class(self._view == len(SPREAD_GRAPHS), "-table")
        self.show(self._spread)
