"""The colours of each theme. The felts are picked to keep their hue when reduced to 256 colours."""

from dataclasses import dataclass, fields, replace


@dataclass(frozen=True)
class Colours:
    """Each is written as Rich reads it, and is also a TCSS variable: `felt_gold` is `$felt-gold`."""

    felt: str = "#0d5a2c"
    shade: str = "#09431f"
    """Darker felt: hollows and shadows."""
    print: str = "#8fc79b"
    """Lettering printed on the felt."""
    chalk: str = "#f4f1e6"
    felt_gold: str = "#f2c94c"
    felt_good: str = "#a6f5a9"
    felt_bad: str = "#ffab9e"
    rail: str = "#77461f"
    page: str = "#121614"
    panel: str = "#1d2421"
    raised: str = "#303a35"
    hover: str = "#46544d"
    text: str = "#e9e7df"
    dim: str = "#97a29b"
    faint: str = "#5c6660"
    accent: str = "#f2c94c"
    good: str = "#6fdc8c"
    bad: str = "#ff7b72"
    gold: str = "#f2c94c"
    second_line: str = "#8ec5ff"
    paper: str = "#faf7ee"
    dull_paper: str = "#b9bdb0"
    edge: str = "#8d8f86"
    """Between fanned cards."""
    ink: str = "#141414"
    red: str = "#c1121f"
    blue: str = "#1450be"
    green: str = "#0a6e32"
    back: str = "#8e1b2a"
    back_line: str = "#c8505c"
    skin: str = "#f3cfa6"
    hair: str = "#8a5a2b"
    sky: str = "#8ec5ff"
    violet: str = "#c9a7f5"
    mint: str = "#8fe0a4"
    coral: str = "#ff9c8a"


PALETTES = {
    "emerald": Colours(),
    "midnight": Colours(
        felt="#12346b", shade="#0c2450", print="#93b2e6", page="#11141b", panel="#1b202b", raised="#2e3646",
        hover="#444f66", dim="#98a1b3", faint="#5b6373",
    ),
    "burgundy": Colours(
        felt="#601422", shade="#470d18", print="#dd9ea4", page="#171213", panel="#241c1e", raised="#3b2f32",
        hover="#564549", dim="#ab9b9e", faint="#6b5c5f", back="#173f8a", back_line="#5b84d6",
        rail="#3d2412",
    ),
    "light": Colours(
        felt="#9ccfa9", shade="#84bb93", print="#27593a", chalk="#10241a", felt_gold="#5c3a00",
        felt_good="#07501f", felt_bad="#96101a", rail="#b98a5a", page="#fbfaf5", panel="#ecebe2",
        raised="#d6d5c9", text="#1b1f1c", dim="#59615b", faint="#989d96", accent="#8a5a00", good="#0a6e32",
        bad="#c1121f", paper="#ffffff", dull_paper="#d9dfd5", second_line="#1450be", hover="#c2c1b3",
    ),
    "outline": Colours(**{field.name: "default" for field in fields(Colours)}),
}  # fmt: skip

SIXTEEN = Colours(
    felt="green", shade="green", print="black", chalk="black", felt_gold="black",
    felt_good="black", felt_bad="black", rail="yellow", page="black", panel="black",
    raised="blue", text="bright_white", dim="white", faint="bright_black", accent="bright_yellow",
    good="bright_green", bad="bright_red", gold="bright_yellow", second_line="bright_cyan",
    paper="bright_white", dull_paper="white", edge="bright_black", ink="black", red="red", blue="blue",
    green="green", back="red", back_line="bright_white", skin="white", hair="yellow", sky="cyan",
    violet="bright_magenta", mint="green", coral="yellow", hover="bright_black",
)  # fmt: skip
"""For terminals with only the sixteen named colours, where only black reads well on the green."""

SIXTEEN_LIGHT = replace(
    SIXTEEN,
    page="bright_white", panel="bright_white", raised="white", text="black", dim="black", accent="blue",
    good="green", bad="red", second_line="magenta", hover="bright_cyan",
)  # fmt: skip
