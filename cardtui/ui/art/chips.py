"""Chips: one to pick from the rack, or a pile on a spot."""

from dataclasses import dataclass

from textual.color import BLACK, Color
from textual.geometry import Size

from cardtui.engine.money import CHIP, Cents, dollars, signed
from cardtui.ui.art.picture import Pen, Picture
from cardtui.ui.styles.look import Look

# Colour and stripe, as casinos have them; then the same among the sixteen named colours.
_COLOURS = {
    1: (("#ece8dc", "#1450be"), ("bright_white", "blue")),
    5: (("#d1202f", "#fff6ea"), ("red", "bright_white")),
    25: (("#35c06b", "#06240f"), ("bright_cyan", "black")),
    100: (("#2b2d35", "#f4f1e6"), ("bright_black", "bright_white")),
    500: (("#8a4fd6", "#fff6ea"), ("magenta", "bright_white")),
    1_000: (("#f2c94c", "#2a1d00"), ("bright_yellow", "black")),
    5_000: (("#f07f2e", "#2a1200"), ("yellow", "black")),
    25_000: (("#55b7f0", "#04202f"), ("cyan", "black")),
    100_000: (("#f08ac0", "#33061d"), ("bright_magenta", "black")),
}
DENOMINATIONS = tuple(_COLOURS)
_FACE = Size(7, 3)


def chips_in(cents: Cents) -> list[int]:
    """The fewest chips that make up the amount, the largest first. Change counts as one more."""
    chips, left = [], -(-cents // CHIP)
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        chips += [value] * count
    return chips


def chip_pen(look: Look, value: int) -> Pen:
    if look.outline:
        return Pen("default", "default", "bold")
    true_colour, named = _COLOURS[value]
    colour, stripe = true_colour if look.colours.paper.startswith("#") else named
    return Pen(stripe, colour, "bold")


@dataclass(frozen=True)
class RackChip:
    value: int
    pointed: bool = False

    def paint(self, picture: Picture) -> None:
        label = f"{self.value // 1000}K" if self.value >= 1000 else str(self.value)
        _paint_pile(picture, [self.value], label, pointed=self.pointed)


@dataclass(frozen=True)
class Pile:
    """Chips in one pile, with their whole worth written on top, so that no digit is ever hidden."""

    cents: Cents
    won: bool = False

    @property
    def label(self) -> str:
        return signed(self.cents) if self.won else dollars(self.cents)

    def size(self, room: Size) -> Size:
        """It grows by a row for every two chips, as far as there is room."""
        if room.height < _FACE.height:
            return Size(len(self.label) + 2, 1)
        rows = _FACE.height + len(chips_in(self.cents)) // 2
        return Size(max(len(self.label) + 2, _FACE.width), min(rows, room.height))

    def paint(self, picture: Picture) -> None:
        _paint_pile(picture, chips_in(self.cents), self.label)


def _paint_pile(picture: Picture, chips: list[int], label: str, *, pointed: bool = False) -> None:
    look, inner = picture.look, picture.width - 2
    face = chip_pen(look, chips[0])
    rim, stripe = Pen(face.ground or "", picture.ground), face._replace(style="")
    label_row = 1 if picture.height >= _FACE.height else 0
    if not look.blocks:
        picture.write(0, label_row, f"({'':{inner}})", face)
        if label_row:
            picture.write(0, 0, f" {'_' * inner} ", rim)
            for y, value in zip(range(2, picture.height), chips, strict=False):
                picture.write(0, y, f"({'=' * inner})", chip_pen(look, value))
    elif label_row:
        _paint_discs(picture, chips)
        picture.write(0, 1, f"▌{'':{inner}}▐", stripe)
    else:
        picture.write(0, 0, f"▐{'':{inner}}▌", rim)
        edge = (_shaded(face.ground or "", 1), _shaded(face.colour, 1))
        for x, half in enumerate(f"▝{'▀' * inner}▘"):
            picture.write(x, 1, half, Pen(edge[x % 2], picture.ground))
    picture.write(1, label_row, f"{label:^{inner}}", face._replace(style="bold reverse") if pointed else face)


def _paint_discs(picture: Picture, chips: list[int]) -> None:
    """Each chip lies half a row above the one beneath. A tall pile shows chips from all through it."""
    width, depth = picture.width, 2 * _FACE.height
    count = min(len(chips), 2 * picture.height - depth + 1)
    legend = {".": picture.ground}
    rows = [["."] * width for _ in range(2 * picture.height)]
    for layer in reversed(range(count)):
        pen = chip_pen(picture.look, chips[layer * len(chips) // count])
        body, stripe = chr(ord("a") + layer), chr(ord("A") + layer)
        legend |= {body: _shaded(pen.ground or "", layer), stripe: _shaded(pen.colour, layer)}
        marks = (1, width - 2) if layer % 2 else (width // 2,)
        for y in range(depth):
            rim = y in (0, depth - 1)
            for x in range(1, width - 1) if rim else range(width):
                rows[layer + y][x] = stripe if rim and x in marks else body
    picture.pixels(0, 0, tuple(map("".join, rows)), legend)


def _shaded(colour: str, layer: int) -> str:
    """Chips beneath the top one lie in its shadow, every other one more so."""
    if layer == 0 or not colour.startswith("#"):
        return colour
    return Color.parse(colour).blend(BLACK, 0.35 if layer % 2 else 0.12).hex
