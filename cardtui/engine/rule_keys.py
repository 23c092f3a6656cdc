"""The kinds of value that a rule key takes. Each reads what people write, and writes what TOML holds."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from math import inf

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import normalised

Plain = bool | int | float | str
LONGEST_VALUE = 2_000


class Kind(ABC):
    def __init__(self, meaning: str) -> None:
        self.meaning = meaning

    def read(self, raw: object) -> object:
        """The value that `raw` stands for, or BadInput saying what is valid."""
        try:
            text = str(self.write(raw))
        except ValueError:  # Python will not spell a number of thousands of digits
            text = None
        if text is None or len(text) > LONGEST_VALUE:
            raise BadInput(f"The value is longer than the limit of {LONGEST_VALUE:,} characters.")
        return self._read(normalised(text).strip())

    def write(self, value: object) -> Plain:
        return value if isinstance(value, Plain) else str(value)

    @abstractmethod
    def _read(self, text: str) -> object: ...


class Choice(Kind):
    def __init__(self, meaning: str, choices: Mapping[str, object], aliases: Mapping[str, str]) -> None:
        super().__init__(meaning)
        self.choices = choices
        self._aliases = aliases

    def write(self, value: object) -> Plain:
        if isinstance(value, Fraction):
            return f"{value.numerator}:{value.denominator}"
        return super().write(value)

    def _read(self, text: str) -> object:
        word = re.sub(r"\s*(:|/|\bto\b)\s*", ":", text)
        word = self._aliases.get(word, word)
        if word not in self.choices:
            valid = list(self.choices)
            hint = nearest(text, valid)
            listing = f" It takes {', '.join(valid)}." if hint.endswith("?") else ""
            raise BadInput(f"{quoted(text)} is not valid. {hint}{listing}")
        return self.choices[word]


class Flag(Choice):
    def __init__(self, meaning: str) -> None:
        aliases = dict.fromkeys(("yes", "on", "1"), "true") | dict.fromkeys(("no", "off", "0"), "false")
        super().__init__(meaning, {"true": True, "false": False}, aliases=aliases)


class Whole(Kind):
    def __init__(self, meaning: str, low: int, high: int, *, zero_is_off: bool = False) -> None:
        super().__init__(meaning)
        self.low, self.high, self.zero_is_off = low, high, zero_is_off

    def _read(self, text: str) -> int:
        valid = f"a whole number from {self.low:,} to {self.high:,}"
        if self.zero_is_off:
            valid += ", or 0 for off"
        match = re.fullmatch(r"\$?(-?[0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4})(?:\.0)?", text)
        if not match:
            raise BadInput(f"{quoted(text)} is not {valid}.")
        number = int(match[1].replace(",", ""))
        closest = min(max(number, self.low), self.high)
        if number != closest and not (self.zero_is_off and number == 0):
            raise BadInput(f"{number} is not {valid}. The nearest is {closest}.")
        return number


class Share(Kind):
    """A share, as 0.75, 75%, or the decks dealt out of the shoe: 6.5/8."""

    _NUMBER = r"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e-[0-9]+)?)"

    def _read(self, text: str) -> float:
        pattern = rf"{self._NUMBER} *(?:(%)|(?:decks? )?(?:/|of|out of) *{self._NUMBER}(?: decks?)?)?"
        if match := re.fullmatch(pattern, text.replace(",", ".")):
            part, whole = float(match[1]), 100 if match[2] else float(match[3] or 1)
            if part <= whole and 0 < whole < inf:
                return part / whole
        raise BadInput(f"{quoted(text)} is not a share from 0 to 1, such as 0.75, 75% or 6.5/8.")


class Pays(Kind):
    """A pay table from the best hand down, as "40-30-6-3-1". The empty one, "none", is not offered."""

    HIGHEST = 10_000

    def __init__(self, meaning: str, example: str, lengths: tuple[int, ...]) -> None:
        super().__init__(meaning)
        self.example, self.lengths = example, lengths

    def write(self, value: object) -> Plain:
        if isinstance(value, tuple | list):
            return "-".join(map(str, value)) or "none"
        return super().write(value)

    def _read(self, text: str) -> tuple[int, ...]:
        if text in ("none", "off", "false"):
            return ()
        words = re.split(r"\s*[-–/]\s*|,? +|,", text.removesuffix(":1"))
        if len(words) not in self.lengths or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
            count = " or ".join(map(str, self.lengths))
            raise BadInput(f"{quoted(text)} is not {count} whole numbers such as {self.example}, or none.")
        pays = tuple(map(int, words))
        if max(pays) > self.HIGHEST:
            raise BadInput(f"{max(pays)} is more than the highest pay, {self.HIGHEST}.")
        return pays
