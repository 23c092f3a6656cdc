"""A window onto the finished rounds, newest first."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from textual.geometry import Region

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.engine.table import Table
from cardtui.storage.database import Database
from cardtui.storage.history import EVERYTHING, SavedRound, count_rounds, rounds_before
from cardtui.ui.canvas import Canvas, Span, clip
from cardtui.ui.commands import Command
from cardtui.ui.widgets.scroller import Scroller

WIDTH = 130


class RoundList(Scroller):
    """Rounds are numbered from 1 without gaps, so any window of them is one short query."""

    def __init__(self, database: Database, open_round: Callable[[], object]) -> None:
        super().__init__()
        self._database, self._open = database, open_round
        self._length = count_rounds(database)
        self._window: dict[int, SavedRound] = {}
        self._fetch()

    @property
    def length(self) -> int:
        return self._length

    @property
    def chosen(self) -> SavedRound | None:
        return self._window.get(self._length - self.cursor)

    def select(self, index: int) -> None:
        super().select(index)
        self._fetch()

    def _fetch(self) -> None:
        reach = max(self.window, 80)
        page = rounds_before(
            self._database, EVERYTHING, self._length - self.cursor + reach + 1, 2 * reach + 1
        )
        self._window = {saved.id: saved for saved in page}

    def paint_headings(self, canvas: Canvas) -> None:
        if self._length:
            headings = ("Round", "When", "Table", "How it ended", "Bet", "Result", "")
            self._draw_row(canvas, 0, [(heading, canvas.look.accent) for heading in headings])

    def paint(self, canvas: Canvas) -> None:
        look = canvas.look
        if not self._length:
            canvas.centre(
                canvas.height // 2, ("No rounds yet. Each one that you finish is kept here.", look.dim)
            )
        for y, index in self.rows(canvas, 1):
            if not (saved := self._window.get(self._length - index)):
                continue
            row, chosen = _row(canvas, y), index == self.cursor
            if chosen:
                canvas.fill(row, look.selected)
            canvas.zone(
                row, Command("", f"row {index}", self._open if chosen else partial(self.select, index))
            )
            net, review = saved.settlement.net, saved.review
            mark = "" if not (review and review.grades) else "✗" if review.errors else "✓"
            columns = [
                (f"{saved.id:,}", look.text.bold),
                (
                    datetime.fromtimestamp(saved.at).strftime(
                        "%Y-%m-%d %H:%M" if row.width > 100 else "%d %b"
                    ),
                    look.dim,
                ),
                (_table_text(saved.table, short=row.width <= 100), look.dim),
                (saved.settlement.headline, look.text),
                (dollars(saved.record.bets.total * CHIP), look.dim),
                (signed(net), look.money(net)),
                (mark, look.bad if mark == "✗" else look.good),
            ]
            self._draw_row(canvas, y, columns)

    def _draw_row(self, canvas: Canvas, y: int, columns: Sequence[Span]) -> None:
        number, when, table, headline, bet, net, mark = columns
        row = _row(canvas, y)
        x = row.x + 1 + max(5, len(f"{self._length:,}"))
        canvas.right(x, y, number)
        canvas.put(x + 2, y, *when)
        x, room = (x + 20, 26) if row.width > 100 else (x + 10, 13)
        canvas.put(x, y, clip(table[0], room), table[1])
        canvas.put(x + room + 1, y, clip(headline[0], row.right - x - room - 18), headline[1])
        canvas.right(row.right - 11, y, bet)
        canvas.right(row.right - 3, y, net)
        canvas.put(row.right - 2, y, *mark)


def _table_text(table: Table, *, short: bool) -> str:
    return table.name if short and table.game == "blackjack" else f"{table.game} {table.name}"


def _row(canvas: Canvas, y: int) -> Region:
    width = min(canvas.width - 1, WIDTH)
    return Region((canvas.width - width) // 2, y, width, 1)
