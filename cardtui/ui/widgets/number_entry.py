"""A signed whole number, typed or stepped."""

from functools import partial

from cardtui.strategy.hilo import count_text
from cardtui.ui.commands import Command

_MOST_DIGITS = 2


class NumberEntry:
    def __init__(self) -> None:
        self._negative, self._digits, self._stepped = False, "", False

    @property
    def value(self) -> int:
        return int(self._digits or 0) * (-1 if self._negative else 1)

    @property
    def text(self) -> str:
        return "-" if self._negative and not self._digits else count_text(self.value)

    def buttons(self) -> list[Command]:
        steps = (("left", -5), ("down", -1), ("up", 1), ("right", 5))
        buttons = [Command(key, f"{step:+}", partial(self._step, step)) for key, step in steps]
        return [*buttons[:2], Command("", f"{self.text:^5}", lambda: None, lit=True), *buttons[2:]]

    def commands(self) -> list[Command]:
        return [
            *self.buttons(),
            *(Command(digit, "", partial(self._type, digit)) for digit in "0123456789-+"),
            Command("backspace", "", self._clear),
        ]

    def _clear(self) -> None:
        self._negative, self._digits, self._stepped = False, "", False

    def _step(self, step: int) -> None:
        value = max(-99, min(self.value + step, 99))
        self._negative, self._digits, self._stepped = value < 0, str(abs(value)), True

    def _type(self, key: str) -> None:
        if key in "-+":
            self._negative = key == "-"
            return
        if self._stepped:
            self._clear()
        self._digits = (self._digits + key)[-_MOST_DIGITS:]
