"""Writes only what a partial repaint changes, with one move of the cursor for each run of cells."""

from rich.console import Console
from textual._compositor import ChopsUpdate, CompositorUpdate

Written = dict[int, dict[tuple[int, int], str]]
"""What the terminal is known to show: by row, then by the columns where a part starts and ends."""


class RunsUpdate(CompositorUpdate):
    """Textual sends every part that a widget has moved over, and moves the cursor to each."""

    def __init__(self, update: ChopsUpdate, written: Written) -> None:
        self._update, self._written = update, written

    def render_segments(self, console: Console) -> str:
        return "".join(self._render_span(console, *span) for span in self._update.spans)

    def _render_span(self, console: Console, y: int, left: int, right: int) -> str:
        before, now = self._written.get(y, {}), {}
        sequences, cursor = [], None
        for (start, strip), end in zip(self._update.chops[y].items(), self._update.chop_ends[y], strict=True):
            shown = before.get((start, end), "")
            if (
                strip is not None
                and left < end
                and start < right
                and (text := strip.render(console)) != shown
            ):
                if start != cursor:
                    sequences.append(f"\x1b[{y + 1};{start + 1}H")
                sequences.append(shown := text)
                # A terminal may give wide text another width, which must not push what follows.
                cursor = end if strip.cell_count == end - start else None
            now[start, end] = shown
        self._written[y] = now
        return "".join(sequences)
