"""What a plot shows, as plain values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardtui.ui.styles.look import Look

_SIZES = ((1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k"))


def short(number: float) -> str:
    """As in 500, 20k and 1.5M."""
    for size, suffix in _SIZES:
        if abs(number) >= size:
            return f"{number / size:.4g}{suffix}"
    return f"{round(number, 9):z.4g}"


def short_dollars(chips: float) -> str:
    return f"-${short(-chips)}" if round(chips, 9) < 0 else f"${short(chips)}"


def short_percent(share: float) -> str:
    return f"{round(100 * share, 9):z.6g}%"


@dataclass(frozen=True)
class Series:
    xs: Sequence[float]
    ys: Sequence[float]
    colour: str = "accent"
    """A field of Colours."""
    name: str = ""
    """Its entry in the legend, if it has one."""
    dotted: bool = False
    """Only where there is no colour to tell it from the others."""

    def colour_in(self, look: Look) -> str:
        colour: str = getattr(look.colours, self.colour)
        return colour


@dataclass(frozen=True)
class Line(Series):
    """It joins its points in order."""


@dataclass(frozen=True)
class Bars(Series):
    """From zero, each centred on its x."""

    width: float = 0.7


@dataclass(frozen=True)
class Graph:
    series: tuple[Line | Bars, ...]
    """The later are drawn over the earlier."""
    title: str = ""
    x_label: Callable[[float], str] = short
    y_label: Callable[[float], str] = short
    """Eight cells at most."""
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    """Left out, a range covers every series. Points outside one that is given are dropped."""
