"""A widget that is only a colour behind others, made cheap to paint."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class _Blank(Strip):
    """Textual cuts each row of a widget at every edge of those on top of it. These pieces are ready made."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        style = self._segments[0].style
        return [_blank(end - start, style) for start, end in pairwise((0, *cuts))]


@lru_cache(1024)
def _blank(width: int, style: Style | None) -> Strip:
    return _Blank([Segment(" " * width, style)], width)


class Ground(Widget):
    def render_lines(self, crop: Region) -> list[Strip]:
        return [_blank(crop.width, self.visual_style.rich_style.background_style)] * crop.height
