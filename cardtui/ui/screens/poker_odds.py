"""A poker table's strategy, and each bet's pays, chances and edge."""

from collections.abc import Iterable, Mapping, Sequence

from textual.geometry import Region
from textual.widget import Widget

from cardtui.engine.moves import Spot
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.settle import ANTE_BONUS
from cardtui.engine.settlement import PayTable
from cardtui.odds import AnteOdds, BetOdds, WeakestPlay
from cardtui.training.prices import poker_prices
from cardtui.ui.canvas import Canvas
from cardtui.ui.commands import Command
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.painted import Painted

_COLUMN = 37


class PokerOddsScreen(Page):
    heading = "Odds"

    def __init__(self, name: str, rules: PokerRules) -> None:
        super().__init__()
        self.subheading, self._rules = name, rules
        self._prices: tuple[WeakestPlay, AnteOdds, dict[Spot, BetOdds]] | None = None

    def body(self) -> Iterable[Widget]:
        yield Painted(self._paint, ground="felt")

    def commands(self) -> Sequence[Command]:
        return (Command("c", "", self.app.back),)

    def on_mount(self) -> None:
        self.later(self._load, "odds")

    async def _load(self) -> None:
        self._prices = await self.app.background.run(poker_prices, self._rules)

    def _paint(self, canvas: Canvas) -> None:
        look, rules = canvas.look, self._rules
        if not self._prices:
            canvas.centre(canvas.height // 2, (self.notice or "Working out this table's odds…", look.print))
            return
        weakest, ante, sides = self._prices
        top, left = max(1, (canvas.height - 20) // 2), canvas.width // 2 - _COLUMN - 1
        right = left + _COLUMN + 3
        canvas.centre(top, (f" {weakest} ", look.lit))
        _heading(canvas, left, top + 2, "Ante and Play", ante.edge)
        rates = {
            "You win": ante.win,
            "You break even": ante.push,
            "You lose": ante.lose,
            "You fold": ante.fold,
        }
        for y, (name, rate) in enumerate(rates.items(), top + 3):
            canvas.put(left, y, name, look.print)
            canvas.right(left + _COLUMN - 1, y, (f"{rate:.1%}", look.chalk))
        canvas.put(
            left, top + 8, f"{ANTE_BONUS.upper()}, counted in that edge", look.felt_gold._replace(style="")
        )
        _lines(canvas, left, top + 9, rules.ante_bonus_table, ante.frequencies)
        text = (
            "The house edge is the share of a bet that it loses on average. "
            "The Ante's counts the Play bet's wins and losses too."
        )
        canvas.paragraph(Region(left, top + 14, _COLUMN - 1, 5), text, look.print)
        y = top + 2
        for spot, table in rules.side_bets.items():
            _heading(canvas, right, y, rules.spot_name(spot), sides[spot].edge)
            y = _lines(canvas, right, y + 1, table, sides[spot].frequencies) + 1


def _heading(canvas: Canvas, x: int, y: int, name: str, edge: float) -> None:
    canvas.put(x, y, name.upper(), canvas.look.felt_gold)
    canvas.right(x + _COLUMN - 1, y, (f"house edge {edge:.2%}", canvas.look.felt_gold))


def _lines(canvas: Canvas, x: int, y: int, table: PayTable, frequencies: Mapping[str, float]) -> int:
    look = canvas.look
    for row, line in enumerate(table, y):
        canvas.put(x, row, line.name, look.print)
        canvas.right(x + 21, row, (f"{line.pays}:1", look.chalk))
        odds = 1 / frequencies[line.name]
        canvas.right(x + _COLUMN - 1, row, (f"1 in {odds:,.{int(odds < 100)}f}", look.print))
    return y + len(table)
