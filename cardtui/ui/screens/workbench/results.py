"""A spread's figures, its ramp, its table by count and its plots."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import DataTable, Static

from cardtui.ui.screens.workbench.graphs import SPREAD_GRAPHS
from cardtui.ui.widgets.plot import Plot
from cardtui.workbench import Spread, report

_COLUMNS = {"Count": 5, "Rounds": 7, "Your edge": 16, "Variance": 9, "Bet": 11}


class Figures(Horizontal):
    """Labels on the left, and their values on the right."""

    def __init__(self, title: str, **options: Any) -> None:
        self._labels, self._values = Static(classes="labels muted"), Static(classes="values")
        super().__init__(self._labels, self._values, classes="boxed", **options)
        self.border_title = title

    def show(self, rows: Sequence[tuple[str, str]], first_style: str = "") -> None:
        values = [Content(value) for _, value in rows]
        if values:
            values[0] = values[0].stylize(first_style)
        self._labels.update(Content("\n".join(label for label, _ in rows)))
        self._values.update(Content("\n").join(values))


class ByCount(DataTable[Text], can_focus=False):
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


class Results(Vertical):
    """The figures over a plot or two. On a small screen the later plots, and the table, take all its room."""

    def __init__(self) -> None:
        super().__init__()
        self._spread: Spread | None = None
        self._view = 0

    def compose(self) -> ComposeResult:
        yield Horizontal(Figures("Worth", id="worth"), Figures("Ramp", id="ramp"), id="figures")
        yield Plot()
        yield Plot(id="second")
        yield ByCount()

    def show(self, spread: Spread | None) -> None:
        self._spread = spread
        wins = "bold $good" if spread and spread.worth.win > 0 else "bold $bad"
        self.query_one("#worth", Figures).show(report.figures(spread) if spread else (), wins)
        self.query_one("#ramp", Figures).show(report.steps(spread) if spread else ())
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
