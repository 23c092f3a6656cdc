"""One page of the finished rounds, newest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widgets import DataTable

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.storage.history import SavedRound
from cardtui.strategy.counting import count_text
from cardtui.ui.styles.look import look_of

_WIDE = 100
_RIGHT_ALIGNED = ("Round", "Count", "Bet", "Result")
_STRETCHED = "How it ended"
_TABLE_WIDTH, _WIDE_TABLE_WIDTH = 11, 24
_WHEEL_ROWS = 3


class RoundTable(DataTable[Text], can_focus=False):
    """A DataTable keeps every row that it is given, so this one is given only those that fit."""

    @dataclass
    class Scrolled(Message):
        rows: int

    class Resized(Message):
        pass

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self.rounds: Sequence[SavedRound] = ()

    @property
    def capacity(self) -> int:
        return max(1, self.size.height - self.header_height)

    def show(self, rounds: Sequence[SavedRound]) -> None:
        self.rounds = rounds
        self.clear(columns=True)
        rows = [self._cells(saved) for saved in rounds]
        widths = self._widths(rows)
        for heading, width in widths.items():
            self.add_column(_fitted(Text(heading), heading, width), width=width)
        for saved, row in zip(rounds, rows, strict=True):
            cells = (_fitted(row[heading], heading, width) for heading, width in widths.items())
            self.add_row(*cells, key=str(saved.id))

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Scrolled(_WHEEL_ROWS))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Scrolled(-_WHEEL_ROWS))

    def _widths(self, rows: list[dict[str, Text]]) -> dict[str, int]:
        """A column that is empty on this page is left out."""
        headings = [heading for heading in (rows[0] if rows else ()) if any(row[heading] for row in rows)]
        widths = {
            heading: max(len(heading), *(row[heading].cell_len for row in rows)) for heading in headings
        }
        if widths:
            widths["Table"] = _WIDE_TABLE_WIDTH if self.size.width >= _WIDE else _TABLE_WIDTH
            spare = self.size.width - sum(width + 2 * self.cell_padding for width in widths.values())
            widths[_STRETCHED] = max(1, widths[_STRETCHED] + spare)
        return widths

    def _cells(self, saved: SavedRound) -> dict[str, Text]:
        colours, wide = look_of(self).colours, self.size.width >= _WIDE
        table, wagers, net = saved.table, saved.record.wagers, saved.settlement.net
        count = saved.counted_at
        return {
            "Round": Text(f"{saved.id:,}", f"bold {colours.text}"),
            "When": Text(
                datetime.fromtimestamp(saved.at).strftime("%Y-%m-%d %H:%M" if wide else "%d %b"), colours.dim
            ),
            "Table": Text(f"{table.game} {table.name}" if wide else table.name, colours.dim),
            _STRETCHED: Text(saved.settlement.headline, colours.text),
            "Count": Text("" if count is None else count_text(count), colours.second_line),
            "Bet": Text(dollars(wagers.total * CHIP) if wagers.boxes else "none", colours.dim),
            "Result": Text(
                signed(net), colours.good if net > 0 else colours.bad if net < 0 else colours.text
            ),
            "": self._mark(saved),
        }

    def _mark(self, saved: SavedRound) -> Text:
        colours, review = look_of(self).colours, saved.review
        if not review:
            return Text("?", colours.dim)
        if saved.faulted:
            return Text("✗", f"bold {colours.bad}")
        return Text("✓" if review.grades or review.bet else " ", colours.good)


def _fitted(text: Text, heading: str, width: int) -> Text:
    fitted = text.copy()
    fitted.truncate(width, overflow="ellipsis")
    fitted.justify = "right" if heading in _RIGHT_ALIGNED else "left"
    return fitted
