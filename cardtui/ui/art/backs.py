"""The backs of the cards. Badges unlock all but the first."""

from typing import NamedTuple

from textual.geometry import Region

from cardtui.ui.art.picture import Pen, Picture


class Back(NamedTuple):
    title: str
    weave: tuple[str, ...]
    """A tile of the pattern."""
    plain_weave: tuple[str, ...]
    """The same in ASCII."""
    ground: str = ""
    """Left empty, the colours are the theme's."""
    thread: str = ""


BACKS = {
    "classic": Back("Classic", ("▚▞", "▞▚"), ("/\\", "\\/")),
    "ocean": Back("Ocean", ("▄▀▀▄",), ("~",), "#123f8c", "#5fa0f0"),
    "forest": Back("Forest", ("♣ ", " ♣"), ("^ ", " ^"), "#12402a", "#6fcf8f"),
    "sunset": Back("Sunset", ("▄", "▃", "▂"), ("=", "-"), "#e2622b", "#ffc45e"),
    "royal": Back("Royal", ("♦ ", " ♦"), ("<>", "><"), "#46207a", "#f2c94c"),
    "starlight": Back("Starlight", ("* ·  ", "  * ·", " ·  *"), ("* .  ", "  * ."), "#10142e", "#dfe6ff"),
    "gold": Back("Gold", ("▚▞▞▚", "▞▚▚▞"), ("$",), "#1b1710", "#e0b53c"),
}
DEFAULT_BACK = "classic"


def paint_weave(picture: Picture, area: Region) -> str:
    """Fill the area with the pattern of the player's card back. Returns the colour of its ground."""
    look = picture.look
    back = BACKS.get(look.card_back, BACKS[DEFAULT_BACK])
    own_colours = back.ground and look.colours.back.startswith("#")
    pen = Pen(back.thread, back.ground) if own_colours else Pen(look.colours.back_line, look.colours.back)
    tile = back.weave if look.blocks else back.plain_weave
    for row, y in enumerate(area.line_range):
        picture.write(area.x, y, (tile[row % len(tile)] * area.width)[: area.width], pen)
    return pen.ground or look.colours.back
