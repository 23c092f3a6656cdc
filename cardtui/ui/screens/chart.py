"""A blackjack table's chart, with the hand in play lit."""

from collections.abc import Iterable, Sequence

from textual.geometry import Region
from textual.widget import Widget

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Move, Spot
from cardtui.strategy.chart import LETTERS, Cell, Chart, code_moves
from cardtui.training.prices import spot_edges, table_chart
from cardtui.ui.art.chart import draw_chart
from cardtui.ui.art.pay_table import draw_pay_table
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.look import Look, Pen
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.painted import Painted


class ChartScreen(Page):
    heading = "Chart"

    def __init__(self, name: str, rules: BlackjackRules, cell: Cell | None) -> None:
        super().__init__()
        self.subheading = f"{name}: your hand down the side, the dealer's card on top"
        if rules.charlie:
            self.subheading = f"{name}: by totals alone; hit more near a {rules.charlie}-card Charlie"
        self._rules, self._cell = rules, cell
        self._chart: Chart | None = None
        self._edges: dict[Spot, float] = {}
        self._side_bets = False

    def body(self) -> Iterable[Widget]:
        yield Painted(self._paint)

    def commands(self) -> Sequence[Command]:
        return (Command("c", "", self.app.back),)

    def hints(self) -> Sequence[Command]:
        label = "Chart" if self._side_bets else "What the side bets pay"
        return (Command("tab", label, self._turn),) if self._rules.side_bets else ()

    def status(self) -> Sequence[Span]:
        return ((f"edge {self._edges[Spot.MAIN]:.2%}", self.app.look.text.bold),) if self._edges else ()

    def on_mount(self) -> None:
        self.later(self._load, "chart")

    async def _load(self) -> None:
        self._chart = await self.app.background.run(table_chart, self._rules)
        self._edges = await self.app.background.run(spot_edges, self._rules)

    def _turn(self) -> None:
        self._side_bets = not self._side_bets

    def _paint(self, canvas: Canvas) -> None:
        look, chart = canvas.look, self._chart
        if self._side_bets:
            self._paint_side_bets(canvas)
        elif not chart:
            canvas.centre(canvas.height // 2, (self.notice or "Working out this table's chart…", look.dim))
        else:
            legend = draw_chart(
                canvas, lambda cell: (chart[cell], _pen(look, code_moves(chart[cell])[0])), self._cell
            )
            _draw_legend(canvas, legend, chart)

    def _paint_side_bets(self, canvas: Canvas) -> None:
        look = canvas.look
        canvas.fill(Region(0, 0, canvas.width, canvas.height), look.felt)
        bets, top = self._rules.side_bets, canvas.height // 2 - 5
        for number, (spot, table) in enumerate(bets.items()):
            area = Region((canvas.width - 32 * len(bets)) // 2 + 32 * number + 3, top, 26, 1)
            y = draw_pay_table(canvas, area, self._rules.spot_name(spot), table)
            if spot in self._edges:
                canvas.put(area.x + 1, y, f"House edge {self._edges[spot]:.2%}", look.chalk)


def _pen(look: Look, move: Move) -> Pen:
    if look.outline:
        return look.faint if move is Move.HIT else look.text.bold
    return Pen(look.palette.ink, look.move_colour(move))


def _draw_legend(canvas: Canvas, area: Region, chart: Chart) -> None:
    look, x, y = canvas.look, area.x + 1, area.y + (area.height > 4)
    used = {code[0] for code in chart.codes}
    for letter, move in LETTERS.items():
        if letter in used:
            if x + len(move) + 4 > area.right:
                x, y = area.x + 1, y + 1
            x = canvas.spans(x, y, (f" {letter} ", _pen(look, move)), (f" {move} ", look.text))
    if used & {"D", "R"}:
        canvas.paragraph(
            Region(area.x + 1, y + 1, area.width - 2, 2),
            "A small letter is the move to make if the first is not allowed.",
            look.dim,
        )
