"""Reads stakes as people type them, on the command line or in the screen's form."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.notation import normalised
from cardtui.simulator.plan import parse_number
from cardtui.strategy.counting import parse_count, parse_ramp
from cardtui.workbench.stakes import Stakes

_DECIMAL = r"[0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}"


def parse_spread(text: str) -> float:
    """Read 12, 1-12, 1:12 or "1 to 12"."""
    if match := re.fullmatch(rf"(?:1 ?(?:-|–|:|to) ?)?({_DECIMAL})", normalised(text).strip()):
        return float(match[1])
    raise BadInput(f"The spread: {quoted(text)} is not a spread such as 12 or 1-12.")


def _decimal(text: str, what: str) -> float:
    if re.fullmatch(_DECIMAL, normalised(text).strip()):
        return float(normalised(text))
    raise BadInput(f"{what}: {quoted(text)} is not a number such as 20 or 0.5.")


def _risk(text: str) -> float:
    """Read 5%, 5 or 0.05. Without its sign, a number below 1 is a share."""
    number = _decimal(normalised(text).strip().removesuffix("%"), "The risk")
    return number / 100 if "%" in normalised(text) or number >= 1 else number


_READERS: dict[str, Callable[[str], Any]] = {
    "bankroll": partial(parse_number, what="The bankroll"),
    "spread": parse_spread,
    "ramp": parse_ramp,
    "bet": partial(parse_number, what="The lowest bet"),
    "sit_out_below": parse_count,
    "kelly": partial(_decimal, what="The Kelly fraction"),
    "chip": partial(parse_number, what="The chip"),
    "rounds_per_hour": partial(_decimal, what="Rounds an hour"),
    "hours": partial(_decimal, what="A trip's hours"),
    "risk": _risk,
}


def read_stakes(typed: Mapping[str, str | None]) -> Stakes:
    """By the names of `Stakes`. None keeps the default."""
    return Stakes(**{name: _READERS[name](text) for name, text in typed.items() if text is not None})
