"""The counting systems side by side."""

from typing import ClassVar

from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import DataTable, Static

from cardtui.engine.blackjack.tally import VALUES, value_label
from cardtui.engine.errors import BadInput
from cardtui.engine.notation import parse_cards
from cardtui.strategy.counting import System
from cardtui.ui.screens.workbench.base import Bench, BenchPage
from cardtui.ui.screens.workbench.dialogs import BenchFileDialog
from cardtui.ui.widgets.playing_card import PlayingCard
from cardtui.workbench import Game, Stakes, all_systems, load_system, own_system, remote
from cardtui.workbench.comparison import compare, how_to_count, score_of, tag_texts

_CARDS = parse_cards("As 2h 3c 4d 5s 6h 7d 8c 9h Ts")
_LONG_TAGS = (5, 7, 9)
"""The cards that some well-known system gives a tag of three characters."""
_MERITS = ("BC", "PE", "IC")
_LEGEND = "BC: betting correlation. PE: playing efficiency. IC: insurance correlation."


class SystemsPage(BenchPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "use", "Use", priority=True),
        Binding("s", "score", "SCORE"),
        Binding("o", "open_file", "Own tags"),
    ]

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._systems, self._faults = all_systems()
        self._chosen: System | None = None
        try:
            self._chosen = own_system(self.app.settings)
        except BadInput as error:
            self._faults.append(str(error))
        if self._chosen and self._chosen not in self._systems:
            self._systems.append(self._chosen)
        self._grid: DataTable[Text] = DataTable(cursor_type="row", cell_padding=0)

    def compose_page(self) -> ComposeResult:
        yield Horizontal(self._grid, id="comparison")
        yield Static(_LEGEND, id="legend", classes="muted")
        with Horizontal(id="cards"):
            for card in _CARDS:
                yield Vertical(Static(classes="tag"), PlayingCard(card), Static(classes="effect"))
        yield Static(id="about", markup=False)

    def on_mount(self) -> None:
        self._grid.add_column("", key="chosen", width=2)
        self._grid.add_column("System", width=10)
        for card_value in VALUES:
            width = 5 if card_value in _LONG_TAGS else 4
            self._grid.add_column(_right(value_label(card_value)), width=width)
        for name in _MERITS:
            self._grid.add_column(_right(name), key=name, width=5)
        self._grid.add_column(_right("SCORE"), key="score", width=8)
        for system in self._systems:
            self._add_row(system)
        self._show_chosen()
        self.notice = " ".join(self._faults)
        self._compare()

    @on(DataTable.RowHighlighted)
    def show_system(self) -> None:
        system = self._highlighted
        for label, tag in zip(self.query(".tag").results(Static), tag_texts(system), strict=True):
            label.update(Content(tag), layout=False)
        tag = "tag (red/black)" if system.red_tags else "tag"
        self.query_one("#about", Static).update(
            f"Above a card, its {tag}. Below, your gain in % when one is dealt.\n"
            f"{how_to_count(system, self.rules)}"
        )

    @on(DataTable.RowSelected)
    def action_use(self) -> None:
        system = self._highlighted
        self.app.change_settings(system=system.name)
        self._chosen = system
        self._show_chosen()
        self.notice = f"You now count by {system.title}: at the table, with the coach and in the drills."

    def action_score(self) -> None:
        Game(self.rules)  # refuses a table that has no count to bet on
        self.query_one("#legend", Static).update(
            f"SCORE: $ per 100 rounds on $10,000, betting 1 to {Stakes.spread}, with the usual indices."
        )
        self._score()

    @work(exclusive=True, group="file")
    async def action_open_file(self) -> None:
        explanation = (
            "A TOML file with a line such as\ntags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]\nfor ace to ten."
        )
        if path := await self.app.push_screen_wait(BenchFileDialog("Your own tags", explanation)):
            system = load_system(str(path))
            if any(each.name == system.name for each in self._systems):
                self._grid.remove_row(system.name)
                self._systems = [each for each in self._systems if each.name != system.name]
            self._systems.append(system)
            self._add_row(system)
            self._grid.move_cursor(row=len(self._systems) - 1)
            self.action_use()
            self._compare()

    @property
    def _highlighted(self) -> System:
        return self._systems[self._grid.cursor_row]

    def _add_row(self, system: System) -> None:
        tags = (_right(tag.replace("+", "").replace("0.5", ".5")) for tag in tag_texts(system))
        unscored = Text("press S", "dim", justify="right")
        name = Text(system.title, no_wrap=True, overflow="ellipsis")
        self._grid.add_row(Text(), name, *tags, *(Text() for _ in _MERITS), unscored, key=system.name)
        self._show_score(system)

    def _show_chosen(self) -> None:
        for row, system in enumerate(self._systems):
            self._grid.update_cell(system.name, "chosen", Text("✓" if system == self._chosen else "", "bold"))
            if system == self._chosen:
                self._grid.move_cursor(row=row)
                self.status = f"You count by {system.title}"

    def _show_score(self, system: System) -> None:
        if worth := self.bench.scores.get(system):
            self._grid.update_cell(system.name, "score", _right(f"{worth.score:.1f}"))

    @work(exclusive=True, group="compare")
    async def _compare(self) -> None:
        comparison = await self.app.background.run(compare, self.rules, self._systems)
        for system, merits in comparison.merits.items():
            for name, merit in zip(_MERITS, merits, strict=True):
                self._grid.update_cell(system.name, name, _right(f"{merit:z.2f}".replace("0.", ".")))
        labels = self.query(".effect").results(Static)
        for label, effect in zip(labels, comparison.effects_of_removal, strict=True):
            label.update(_effect_text(effect))

    @work(exclusive=True, group="score")
    async def _score(self) -> None:
        """The highlighted system first."""
        try:
            for system in dict.fromkeys((self._highlighted, *self._systems)):
                finished = False
                while not finished:
                    table, finished = await self.app.background.run(remote.sharper, Game(self.rules, system))
                    worth = self.bench.scores[system] = score_of(table, Stakes.spread)
                    self.status = f"Simulating {system.title}: {worth.score:.1f} ± {worth.score_margin:.1f}"
                    self._show_score(system)
        finally:
            self.status = f"You count by {self._chosen.title}" if self._chosen else ""


def _effect_text(effect: float) -> Content:
    if not round(effect, 4):
        return Content.styled("0.00", "$print")
    return Content.styled(f"{100 * effect:+.2f}", "$felt-good" if effect > 0 else "$felt-bad")


def _right(text: str) -> Text:
    return Text(text, justify="right")
