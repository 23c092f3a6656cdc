"""Every table, with whom it suits, its limits and its house edge."""

from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from cardtui.engine.errors import BadInput
from cardtui.engine.games import default_rules
from cardtui.engine.money import dollars
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.storage.paths import tables_folder
from cardtui.storage.tables import listing
from cardtui.training.prices import spot_edges
from cardtui.ui.screens.lobby.doors import Doors
from cardtui.ui.widgets.button import ActionButton, ButtonRow

_TITLE, _LIMITS, _EDGE = 16, 26, 8
_WIDEST = 100
_BUTTONS = (
    ("d", "Drills", "visit('drills')"),
    ("c", "Chart", "odds"),
    ("m", "Simulator", "visit('simulator')"),
    ("e", "Edit", "edit"),
)


class TablePicker(OptionList):
    """The first click on a table picks it, to read about it or to edit it, and the second plays it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select")]

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked not in (None, self.highlighted) and not self.options[clicked].disabled:
            event.prevent_default()
            self.highlighted = clicked


class TablesScreen(Doors):
    TITLE = "Tables"

    def __init__(self, table: Table | None = None, step: int = 0) -> None:
        """It opens on the table that is `step` rows from `table`."""
        super().__init__()
        every = [each for offered in self.tables.by_game.values() for each in offered]
        start = every.index((table and self.tables.find(table)) or self.tables.last())
        self.table = every[min(max(start + step, 0), len(every) - 1)]
        self._rows: list[Table | str | None] = []
        """A table, what is wrong with a file, or None for a heading."""
        self._edges: dict[Rules, float] = {}
        self._list = TablePicker()
        self._details = Static(id="details")

    def compose_body(self) -> ComposeResult:
        yield self._list
        yield self._details
        with ButtonRow():
            yield ActionButton("Play", "screen.sit", key="enter", variant="primary", classes="big")
            for key, label, action in _BUTTONS:
                yield ActionButton(label, f"screen.{action}", key=key, classes="big")

    def on_screen_resume(self) -> None:
        self.read_save()
        self.table = (self.table and self.tables.find(self.table)) or self.tables.last()
        self._fill()
        self._price()

    def on_resize(self) -> None:
        self._fill()

    @on(OptionList.OptionHighlighted)
    def describe(self) -> None:
        row = self._row
        if isinstance(row, Table):
            self.table = row
            facts = f"{row.rules.limits_text()}. {', '.join(row.rules.describe())}."
            self._details.update(Content.assemble((row.name, "bold $accent"), "  ", facts))
        elif row:
            self._details.update(Content.styled(row, "$bad"))

    @on(OptionList.OptionSelected)
    def action_sit(self) -> None:
        if isinstance(self._row, str):
            raise BadInput(self._row)
        self.open("table", table=self.table)

    @property
    def _row(self) -> Table | str | None:
        return None if self._list.highlighted is None else self._rows[self._list.highlighted]

    @work(exclusive=True, group="edges")
    async def _price(self) -> None:
        for table in (self.table, *self._rows):
            if isinstance(table, Table) and table.rules not in self._edges:
                self._edges[table.rules] = (await self.app.background.run(spot_edges, table.rules))[Spot.MAIN]
                for at, row in enumerate(self._rows):
                    if isinstance(row, Table) and row.rules == table.rules:
                        self._list.replace_option_prompt_at_index(at, self._line(row))

    def _fill(self) -> None:
        rows: list[tuple[Table | str | None, Option]] = []
        for game, offered in self.tables.by_game.items():
            rows.append((None, Option(self._heading(game, first=not rows), disabled=True)))
            rows += [(table, Option(self._line(table))) for table in offered]
            for fault in self.tables.faults[game]:
                where = f"{fault} The file is in {tables_folder() / game}"
                rows.append((where, Option(Content.styled(fault, "$bad"))))
        self._rows = [row for row, _ in rows]
        self._list.set_options(option for _, option in rows)
        self._list.highlighted = self._rows.index(self.table)

    @property
    def _width(self) -> int:
        """Inside the list's padding and scrollbar."""
        return min(self.app.size.width, _WIDEST) - 3

    def _heading(self, game: str, *, first: bool) -> Content:
        title, label = f"{default_rules(game).title.upper()} ", " house edge"
        rule = "─" * (self._width - len(title) - len(label))
        return Content.assemble("" if first else "\n", (title, "bold $accent"), (rule, "$faint"), label)

    def _line(self, table: Table) -> Content:
        """One row, or on a tall screen two, with the table's name and limits as well."""
        title, suits = listing(table)
        edge, staked = self._edges.get(table.rules), self.tables.staked(table)
        price = ("…" if edge is None else f"{edge:.2%}").rjust(_EDGE)
        note = (
            Content.styled(f"{dollars(staked)} in play", "$accent")
            if staked
            else Content.styled(suits, "$dim")
        )
        room = self._width - _EDGE
        if not self.has_class("-tall"):
            return Content.assemble(
                _cell(Content.styled(title, "bold"), _TITLE), _cell(note, room - _TITLE), price
            )
        names = Content.assemble((title, "bold"), "  ", ("" if title == table.name else table.name, "$dim"))
        return Content.assemble(
            _cell(names, room - _LIMITS), table.rules.limits_text().rjust(_LIMITS), price, "\n  ", note
        )


def _cell(content: Content, width: int) -> Content:
    return content.truncate(width - 1, ellipsis=True, pad=True).pad_right(1)
