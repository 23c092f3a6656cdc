"""A form's controls: Textual's own, made to hold text and to report only the user's edits."""

from dataclasses import dataclass
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Checkbox, Input, Select

LONGEST_ENTRY = 1_000


@dataclass
class Edited(Message):
    text: str


class Toggle(Checkbox):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "toggle_button")]

    def __init__(self, text: str) -> None:
        super().__init__(value=text == "yes", compact=True)

    def show(self, text: str) -> None:
        with self.prevent(Checkbox.Changed):
            self.value = text == "yes"

    def render(self) -> Content:
        # The stock mark is always drawn, and only its colour tells on from off.
        return Content.assemble("[", ("✓", "bold $good"), "] yes") if self.value else Content("[ ] no")

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        event.stop()
        self.post_message(Edited("yes" if event.value else "no"))


class Chooser(Select[str], inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "show_overlay"),
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
    ]

    def __init__(self, text: str, choices: tuple[str, ...]) -> None:
        super().__init__(_options(choices), value=text, allow_blank=False)
        self._choices = choices
        self._shown = text

    def offer(self, choices: tuple[str, ...]) -> None:
        if choices != self._choices:
            self._choices = choices
            with self.prevent(Select.Changed):
                self.set_options(_options(choices))

    def show(self, text: str) -> None:
        self._shown = text
        with self.prevent(Select.Changed):
            self.value = text

    def action_step(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(str(self.value)) + step) % len(self._choices)]

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        if event.value != self._shown:
            self._shown = str(event.value)
            self.post_message(Edited(self._shown))


def _options(choices: tuple[str, ...]) -> list[tuple[Content, str]]:
    return [(Content(choice), choice) for choice in choices]


class Entry(Input):
    """Enter or leaving the field submits what was typed, and Esc takes it back."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "revert")]

    def __init__(self, text: str) -> None:
        super().__init__(text, max_length=LONGEST_ENTRY)
        self.cursor_blink = False  # an idle page draws nothing
        self._shown = text

    def show(self, text: str) -> None:
        if not self.has_focus or self.value == self._shown:  # what is being typed stays
            self.value = text
        self._shown = text

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "revert" or self.value != self._shown

    def action_revert(self) -> None:
        self.value = self._shown
        self.select_all()

    def on_input_submitted(self) -> None:
        self._submit()
        self.select_all()

    def on_input_blurred(self) -> None:
        self._submit()

    def _submit(self) -> None:
        if self.value != self._shown:
            self._shown = self.value
            self.post_message(Edited(self.value))
