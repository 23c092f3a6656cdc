"""The simulator's form. It is one list: twenty rows of Select would take too long to open."""

from dataclasses import dataclass

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList, Static

from cardtui.engine.errors import BadInput
from cardtui.ui.screens.simulator.choose import Choose
from cardtui.ui.screens.simulator.fields import Field, Fields
from cardtui.ui.screens.simulator.setup import Setup

_LABEL_WIDTH = 16


class SetupForm(Widget):
    @dataclass
    class Changed(Message):
        setup: Setup

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup, self._fields = setup, Fields(setup.table)
        self._shown = self._fields.of(setup)
        self.rows = OptionList(*map(_row, self._shown))
        self._about = Static(id="about", classes="muted", markup=False)

    def compose(self) -> ComposeResult:
        yield self.rows
        yield self._about

    @property
    def field(self) -> Field:
        return self._shown[self.rows.highlighted or 0]

    def step(self, step: int) -> None:
        choices = self.field.choices
        try:
            self._show(
                self._changed(
                    self.field.key, choices[(choices.index(self.field.value) + step) % len(choices)]
                )
            )
        except BadInput as error:
            self._about.update(Content.styled(str(error), "$bad"))

    def choose(self, start: str = "") -> None:
        if self.screen.is_current:
            self.app.push_screen(Choose(self.field, start, self._changed), self._show)

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character.isdigit() and self.field.typed:
            event.stop()
            self.choose(event.character)

    @on(OptionList.OptionSelected)
    def choose_value(self) -> None:
        self.choose()

    @on(OptionList.OptionHighlighted)
    def explain_field(self) -> None:
        self._about.update(self.field.help)

    def _changed(self, key: str, text: str) -> Setup:
        tables = self._fields.tables
        if text == self.field.value:
            return self.setup
        if key == "game":
            return Setup.at(next(iter(tables[self._fields.games[text]].values())), self.setup)
        if key == "table":
            return Setup.at(tables[self.setup.table.game][text], self.setup)
        return self.setup.changed(key, text)

    def _show(self, setup: Setup | None) -> None:
        if setup is None:
            return
        at = self.rows.highlighted  # a field changes only the rows below it
        self.setup, self._shown = setup, self._fields.of(setup)
        self.rows.set_options(map(_row, self._shown))
        self.rows.highlighted = at
        self.post_message(self.Changed(setup))


def _row(field: Field) -> Content:
    return Content.assemble(field.label.ljust(_LABEL_WIDTH), (field.value, "bold"))
