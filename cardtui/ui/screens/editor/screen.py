"""Makes a table of the player's own, pricing each change."""

from collections.abc import Callable
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.reactive import Initialize, var
from textual.widgets import Static

from cardtui.engine.errors import quoted
from cardtui.engine.notation import parse_cards
from cardtui.engine.perks import PerkList
from cardtui.engine.table import Table
from cardtui.storage.tables import delete_table, read_table, save_table
from cardtui.training.prices import spot_edges
from cardtui.ui.page import Page
from cardtui.ui.screens.editor.draft import NAME, Draft
from cardtui.ui.screens.editor.fields import rule_fields
from cardtui.ui.screens.editor.perks import PerkDialog
from cardtui.ui.screens.editor.price import PENDING, placard, price_tag
from cardtui.ui.screens.editor.rows import PerkRow, RuleForm
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.form import Field, Form
from cardtui.ui.widgets.hand import Hand

_ORNAMENTS = {"blackjack": "As Kh", "poker": "Jd Qd Kd"}
_UNSAVED = "The changes are not saved. Leave again to drop them."


class EditorScreen(Page):
    TITLE = "Table editor"
    CSS_PATH = "editor.tcss"
    AUTO_FOCUS = "NumberEntry"  # on the name, letters would type rather than save or quit
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s,ctrl+s", "save"),
        Binding("r", "reset"),
        Binding("x", "delete"),
        Binding("escape", "leave('app.back')", "Back"),
        Binding("q", "leave('app.quit')", "Quit"),
    ]

    table: Table

    def _first_draft(self) -> Draft:
        return Draft.of(self.table)

    draft: var[Draft] = var(Initialize(_first_draft), init=False)

    def __init__(self, table: Table, saved: Callable[[Table], object] | None = None) -> None:
        super().__init__()
        self.table, self._saved = table, saved
        self.sub_title = f"starting from {table.name}"
        self._warning = self._warned = ""

    def compose_body(self) -> ComposeResult:
        self._form = RuleForm(self._fields(), self.table.rules.keys())
        with Container(id="felt"):
            yield Hand(parse_cards(_ORNAMENTS[self.table.game]))
            yield Static(PENDING, id="price")
            yield Static(id="placard", markup=False)
        yield Container(self._form, id="rules")
        yield Static(id="meaning", classes="muted", markup=False)
        with ButtonRow():
            yield ActionButton("Save", "screen.save", key="s", id="save", variant="primary", classes="big")
            yield ActionButton("Reset", "screen.reset", key="r", id="reset", classes="big")
            if self.draft.base_is_own:
                yield ActionButton("Delete", "screen.delete", key="x", once=True, classes="big")

    def on_mount(self) -> None:
        self._show_summary()
        self._reprice()

    def watch_draft(self, old: Draft, new: Draft) -> None:
        self._form.show(self._fields())
        self._show_summary()
        if new.table.rules != old.table.rules:
            self._reprice()

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        self._warned, self._warning = self._warning, ""

    @on(Form.Changed)
    def edit(self, edit: Form.Changed) -> None:
        try:
            self.draft, turned_off = self.draft.edited(edit.key, edit.value)
        finally:
            self._form.show_again(edit.key)  # "0.5" reads "50%", and a refused value goes
        if turned_off:
            self.notice = f"{self._form.rows[turned_off].field.label} cannot go with that, so it is now off."

    @on(Form.Highlighted)
    def explain(self, event: Form.Highlighted) -> None:
        self.query_one("#meaning", Static).update(event.field.help, layout=False)
        save = self.query_one("#save", ActionButton)
        key = "ctrl+s" if event.field.key == NAME else "s"
        if key != save.key:
            save.key = key
            save.refresh(layout=True)

    @on(PerkRow.Opened)
    def choose_perks(self, event: PerkRow.Opened) -> None:
        def chosen(perks: list[str] | None) -> None:
            if perks is not None:
                self.post_message(Form.Changed(event.key, ",".join(perks)))

        rules = self.draft.table.rules
        kind = rules.keys()[event.key]
        assert isinstance(kind, PerkList)
        self.app.push_screen(PerkDialog(kind.catalogue, getattr(rules, event.key)), chosen)

    def action_save(self) -> None:
        for edit in self._form.unsubmitted():
            self.edit(edit)
        table = self.draft.table
        warning = f"There is already a table {quoted(table.name)}. Save again to replace it."
        if not self.draft.replaces_another or self._confirmed(warning):
            saved = read_table(table.game, save_table(table))
            self.app.call_later(self.app.run_action, "back")
            if self._saved:
                self._saved(saved)

    def action_reset(self) -> None:
        self.draft = self.draft.with_rules(self.draft.base.rules)

    def action_delete(self) -> None:
        self.refuse_held_key()
        base = self.draft.base
        warning = f"Delete again to remove {quoted(base.name)}. Its history is kept."
        if self.draft.base_is_own and self._confirmed(warning):
            delete_table(base.game, base.name)
            self.app.call_later(self.app.run_action, "back")

    async def action_leave(self, action: str) -> None:
        if not (self.draft.unsaved or self._form.unsubmitted()) or self._confirmed(_UNSAVED):
            await self.run_action(action)

    def _confirmed(self, warning: str) -> bool:
        """True if this is the second time running that the warning has come up."""
        if self._warned == warning:
            return True
        self.notice = self._warning = warning
        return False

    def _fields(self) -> list[Field]:
        name, rules = self.draft.table
        named = Field(NAME, "Name", name, help="The table's name, for the lobby and for --table")
        return [named, *rule_fields(rules, self.draft.base.rules)]

    def _show_summary(self) -> None:
        rules = self.draft.table.rules
        self.query_one("#placard", Static).update(placard(rules), layout=False)
        self.query_one("#save", ActionButton).label = "Save as a new table" if self.draft.is_copy else "Save"
        self.query_one("#reset").set_class(rules == self.draft.base.rules, "-unavailable")

    @work(exclusive=True, group="price")
    async def _reprice(self) -> None:
        rules, price = self.draft.table.rules, self.query_one("#price", Static)
        price.update(PENDING, layout=False)
        base_edges = await self.app.background.run(spot_edges, self.draft.base.rules)
        edges = await self.app.background.run(spot_edges, rules)
        price.update(price_tag(rules, edges, base_edges), layout=False)
