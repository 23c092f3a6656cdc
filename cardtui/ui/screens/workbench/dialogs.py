"""The workbench's questions."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from cardtui.simulator.request import read_path
from cardtui.ui.page import Dialog
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.controls import LONGEST_ENTRY


class BenchQuestion(Dialog[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "dismiss(True)"), Binding("n", "dismiss")]

    def __init__(self, title: str, question: str) -> None:
        super().__init__()
        self.title, self._question = title, question

    def compose_body(self) -> ComposeResult:
        yield Static(self._question, markup=False)
        yield ButtonRow(
            ActionButton("Yes", "screen.dismiss(True)", key="y", variant="primary"),
            ActionButton("No", "screen.dismiss", key="n"),
        )


class BenchFileDialog(Dialog[Path]):
    def __init__(self, title: str, explanation: str, suggestion: str = "") -> None:
        super().__init__()
        self.title, self._explanation, self._suggestion = title, explanation, suggestion

    def compose_body(self) -> ComposeResult:
        yield Static(f"{self._explanation} A bare name is in {Path().absolute()}.", markup=False)
        name = Input(self._suggestion, placeholder="The file's name", max_length=LONGEST_ENTRY)
        name.cursor_blink = False
        yield name
        yield ButtonRow(
            ActionButton("OK", "screen.accept", key="enter", variant="primary"),
            ActionButton("Cancel", "screen.dismiss", key="escape"),
        )

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        if name := self.query_one(Input).value.strip().strip("\"'"):
            self.dismiss(read_path(name))
