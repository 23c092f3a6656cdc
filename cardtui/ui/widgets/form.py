"""Labelled fields. Up and Down pick one, Left and Right step it, and Enter opens or submits it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Label

from cardtui.engine.configuration import Configuration
from cardtui.engine.rule_keys import Choice, Flag
from cardtui.ui.widgets.controls import Chooser, Edited, Entry, Toggle

YES_NO = ("yes", "no")


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    value: str
    choices: tuple[str, ...] = ()
    """With none the value is typed, and with YES_NO it is ticked."""
    help: str = ""
    changed: bool = False
    """The label stands out."""


def configuration_fields(values: Configuration, labels: Mapping[str, str]) -> list[Field]:
    """A field for each key, labelled by its name unless `labels` has better."""
    fields = []
    for (key, kind), value in zip(values.keys().items(), values.plain().values(), strict=True):
        label = labels.get(key, key.replace("_", " ").capitalize())
        if isinstance(kind, Flag):
            fields.append(Field(key, label, "yes" if value else "no", YES_NO, kind.meaning))
        else:
            choices = tuple(kind.choices) if isinstance(kind, Choice) else ()
            fields.append(Field(key, label, str(value), choices, kind.meaning))
    return fields


class FormRow(Widget):
    def __init__(self, field: Field) -> None:
        super().__init__(name=field.key, classes="-changed" if field.changed else "")
        self.field = field
        self.control: Toggle | Chooser | Entry
        if field.choices == YES_NO:
            self.control = Toggle(field.value)
        elif field.choices:
            self.control = Chooser(field.value, field.choices)
        else:
            self.control = Entry(field.value)
        self.control.add_class("form--control")

    def compose(self) -> ComposeResult:
        yield Label(self.field.label, markup=False)
        yield self.control

    def show(self, field: Field) -> None:
        self.field = field
        self.set_class(field.changed, "-changed")
        if isinstance(self.control, Chooser):
            self.control.offer(field.choices)
        self.control.show(field.value)

    def on_click(self) -> None:
        if not self.has_focus_within:
            self.control.focus()

    @on(Edited)
    def _report(self, edit: Edited) -> None:
        edit.stop()
        self.post_message(Form.Changed(self.field.key, edit.text))

    def on_descendant_focus(self) -> None:
        self.add_class("-current")
        self.post_message(Form.Highlighted(self.field))

    def on_descendant_blur(self) -> None:
        self.set_class(self.has_focus_within, "-current")


class Form(Widget):
    """It reports each edit. The page checks it, and passes the fields that result to `show`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "move(-1)"), Binding("down", "move(1)")]

    @dataclass
    class Changed(Message):
        key: str
        value: str

    @dataclass
    class Highlighted(Message):
        field: Field

    def __init__(self, fields: Iterable[Field], **kwargs: Any) -> None:
        self.rows = {field.key: FormRow(field) for field in fields}
        super().__init__(*self.rows.values(), **kwargs)

    def show(self, fields: Iterable[Field]) -> None:
        """Show new values, and hide the rows that are not among them."""
        by_key = {field.key: field for field in fields}
        for key, row in self.rows.items():
            row.display = key in by_key
            if key in by_key:
                row.show(by_key[key])

    def action_move(self, step: int) -> None:
        rows = [row for row in self.rows.values() if row.display]
        current = next((at for at, row in enumerate(rows) if row.has_focus_within), 0)
        control = rows[(current + step) % len(rows)].control
        self.screen.set_focus(control, scroll_visible=False)
        control.scroll_visible(animate=False)
