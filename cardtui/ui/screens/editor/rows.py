"""The editor's form, and its two rows that other forms lack."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Button

from cardtui.engine.perks import PerkList
from cardtui.engine.rule_keys import Kind
from cardtui.ui.screens.editor.fields import common_values
from cardtui.ui.widgets.controls import Edited, Entry
from cardtui.ui.widgets.form import Field, Form, FormRow

_LONGEST_COLUMN = 15


class NumberEntry(Entry):
    """Left and Right step through common values, except during typing. Letters are left to the page."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left", "step(-1)"), Binding("right", "step(1)")]

    def __init__(self, text: str, common: tuple[str, ...]) -> None:
        super().__init__(text)
        self._common = common

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return super().check_consume_key(key, character) and not _is_command(character)

    def on_key(self, event: events.Key) -> None:
        if _is_command(event.character):
            event.prevent_default()

    def show(self, text: str) -> None:
        super().show(text)
        if self.has_focus and self.value == text:
            self.select_all()

    def action_step(self, step: int) -> None:
        if self.value != self._shown:
            self.cursor_position += step
        else:
            self.step(step)

    def step(self, step: int) -> None:
        self.value = self._shown = _neighbour(self._shown, self._common, step)
        self.post_message(Edited(self.value))


def _is_command(character: str | None) -> bool:
    return character is not None and (character.isalpha() or character == "?")


def _neighbour(text: str, common: tuple[str, ...], step: int) -> str:
    """From a number that was typed, it is the next common one in that direction."""
    if text in common:
        return common[(common.index(text) + step) % len(common)]
    ahead = (each for each in common[::step] if (_size(each) - _size(text)) * step > 0)
    return next(ahead, common[::step][0])


def _size(text: str) -> float:
    number = re.match(r"[0-9]+\.?[0-9]*", text)
    return float(number[0]) if number else 0


class RuleRow(FormRow):
    """It draws its own label, as thirty more widgets would make the page slow to open."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"rule-row--label", "rule-row--arrows"}

    def compose(self) -> ComposeResult:
        yield self.control

    def render(self) -> Content:
        width = self.control.styles.margin.left
        label = Content(f" {self.field.label}").truncate(width, ellipsis=True, pad=True)
        return label.stylize(self.get_visual_style("rule-row--label"))


class NumberRow(RuleRow):
    _ARROWS = "◂ ▸ "

    def __init__(self, field: Field, common: tuple[str, ...]) -> None:
        super().__init__(field)
        self.control = self._entry = NumberEntry(field.value, common).add_class("form--control")

    def render(self) -> Content:
        arrows = Content(self._ARROWS).stylize(self.get_visual_style("rule-row--arrows"))
        return super().render().truncate(self.size.width - len(self._ARROWS), pad=True) + arrows

    @on(events.Click)
    def step_by_arrow(self, event: events.Click) -> None:
        across = event.screen_x - (self.region.right - len(self._ARROWS))
        if across >= 0:
            self._entry.step(-1 if across < len(self._ARROWS) / 2 else 1)


class PerkButton(Button):
    def __init__(self, text: str) -> None:
        super().__init__(compact=True, classes="form--control")
        self.active_effect_duration = 0
        self.show(text)

    def show(self, text: str) -> None:
        self.label = Content(f"{text} …")


class PerkRow(RuleRow):
    @dataclass
    class Opened(Message):
        key: str

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.control = PerkButton(field.value)  # type: ignore[assignment]

    def on_button_pressed(self) -> None:
        self.post_message(self.Opened(self.field.key))


class RuleForm(Form):
    """In two columns, if there are too many fields for one."""

    def __init__(self, fields: Iterable[Field], kinds: Mapping[str, Kind]) -> None:
        super().__init__(())
        self.rows = {field.key: _row(field, kinds.get(field.key)) for field in fields}
        self.set_class(len(self.rows) > _LONGEST_COLUMN, "-two-columns")

    def compose(self) -> ComposeResult:
        rows = list(self.rows.values())
        first_column = (len(rows) + 1) // 2 if self.has_class("-two-columns") else len(rows)
        for column in filter(None, (rows[:first_column], rows[first_column:])):
            yield VerticalGroup(*column)

    def show(self, fields: Iterable[Field]) -> None:
        for field in fields:
            if field != self.rows[field.key].field:
                self.rows[field.key].show(field)

    def show_again(self, key: str) -> None:
        self.rows[key].show(self.rows[key].field)

    def unsubmitted(self) -> list[Form.Changed]:
        """What has been typed, and not yet entered."""
        return [
            Form.Changed(key, row.control.value)
            for key, row in self.rows.items()
            if isinstance(row.control, Entry) and row.control.value != row.field.value
        ]


def _row(field: Field, kind: Kind | None) -> FormRow:
    if isinstance(kind, PerkList):
        return PerkRow(field)
    common = common_values(field.key, kind)
    return NumberRow(field, common) if common else RuleRow(field)
