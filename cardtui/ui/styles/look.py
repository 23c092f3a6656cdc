"""All that art needs to know of the theme, the options and the terminal."""

from dataclasses import dataclass, field

from textual.dom import DOMNode

from cardtui.ui.styles.colours import Colours


@dataclass(frozen=True)
class Look:
    colours: Colours = field(default_factory=Colours)
    four_colour: bool = False
    ascii: bool = False
    outline: bool = False
    """There is no colour: NO_COLOR is set, or the theme is outline."""
    card_back: str = "classic"
    block_glyphs: bool = True
    """The terminal draws block characters one cell wide."""

    @property
    def blocks(self) -> bool:
        """Whether pictures can be made of coloured half blocks."""
        return self.block_glyphs and not (self.outline or self.ascii)


def look_of(node: DOMNode) -> Look:
    """The app's look, unless the node or one around it has a `look` of its own."""
    for holder in (*node.ancestors_with_self, node.app):
        if isinstance(look := getattr(holder, "look", None), Look):
            return look
    return Look()
