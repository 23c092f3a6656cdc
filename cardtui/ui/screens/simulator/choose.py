"""The box in which a field's value is picked or typed."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from cardtui.engine.errors import BadInput
from cardtui.ui.page import Dialog
from cardtui.ui.screens.simulator.fields import Field
from cardtui.ui.screens.simulator.setup import Setup
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.controls import LONGEST_ENTRY


class Choose(Dialog[Setup]):
    """It stays open until a value is accepted. `start` is the beginning of a typed one."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
    ]

    def __init__(self, field: Field, start: str, changed: Callable[[str, str], Setup]) -> None:
        super().__init__()
        self.title, self._field, self._changed = field.label, field, changed
        self._entry = Input(start or field.value, max_length=LONGEST_ENTRY, select_on_focus=not start)
        self._entry.cursor_blink, self._entry.display = False, field.typed
        self._list = OptionList(*map(Content, field.choices))
        self._list.highlighted, self._list.can_focus = field.choices.index(field.value), not field.typed
        self._entry.can_focus = field.typed

    def compose_body(self) -> ComposeResult:
        yield self._entry
        yield self._list
        yield Static(self._field.help, id="about", classes="muted", markup=False)
        with ButtonRow():
            yield ActionButton("OK", "screen.accept", key="enter", variant="primary")
            yield ActionButton("Cancel", "screen.dismiss", key="escape")

    def action_move(self, step: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._field.choices)
        self._entry.value = self._field.choices[self._list.highlighted]
        self._entry.select_all()

    @on(Input.Submitted)
    def action_accept(self) -> None:
        self._offer(
            self._entry.value if self._field.typed else self._field.choices[self._list.highlighted or 0]
        )

    @on(OptionList.OptionSelected)
    def accept_choice(self, event: OptionList.OptionSelected) -> None:
        self._offer(self._field.choices[event.option_index])

    def _offer(self, text: str) -> None:
        if not self.is_current:  # a second click, on its way out
            return
        try:
            self.dismiss(self._changed(self._field.key, text))
        except BadInput as error:
            about = self.query_one("#about", Static)
            about.update(str(error))
            about.set_classes("bad")
