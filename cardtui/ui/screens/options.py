"""The options."""

from textual import on
from textual.app import ComposeResult
from textual.widgets import Static

from cardtui.ui.page import Page
from cardtui.ui.widgets.form import Field, Form, keyed_fields

_LABELS = {"four_colour": "Four-colour deck", "ascii": "ASCII only", "show_count": "Show the count"}


class OptionsScreen(Page):
    TITLE = "Options"
    CSS_PATH = "options.tcss"

    def compose_body(self) -> ComposeResult:
        yield Form(self._fields())
        yield Static(id="meaning", classes="muted", markup=False)

    @on(Form.Changed)
    def change_option(self, edit: Form.Changed) -> None:
        try:
            self.app.change_settings(**{edit.key: edit.value})
        finally:
            self.query_one(Form).show(self._fields())

    @on(Form.Highlighted)
    def explain_option(self, event: Form.Highlighted) -> None:
        self.query_one("#meaning", Static).update(event.field.help)

    def _fields(self) -> list[Field]:
        return keyed_fields(self.app.settings, _LABELS)
