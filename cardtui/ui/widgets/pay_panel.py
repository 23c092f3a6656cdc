"""A bet's results in a titled box."""

from collections.abc import Iterable, Mapping

from textual.content import Content
from textual.widgets import Static

from cardtui.engine.settlement import PayTable

_NAME_AND_PAYS_WIDTH, _WIDTH = 20, 34
_SHOWS_TENTHS_BELOW = 100


def edge_text(edge: float) -> str:
    return f"house edge {edge:.2%}" if edge >= 0 else f"your edge {-edge:.2%}"


class PayPanel(Static):
    """Each row is a result, what it pays, and its chance."""

    DEFAULT_CSS = """
    PayPanel {
        width: 38; height: auto; padding: 0 1; color: $print; border: round $print; text-wrap: nowrap;
        border-title-color: $felt-gold; border-title-style: bold; border-subtitle-color: $chalk;
    }
    """

    def __init__(self, title: str, footnote: str, rows: Iterable[tuple[str, str, str]]) -> None:
        super().__init__(Content("\n").join(_line(*row) for row in rows))
        self.border_title, self.border_subtitle = Content(title.upper()), Content(footnote)


def pay_rows(table: PayTable, frequencies: Mapping[str, float]) -> list[tuple[str, str, str]]:
    return [(line.name, f"{line.pays}:1", _one_in(frequencies[line.name])) for line in table]


def _line(name: str, pays: str, chance: str) -> Content:
    left = Content.assemble(name, (f" {pays}".rjust(_NAME_AND_PAYS_WIDTH - len(name)), "bold $chalk"))
    return left + f" {chance}".rjust(_WIDTH - len(left))


def _one_in(chance: float) -> str:
    if not chance:
        return "never"
    return f"1 in {1 / chance:.1f}" if 1 / chance < _SHOWS_TENTHS_BELOW else f"1 in {1 / chance:,.0f}"
