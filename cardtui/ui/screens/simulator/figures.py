"""The widgets that show a run's figures."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from rich.text import Text
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import DataTable, Static

from cardtui.simulator.report import Section, rate_name
from cardtui.ui.screens.simulator.views import Tile
from cardtui.ui.styles.look import Look, look_of

_RATES = {
    "win": ("$good", "#"),
    "push": ("$dim", "="),
    "loss": ("$bad", "-"),
    "fold": ("$second-line", "."),
    "sat_out": ("$second-line", "."),
}
"""The colour of each, and its glyph where there is no colour."""
_CELL_PADDING = 2


def legible(look: Look, text: str) -> str:
    """The nearest ASCII to a lone ± would be a plus."""
    return text.replace(" ± ", "+/-").replace("±", "+/-") if look.ascii else text


class Figure(Static):
    """A number, with its name above and a remark below."""

    def show(self, tile: Tile) -> None:
        remark = legible(look_of(self), tile.remark)
        self.update(
            Content.assemble(tile.name, (f"\n{tile.figure}\n", f"bold ${tile.colour}"), remark), layout=False
        )


class Rates(Widget):
    """One bar, shared between the ways that a round ends."""

    rates: reactive[Mapping[str, float]] = reactive(dict)

    def render(self) -> Content:
        blocks, bar, legend = look_of(self).blocks, [], []
        ends = [round(self.size.width * share) for share in accumulate(self.rates.values(), initial=0.0)]
        for (name, share), (start, end) in zip(self.rates.items(), pairwise(ends), strict=True):
            colour, glyph = _RATES[name]
            bar.append((("▄" if blocks else glyph) * (end - start), colour))
            legend.append(
                Content.assemble((f"{'●' if blocks else glyph} {rate_name(name)} ", colour), f"{share:.2%}")
            )
        return Content.assemble(*bar, "\n", Content("   ").join(legend))


class Figures(DataTable[Text], can_focus=False):
    """One section of the report."""

    def __init__(self) -> None:
        super().__init__(show_cursor=False)

    def show(self, section: Section, room: int, lit: str = "", bars: Sequence[float] = ()) -> None:
        """`bars`, or else the first column, take up what the figures leave of `room`."""
        look = look_of(self)
        to_right = [header.startswith(">") for header in section.headers]

        def cells(texts: Sequence[str], style: str = "") -> list[Text]:
            return [
                Text(legible(look, text), style, justify="right" if right else "left")
                for text, right in zip(texts, to_right, strict=True)
            ]

        headers = cells([header.lstrip(">") for header in section.headers])
        headers[0].stylize(look.colours.accent)
        rows = [cells(row, f"bold {look.colours.accent}" if row[0] == lit else "") for row in section.rows]
        if bars:
            half = max((room - section_width(section, look) - _CELL_PADDING - 1) // 2, 1)
            headers.append(Text(f"{'house'[:half]:>{half}}│you"))
            for row, bar in zip(rows, bars, strict=True):
                row.append(_bar(bar, half, look))
        scrolled = self.scroll_y
        self.clear(columns=True)
        widths = [max(cell.cell_len for cell in column) for column in zip(headers, *rows, strict=True)]
        widths[0] += max(room - sum(widths) - _CELL_PADDING * len(widths), 0)
        for header, width in zip(headers, widths, strict=True):
            self.add_column(header, width=width)
        # An automatic size would be read while the table is still empty.
        self.styles.width = "1fr" if bars else room
        self.styles.height = len(rows) + self.header_height
        self.add_rows(rows)
        self.scroll_to(y=scrolled, animate=False)


def section_width(section: Section, look: Look) -> int:
    columns = zip((header.lstrip(">") for header in section.headers), *section.rows, strict=True)
    return sum(max(len(legible(look, text)) for text in column) + _CELL_PADDING for column in columns)


def _bar(share: float, half: int, look: Look) -> Text:
    blocks, colours = "▆" * round(abs(share) * half), look.colours
    house, player = ("", blocks) if share > 0 else (blocks, "")
    return Text.assemble(
        (house.rjust(half), colours.bad), ("│", colours.faint), (player.ljust(half), colours.good)
    )
