"""A field for one number, which leaves every other key to the screen."""

from textual import events
from textual.widgets import Input

_CHARACTERS = frozenset("0123456789+-.,$")


class NumberInput(Input):
    def __init__(self) -> None:
        super().__init__(restrict=r"[-+$]?[0-9,]*\.?[0-9]*", max_length=10, compact=True)
        self.cursor_blink = False

    @property
    def number(self) -> float | None:
        try:
            return float(self.value.replace("$", "").replace(",", ""))
        except ValueError:
            return None

    def step(self, by: float) -> None:
        self.value = f"{(self.number or 0) + by:.10g}"
        self.cursor_position = len(self.value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character in _CHARACTERS

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character not in _CHARACTERS:
            event.prevent_default()
