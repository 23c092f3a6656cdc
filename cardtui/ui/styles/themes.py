"""The colours as Textual themes, and the choice of one for the options and the terminal."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from cardtui.ui.styles.colours import PALETTES, SIXTEEN, SIXTEEN_LIGHT, Colours

COLOURS = {**PALETTES, "sixteen": SIXTEEN, "sixteen-light": SIXTEEN_LIGHT}


def theme_name(wanted: str, *, no_colour: bool, sixteen: bool) -> str:
    """The nearest theme to the wanted one that the terminal can show."""
    if no_colour or wanted == "outline":
        return "outline"
    if sixteen:
        return "sixteen-light" if wanted == "light" else "sixteen"
    return wanted


def css_colour(colour: str) -> str:
    """A colour as Rich names it, in Textual's spelling."""
    return colour if colour.startswith("#") else f"ansi_{colour}"


def make_theme(name: str) -> Theme:
    css = Colours(**{role: css_colour(colour) for role, colour in vars(COLOURS[name]).items()})
    ansi = not css.page.startswith("#")
    # Without colour, reverse video and underlining do its work.
    outline = name == "outline"
    lit_style = "bold reverse" if outline else "bold"
    variables = {role.replace("_", "-"): colour for role, colour in vars(css).items()} | {
        "lit-style": lit_style,
        "selected-style": "reverse" if outline else "none",
        "hover-style": "underline" if outline else "none",
        "bold-hover-style": "bold underline" if outline else "bold",
        "faint-style": "dim" if outline else "none",
        "veil": "transparent" if ansi else f"{css.page} 70%",
        "text-muted": css.dim,
        "text-disabled": css.faint,
        "border": css.accent,
        "border-blurred": css.faint,
        "block-cursor-foreground": css.ink,
        "block-cursor-background": css.gold,
        "block-cursor-text-style": lit_style,
        "block-hover-background": css.raised,
        "scrollbar": css.faint,
        "scrollbar-hover": css.dim,
        "scrollbar-active": css.accent,
        "scrollbar-background": css.panel,
        "scrollbar-background-hover": css.panel,
        "scrollbar-background-active": css.panel,
        "scrollbar-corner-color": css.panel,
        "ansi-background": css.panel,
        "ansi-foreground": css.text,
    }
    return Theme(
        name,
        primary=css.accent,
        secondary=css.second_line,
        accent=css.accent,
        warning=css.gold,
        error=css.bad,
        success=css.good,
        foreground=css.text,
        background=css.page,
        surface=css.page,
        panel=css.panel,
        dark=not name.endswith("light"),
        ansi=ansi,
        variables=variables,
    )


class KeepBlack(LineFilter):
    """Many terminals draw bold text in the bright colour, which would turn black to grey."""

    _NOT_BOLD = Style(bold=False)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style + self._NOT_BOLD if style and _is_bold_black(style) else style)
            for text, style, _ in segments
        ]


def _is_bold_black(style: Style) -> bool:
    return bool(style.bold and style.color and style.color.number == 0)
