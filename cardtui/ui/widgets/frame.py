"""The parts of every page: its header, its notice, and the cover for a window that is too small."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

SMALLEST = Size(80, 24)
WIDTHS = [(0, "-too-narrow"), (SMALLEST.width, "-narrow"), (110, "-wide")]
HEIGHTS = [(0, "-too-short"), (SMALLEST.height, "-short"), (34, "-tall")]
"""A screen has the class of the last width and the last height that the window reaches."""


def big_enough(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


def size_classes(size: Size) -> list[str]:
    return [
        next(name for least, name in reversed(breakpoints) if length >= least)
        for length, breakpoints in ((size.width, WIDTHS), (size.height, HEIGHTS))
    ]


class PageHeader(Widget):
    title: reactive[str | None] = reactive(None)
    sub_title: reactive[str | None] = reactive(None)
    status: reactive[Content | str] = reactive("", always_update=True)

    def render(self) -> Content:
        status = Content.from_text(self.status, markup=False)
        titles = Content.assemble(
            ((self.title or "").upper(), "bold $accent"), "  ", (self.sub_title or "", "$dim")
        )
        room = max(0, self.size.width - status.cell_length - 1)
        return Content.assemble(titles.truncate(room, ellipsis=True, pad=True), " ", status)


class Notice(Static):
    """It lies over the top of the page, so that nothing moves and no button is hidden."""

    def __init__(self, text: str) -> None:
        super().__init__(text, markup=False)
        self.display = bool(text)

    def show(self, text: str) -> None:
        self.update(text)
        self.display = bool(text)


class TooSmall(Widget):
    def render(self) -> Content:
        width, height = self.app.size
        return Content.assemble(
            (f"cardtui needs {SMALLEST.width}x{SMALLEST.height}.\n", "bold $accent"),
            f"This window is {width}x{height}. Enlarge it to carry on, or press Q to quit.",
        )
