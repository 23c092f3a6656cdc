"""The indices for a table: which to use, and at what counts."""

import os
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.coordinate import Coordinate
from textual.widgets import DataTable, Static

from cardtui import workbench
from cardtui.engine.errors import BadInput
from cardtui.odds.counting import USUAL_NUMBER
from cardtui.ui.screens.workbench.base import Bench, BenchPage
from cardtui.ui.screens.workbench.dialogs import BenchFileDialog, BenchQuestion
from cardtui.ui.screens.workbench.graphs import gain_graph
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.plot import Plot
from cardtui.workbench.index_list import IndexList, index_list, next_number
from cardtui.workbench.index_words import HEADINGS, index_cells, remarks, summary
from cardtui.workbench.own import indices_file

_WIDTHS = (9, 2, 5, 11, 9, 7)
_ALL = 999
_BUTTONS = (
    ("space", "toggle_use", "Use"),
    ("minus", "shift(-1)", "Lower"),
    ("plus", "shift(1)", "Raise"),
    ("f", "resize(-1)", "Fewer"),
    ("m", "resize(1)", "More"),
    ("a", f"resize({_ALL})", "All"),
)


class IndicesPage(BenchPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, action) for key, action, _ in _BUTTONS),
        Binding("left", "shift(-1)", priority=True),
        Binding("right,equals_sign", "shift(1)", priority=True),
        Binding("c", "chart", "Chart"),
        Binding("i", "import", "Import"),
        Binding("e", "export", "Export"),
        Binding("r", "reset", "Reset"),
    ]

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.system = workbench.own_system(self.app.settings)
        self.status = f"{self.system.title}, by the {self.system.count_name}"
        self._list: IndexList | None = None
        self._rows: list[tuple[str, ...]] = []
        self._grid: DataTable[Text] = DataTable(cursor_type="row")

    def compose_page(self) -> ComposeResult:
        yield Horizontal(self._grid, Plot(), id="list")
        yield Static("Working out the indices.", id="summary", markup=False)
        yield ButtonRow(
            *(ActionButton(label, f"screen.{action}", key=key) for key, action, label in _BUTTONS)
        )

    def on_mount(self) -> None:
        self._grid.add_column("Use", width=3)
        for heading, width in zip(HEADINGS, _WIDTHS, strict=True):
            self._grid.add_column(_cell(heading.lstrip(">"), heading), width=width)
        self._load()

    @on(DataTable.RowSelected)
    def action_toggle_use(self) -> None:
        self._edit(self._ready().toggled(self._grid.cursor_row))

    def action_shift(self, step: int) -> None:
        self._edit(self._ready().moved(self._grid.cursor_row, step))

    def action_chart(self) -> None:
        self.open("chart", table=self.table, indices=True)

    def action_resize(self, step: int) -> None:
        listed = self._ready()
        wanted = min(max(len(listed.used) + step, 0), len(listed.every))
        if listed.source == "edited":
            self._edit(listed.resized(wanted))
            return
        how_many, option = next_number(self.rules, self.system, len(listed.used), wanted)
        self.app.change_settings(index_plays=_ALL if step == _ALL else option)
        self._show(listed.resized(how_many))
        self._load()

    @work(exclusive=True, group="dialog")
    async def action_import(self) -> None:
        explanation = "A CSV file with the columns hand, up, index, at_or_above and below."
        if path := await self.app.push_screen_wait(BenchFileDialog("Import indices", explanation)):
            indices = workbench.import_indices(path)
            if await self._may_lose_edits("Import indices"):
                workbench.keep_indices(self.rules, self.system, indices)
                self._load()

    @work(exclusive=True, group="dialog")
    async def action_export(self) -> None:
        indices = self._ready().in_use
        name = f"{Path(self.system.name).stem}-indices.csv"
        path = await self.app.push_screen_wait(
            BenchFileDialog("Export indices", "Those in use, as CSV.", name)
        )
        if not path:
            return
        question = BenchQuestion("Export indices", f"{path} exists. Replace it?")
        if not os.path.exists(path) or await self.app.push_screen_wait(question):  # noqa: PTH110 (it never raises)
            workbench.export_indices(path, indices)
            self.notice = f"Wrote {path.absolute()}."

    @work(exclusive=True, group="dialog")
    async def action_reset(self) -> None:
        if await self._may_lose_edits("Reset indices"):
            workbench.forget_indices(self.rules, self.system)
            self.app.change_settings(index_plays=USUAL_NUMBER)
            self._load()

    async def _may_lose_edits(self, title: str) -> bool:
        if not indices_file(self.rules, self.system).exists():
            return True
        question = f"Drop your own list of {self.system.title} indices for these rules?"
        return bool(await self.app.push_screen_wait(BenchQuestion(title, question)))

    def _ready(self) -> IndexList:
        if not (self._list and len(self._list.every)):
            raise BadInput("There are no indices here yet.")
        return self._list

    def _edit(self, listed: IndexList) -> None:
        workbench.keep_indices(self.rules, self.system, listed.in_use)
        self._show(listed)
        self._load()

    @work(exclusive=True, group="load")
    async def _load(self) -> None:
        """Also after each edit, for its gain."""
        how_many = self.app.settings.index_plays
        self._show(await self.app.background.run(index_list, self.rules, self.system, how_many))

    def _show(self, listed: IndexList) -> None:
        cells = index_cells(listed.every)
        rows = [(" ✓" if row in listed.used else "", *each) for row, each in enumerate(cells)]
        if len(rows) != len(self._rows):
            self._grid.clear()
            self._grid.add_rows(map(_texts, rows))
        else:
            for at, (old, new) in enumerate(zip(self._rows, rows, strict=True)):
                for column, text in enumerate(_texts(new) if old != new else ()):
                    self._grid.update_cell_at(Coordinate(at, column), text)
        self._list, self._rows = listed, rows
        said = (summary(listed.in_use, listed.every), *remarks(self.rules, listed.in_use))
        self.query_one("#summary", Static).update(" ".join(said))
        self.query_one(Plot).show(gain_graph(listed))


def _cell(text: str, heading: str, style: str = "") -> Text:
    return Text(text, style, justify="right" if heading.startswith(">") else "left")


def _texts(row: tuple[str, ...]) -> list[Text]:
    mark, *cells = row
    style = "" if mark else "dim"
    return [Text(mark, "bold"), *(_cell(*each, style) for each in zip(cells, HEADINGS, strict=True))]
