"""The simulator's form. Every field is a list of choices, and most also take a typed value."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label, Static

from cardtui.engine.errors import BadInput
from cardtui.ui.page import Dialog
from cardtui.ui.screens.simulator.fields import LABELS, TYPE_ONE, Fields
from cardtui.ui.screens.simulator.setup import Setup
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.controls import LONGEST_ENTRY, Chooser
from cardtui.ui.widgets.form import Field, Form, FormRow


class TypeValue(Dialog[Setup]):
    """It stays open until the text is accepted."""

    def __init__(self, field: Field, start: str, changed: Callable[[str, str], Setup]) -> None:
        super().__init__()
        self.title, self._field, self._changed = field.label, field, changed
        self._entry = Input(start or field.value, max_length=LONGEST_ENTRY, select_on_focus=not start)
        self._entry.cursor_blink = False

    def compose_body(self) -> ComposeResult:
        yield self._entry
        yield Static(self._field.help, id="about", classes="muted", markup=False)
        with ButtonRow():
            yield ActionButton("OK", "screen.accept", key="enter", variant="primary")
            yield ActionButton("Cancel", "screen.dismiss", key="escape")

    @on(Input.Submitted)
    def action_accept(self) -> None:
        try:
            self.dismiss(self._changed(self._field.key, self._entry.value))
        except BadInput as error:
            about = self.query_one("#about", Static)
            about.update(str(error))
            about.set_classes("bad")


class SetupForm(Widget):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "type", "Type", priority=True),
        Binding("left", "step(-1)", priority=True),
        Binding("right", "step(1)", priority=True),
    ]

    @dataclass
    class Changed(Message):
        setup: Setup

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup, self._fields = setup, Fields(setup.table)
        fields = {field.key: field for field in self._fields.of(setup)}
        self._form = Form(fields.get(key) or Field(key, label, "", ("",)) for key, label in LABELS.items())
        for key, row in self._form.rows.items():
            row.display = key in fields
        self._about = Static(id="about", classes="muted", markup=False)
        self._current = "mode"

    def compose(self) -> ComposeResult:
        yield self._form
        yield self._about

    def focus_field(self) -> None:
        self.screen.set_focus(self._row.control)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An open list keeps its own keys."""
        return isinstance(self.screen.focused, Chooser) and (action != "type" or self._takes_typing)

    def action_type(self, start: str = "") -> None:
        self.app.push_screen(TypeValue(self._row.field, start, self._changed), self._show)

    def action_step(self, step: int) -> None:
        field = self._row.field
        choices = [choice for choice in field.choices if choice != TYPE_ONE]
        self._change(field.key, choices[(choices.index(field.value) + step) % len(choices)])

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character.isdigit() and self.check_action("type", ()):
            event.stop()
            self.action_type(event.character)

    @on(Form.Changed)
    def change_field(self, edit: Form.Changed) -> None:
        if edit.value == TYPE_ONE:
            self._show(self.setup)
            self.action_type()
        else:
            self._change(edit.key, edit.value)

    @on(Form.Highlighted)
    def explain_field(self, event: Form.Highlighted) -> None:
        self._current = event.field.key
        self._about.update(self._row.field.help)
        self.refresh_bindings()

    @property
    def _row(self) -> FormRow:
        return self._form.rows[self._current]

    @property
    def _takes_typing(self) -> bool:
        return TYPE_ONE in self._row.field.choices

    def _change(self, key: str, text: str) -> None:
        try:
            self._show(self._changed(key, text))
        except BadInput as error:
            self._show(self.setup)
            self._about.update(Content.styled(str(error), "$bad"))

    def _changed(self, key: str, text: str) -> Setup:
        tables = self._fields.tables
        if key == "game":
            return Setup.at(next(iter(tables[self._fields.games[text]].values())), self.setup)
        if key == "table":
            return Setup.at(tables[self.setup.table.game][text], self.setup)
        return self.setup.changed(key, text)

    def _show(self, setup: Setup | None) -> None:
        if setup is None:
            return
        self.setup, fields = setup, self._fields.of(setup)
        self._form.show(fields)
        for field in fields:  # the main bet's name goes by the game
            if (label := self._form.rows[field.key].query_one(Label)).content != field.label:
                label.update(field.label)
        self._about.update(self._row.field.help)
        self.post_message(self.Changed(setup))
