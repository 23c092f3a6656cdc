"""A Strip that is cheap to keep by the thousand."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from rich.segment import Segment
from textual.cache import FIFOCache
from textual.strip import Strip


class LightStrip(Strip):
    """Textual's own makes seven caches at once, and refers to itself.

    With a few decks of cards kept, that paused the garbage collector, and a key, for a fifth of a second.
    """

    __slots__ = ("_cuts", "_parts")

    def __init__(self, segments: Iterable[Segment], cell_length: int) -> None:
        self._segments, self._cell_length = list(segments), cell_length
        self._render_cache = self._link_ids = self._cell_count = None
        self._cuts: list[int] = []
        self._parts: list[Strip] = []

    def __getattr__(self, name: str) -> Any:
        if not name.endswith("_cache"):
            raise AttributeError(name)
        setattr(self, name, cache := FIFOCache[Any, Any](4))
        return cache

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = [cut for cut in cuts if cut <= self.cell_length]
        if cuts == [self.cell_length]:
            return [self]
        if cuts != self._cuts:
            parts = zip(Segment.divide(self._segments, cuts), pairwise((0, *cuts)), strict=False)
            self._cuts, self._parts = cuts, [LightStrip(part, end - start) for part, (start, end) in parts]
        return self._parts
