"""The bets to make: a form, and figures that sharpen while the game is simulated."""

from dataclasses import replace
from time import monotonic
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from cardtui import workbench
from cardtui.engine.errors import BadInput
from cardtui.storage.documents import read_document, write_document
from cardtui.ui.screens.workbench import fields
from cardtui.ui.screens.workbench.base import Bench, BenchPage
from cardtui.ui.screens.workbench.results import SpreadCounts, SpreadResults
from cardtui.ui.widgets.form import Form, FormRow
from cardtui.workbench import CountTable, Game, Spread, Stakes, remote, report
from cardtui.workbench.index_words import indices_text
from cardtui.workbench.own import ramp_file

_DOCUMENT = "workbench stakes"
_REDRAW_EVERY_S = 0.4
_STARTING = "Simulating. The very first run compiles for some seconds."


class BetsPage(BenchPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n,f2", "next_view", "Plot"),
        Binding("ctrl+t,f3", "take", "Take to table"),
        Binding("ctrl+r,f4", "drop", "Drop ramp"),
        Binding("pageup", "scroll_results(-1)", priority=True),
        Binding("pagedown", "scroll_results(1)", priority=True),
    ]

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.system = workbench.own_system(self.app.settings)
        self._key = f"{self.system.name} at {bench.table.name}"
        self._typed: dict[str, str] = read_document(self.app.save.database, _DOCUMENT, self._key, {}).body
        self._game: Game | None = None
        self._stakes = Stakes()
        self._table: CountTable | None = None
        self._spread: Spread | None = None
        self._help = self._fault = ""

    def compose_page(self) -> ComposeResult:
        with Horizontal(id="columns"):
            yield Vertical(
                Form(fields.fields(self.rules, self._typed)), Static(id="remark"), SpreadCounts(), id="left"
            )
            yield SpreadResults()

    def on_mount(self) -> None:
        self._read_form()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "drop":
            return ramp_file(self.rules, self.system).exists()
        return super().check_action(action, parameters)

    @on(Form.Changed)
    def change_field(self, edit: Form.Changed) -> None:
        self._typed = self._typed | {edit.key: edit.value}
        self.query_one(Form).show(fields.fields(self.rules, self._typed))
        self._read_form()
        if not self._fault:
            write_document(self.app.save.database, _DOCUMENT, self._key, self._typed)

    @on(Form.Highlighted)
    def explain_field(self, event: Form.Highlighted) -> None:
        self._help = event.field.help
        self._show_remark()

    def action_next_view(self) -> None:
        self.query_one(SpreadResults).next_view()

    def action_scroll_results(self, step: int) -> None:
        for each in self.query("SpreadCounts, #ramp"):
            each.scroll_relative(y=step * (each.size.height - 1), animate=False)

    def action_take(self) -> None:
        if any(row.control.value != row.field.value for row in self.query(FormRow)):
            raise BadInput("Press Enter first, to see the ramp for what you have typed.")
        if not self._spread:
            raise BadInput(self._fault or "There is no ramp yet.")
        workbench.keep_ramp(self.rules, self.system, self._spread.ramp)
        self.notify(f"Your bets now follow the ramp {self._spread.ramp}.")
        self.open("table", table=self.table)

    def action_drop(self) -> None:
        workbench.keep_ramp(self.rules, self.system, None)
        self.notice = "The table's bet keys no longer follow a ramp."
        self.refresh_bindings()

    def _read_form(self) -> None:
        """Other stakes are priced at once on the table in hand. Only another game is simulated."""
        try:
            at_the_table = Game(self.rules, self.system, seat=self.app.settings.seat)
            game, self._stakes = fields.read(at_the_table, self._typed)
        except BadInput as error:
            self._fault = str(error)
        else:
            self._fault = ""
            if game != self._game:
                self._game, self._table = game, None
                self._survey(game)
        self._show()

    @work(exclusive=True, group="survey")
    async def _survey(self, game: Game) -> None:
        self.status = "Shuffling"
        run, how_many = self.app.background.run, self.app.settings.index_plays
        indices = await run(workbench.own_indices, game.rules, self.system, how_many)
        finished, drawn = False, 0.0
        while not finished:
            self._table, finished = await run(remote.sharper, replace(game, indices=indices))
            self.status = f"Simulating: {report.rounds_text(self._table.rounds)}"
            if monotonic() > drawn + _REDRAW_EVERY_S:
                self._show()
                drawn = monotonic()
        self.status = f"{self.system.title}, {indices_text(indices)}"
        self._show()

    def _show(self) -> None:
        spread = None
        if self._game and self._table and not self._fault:
            spread = workbench.spread(self._game, self._table, self._stakes)
        self._spread = spread
        for table in self.query(SpreadCounts):
            table.show(report.count_rows(spread) if spread else ())
        self.query_one(SpreadResults).show(spread)
        self._show_remark()

    def _show_remark(self) -> None:
        notes = " ".join(report.notes(self._spread)) if self._spread else _STARTING
        if self._fault:
            lines = [Content.styled(self._fault, "bold $bad")]
        else:
            lines = [Content.styled(notes, "$accent"), Content.styled(self._help, "$dim")]
        self.query_one("#remark", Static).update(Content("\n").join(filter(None, lines)), layout=False)
