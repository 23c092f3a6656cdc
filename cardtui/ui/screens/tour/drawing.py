"""The art of the Tour's and the daily shoe's pages."""

from dataclasses import dataclass

from cardtui.ui.art.lettering import SHORT, TALL
from cardtui.ui.art.picture import Pen, Picture

PAINTS = {
    "w": "paper", "k": "ink", "e": "edge", "r": "red", "y": "gold", "g": "green", "b": "blue",
    "s": "sky", "m": "mint", "v": "violet", "c": "coral", "h": "hair", "n": "skin",
}  # fmt: skip
_HALVES = {(True, True): "#", (True, False): '"', (False, True): ".", (False, False): " "}
"""Without block characters: a cell's stand-in, by whether its upper and its lower pixel are painted."""


@dataclass(frozen=True)
class Drawing:
    """Pixels, centred and as many times enlarged as fits. A dot is the ground."""

    rows: tuple[str, ...]
    ground: str = ""
    """A landscape's sky, for a theme with more than sixteen colours. Its floor runs from edge to edge."""

    def paint(self, picture: Picture) -> None:
        colours = picture.look.colours
        ground = picture.ground
        if self.ground and not picture.look.outline:
            ground = self.ground if colours.page.startswith("#") else colours.page
            picture.fill(picture.area, Pen(colours.paper, ground))
        scale = max(1, min(picture.width // len(self.rows[0]), 2 * picture.height // len(self.rows)))
        rows = self._widened(-(-picture.width // scale)) if self.ground else self.rows
        rows = tuple("".join(pixel * scale for pixel in row) for row in rows for _ in range(scale))
        paints = {letter: getattr(colours, role) for letter, role in PAINTS.items()} | {".": ground}
        left, top = (picture.width - len(rows[0])) // 2, (picture.height - len(rows) // 2) // 2
        if self.ground:
            top = picture.height - len(rows) // 2
        if picture.look.blocks:
            picture.pixels(left, top, rows, paints)
            return
        for y, (uppers, lowers) in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
            for x, (upper, lower) in enumerate(zip(uppers, lowers, strict=True), left):
                pen = Pen(paints[lower if upper == "." else upper])
                picture.write(x, y, _HALVES[upper != ".", lower != "."], pen)

    def _widened(self, width: int) -> tuple[str, ...]:
        *above, floor = self.rows
        return (*(row.center(width, ".") for row in above), (floor * width)[: max(width, len(floor))])


@dataclass(frozen=True)
class Headline:
    """Words in the largest letters that fit."""

    text: str
    role: str = "accent"

    def paint(self, picture: Picture) -> None:
        pen = Pen(getattr(picture.look.colours, self.role))
        for shape in (font.render(self.text) for font in (TALL, SHORT) if picture.look.blocks):
            if len(shape) <= picture.height and len(shape[0]) <= picture.width:
                picture.stamp((picture.width - len(shape[0])) // 2, 0, shape, pen)
                return
        picture.centre(picture.height // 2, " ".join(self.text.upper()), pen._replace(style="bold"))
