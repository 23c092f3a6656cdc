"""The strategy chart's grid, showing where the player goes wrong."""

from collections import Counter

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widgets import DataTable, Static

from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.cards import TEN
from cardtui.storage.figures import Statistics
from cardtui.strategy.chart import CELLS, ROWS, UP_CARDS, Cell
from cardtui.strategy.situations import cell_situation
from cardtui.ui.screens.statistics.pane import Nothing, Pane
from cardtui.ui.styles.look import look_of

_SHADES = {"costly": 0.5, "middling": 0.15, "cheap": 0}
"""By a cell's cost as a share of the costliest cell's."""
_LABEL_WIDTH = 5
_NARROWEST_CELL, _WIDEST_CELL = 2, 5
_TOO_MANY = "+"
_ROOM_FOR_TALL_CELLS = 38
_STANDS_BY_ITSELF = 21


class ErrorMap(Pane):
    TITLE = "Error map"

    def __init__(self, statistics: Statistics) -> None:
        super().__init__(statistics)
        errors: Counter[str] = Counter()
        for habit in statistics.habits:
            errors[habit.situation] += habit.times
        self._errors: Counter[Cell] = Counter()
        self._costs: dict[Cell, float] = {}
        for cell in CELLS:
            for situation in (cell_situation(cell), cell_situation(cell, early=True)):
                if faced := statistics.faced.get(situation):
                    self._costs[cell] = self._costs.get(cell, 0) + faced.cents
                    self._errors[cell] += errors[situation]

    def compose(self) -> ComposeResult:
        if not self._costs:
            yield Nothing("This map is of blackjack hands. Mistakes in poker are under Habits.")
            return
        with HorizontalGroup(id="sections"):
            for section in ROWS:
                table = DataTable[Text](id=section, cursor_type="none", cell_padding=0)
                table.can_focus = False
                yield table
        styles = self._shade_styles()
        legend = Content.assemble(
            ("· ", "$faint"),
            "not met   ",
            ("✓ ", "$good"),
            "always right   mistakes: ",
            *(
                Content.from_rich_text(Text(f" {shade} ", styles[shade]), self.app.console)
                for shade in _SHADES
            ),
        )
        yield Static(legend, classes="caption muted")

    def on_resize(self) -> None:
        room = (self.size.width // len(ROWS) - _LABEL_WIDTH - 1) // len(UP_CARDS)
        width = max(_NARROWEST_CELL, min(_WIDEST_CELL, room))
        height = 2 if width == _WIDEST_CELL and self.size.height >= _ROOM_FOR_TALL_CELLS else 1
        for table in self.query(DataTable):
            self._fill(table, Size(width, height))

    def _fill(self, table: DataTable[Text], cell_size: Size) -> None:
        section, colours, width = str(table.id), look_of(self).colours, cell_size.width
        table.clear(columns=True)
        table.add_column(Text(section.upper(), colours.accent, justify="right"), width=_LABEL_WIDTH)
        for up in UP_CARDS:
            label = "T" if up == TEN and width == _NARROWEST_CELL else value_label(up)
            table.add_column(_centred(label, width, colours.dim), width=width)
        for row in ROWS[section]:
            if row != _STANDS_BY_ITSELF:
                cells = [Cell(section, row, up) for up in UP_CARDS]
                label_text = Text(cells[0].row_label, colours.dim, justify="right")
                marks = (self._mark(cell, cell_size) for cell in cells)
                table.add_row(label_text, *marks, height=cell_size.height)

    def _mark(self, cell: Cell, size: Size) -> Text:
        colours, errors, width = look_of(self).colours, self._errors[cell], size.width
        if cell not in self._costs:
            return _centred("·", width, colours.faint)
        if not errors:
            return _centred("✓", width, colours.good)
        worst = max(self._costs.values())
        shade = next(shade for shade, share in _SHADES.items() if self._costs[cell] >= share * worst)
        times = str(errors) if len(str(errors)) < width else _TOO_MANY
        lines = [times, *("" for _ in range(1, size.height))]
        return Text("\n").join(_centred(line, width, self._shade_styles()[shade]) for line in lines)

    def _shade_styles(self) -> dict[str, str]:
        look = look_of(self)
        if look.outline:
            return {"costly": "bold reverse", "middling": "bold underline", "cheap": "none"}
        colours = look.colours
        return {
            "costly": f"bold {colours.paper} on {colours.red}",
            "middling": f"{colours.ink} on {colours.coral}",
            "cheap": f"{colours.ink} on {colours.gold}",
        }


def _centred(text: str, width: int, style: str) -> Text:
    """Leaning to the right, away from the row's label."""
    return Text.assemble((text.rjust((width + len(text) + 1) // 2).ljust(width), style))
