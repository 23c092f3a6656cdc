"""The options, with a preview of the cards."""

from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.containers import Center
from textual.widgets import Static

from cardtui.engine.notation import parse_cards
from cardtui.ui.page import Page
from cardtui.ui.widgets.form import Field, Form, configuration_fields
from cardtui.ui.widgets.hand import Hand
from cardtui.workbench import all_systems

_LABELS = {
    "four_colour": "Four-colour deck",
    "ascii": "ASCII only",
    "show_count": "Show the count",
    "system": "Counting system",
    "poker_face_down": "Poker cards face down",
}
_PREVIEW = (*parse_cards("As Kh Qd 7c"), None)
_SEATS = tuple("1234567")


class OptionsScreen(Page):
    TITLE = "Options"
    HELP_TOPIC = "coach"
    CSS_PATH = "options.tcss"

    def compose_body(self) -> ComposeResult:
        yield Hand(_PREVIEW)
        yield Center(Form(self._fields()))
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
        systems = tuple(system.name for system in all_systems()[0])
        offered = {"card_back": self.app.trophies.backs, "system": systems, "seat": _SEATS}
        return [
            _with_choices(field, offered[field.key]) if field.key in offered else field
            for field in configuration_fields(self.app.settings, _LABELS)
        ]


def _with_choices(field: Field, choices: tuple[str, ...]) -> Field:
    """A value from the settings file, such as a system of the user's own, stays among them."""
    return replace(field, choices=choices if field.value in choices else (*choices, field.value))
