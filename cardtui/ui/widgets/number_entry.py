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
    def touched(self) -> bool:
        return bool(self._digits)

    @property
    def text(self) -> str:
        return count_text(self.value) if self._digits else "-" if self._negative else "?"

    def buttons(self) -> list[Command]:
        steps = (("left", -5), ("down", -1), ("up", 1), ("right", 5))
        buttons = [Command(key, f"{step:+}", partial(self._step, step)) for key, step in steps]
        shown = Command("", f"{self.text:^5}", partial(self._step, 0), lit=True)  # a click on "?" enters 0
        return [*buttons[:2], shown, *buttons[2:]]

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
