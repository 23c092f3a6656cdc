"""The coach's side panel, on wide screens."""

from dataclasses import dataclass
from itertools import accumulate
from textwrap import wrap

from textual.app import ComposeResult
from textual.geometry import Size

from cardtui.engine.money import dollars, signed
from cardtui.engine.moves import Move
from cardtui.strategy.situations import situation_text
from cardtui.training.advice import Advice
from cardtui.ui.art.felt import EIGHTHS
from cardtui.ui.art.picture import Pen, Picture
from cardtui.ui.screens.table.commentary import COACH_OFF, THINKING, Commentary, price
from cardtui.ui.screens.table.recap import rounds_text
from cardtui.ui.sitting import Totals
from cardtui.ui.widgets.ground import Ground
from cardtui.ui.widgets.piece import Piece

PANEL_FROM = Size(120, 30)
_IDLE = {
    "off": COACH_OFF,
    "request": "Press T for the exact value of each move.",
    "review": "Each decision is priced here once you have made it. Press T for a tip first.",
    "always": "Each move's exact value appears here.",
}
_PARTS = {"edge": "House edge", "mistakes": "Your decisions", "luck": "Luck"}
_NAME_WIDTH, _CHANCE_WIDTH = 10, 14


class CoachPanel(Ground):
    def compose(self) -> ComposeResult:
        self._advice, self._sitting = Piece(id="advice"), Piece(id="sitting")
        yield self._advice
        yield self._sitting

    def show(self, commentary: Commentary, totals: Totals) -> None:
        self._advice.show(_advice_chart(commentary))
        self._sitting.show(SittingChart(totals))


def _advice_chart(commentary: Commentary) -> "AdviceChart":
    if commentary.wants_tip:
        advice, chosen = commentary.tip, None
    else:
        advice, chosen = (
            (commentary.judged.advice, commentary.judged.grade.move) if commentary.judged else (None, None)
        )
    if not advice:
        return AdviceChart(why=THINKING if commentary.wants_tip else _IDLE[commentary.mode])
    why = (commentary.judged and chosen and advice.reason(commentary.judged.grade)) or advice.tip(
        commentary.basis
    )[1]
    if advice.chart is not advice.best:
        why += f" The chart says {advice.chart}; {advice.cause} favours {advice.best}."
    return AdviceChart(
        why, situation_text(advice.situation), tuple(advice.values.items()), _chances(advice), chosen
    )


def _chances(advice: Advice) -> tuple[tuple[str, float], ...]:
    dealer = advice.chances_of.startswith("Dealer")
    finishes = (
        (f"Dealer {name.replace('blackjack', 'BJ')}" if dealer else name.capitalize(), chance)
        for name, chance in advice.chances.items()
    )
    return tuple(finishes) if advice.bust is None else (("A hit busts", advice.bust), *finishes)


def _heading(picture: Picture, y: int, name: str, note: str = "") -> None:
    colours = picture.look.colours
    picture.write(0, y, "─" * picture.width, Pen(colours.faint))
    picture.write(0, y, f"{name} ", Pen(colours.accent, style="bold"))
    if note:
        picture.write(picture.width - len(note) - 1, y, f" {note}", Pen(colours.dim))


def _row(picture: Picture, y: int, name: str, name_pen: Pen, figure: str, pen: Pen) -> None:
    room = picture.width - len(figure) - 1
    picture.write(0, y, name if len(name) <= room else f"{name[: room - 1].rstrip()}…", name_pen)
    picture.write(room + 1, y, figure, pen)


def _money_pen(picture: Picture, cents: float) -> Pen:
    colours = picture.look.colours
    return Pen(colours.good if round(cents) > 0 else colours.bad if round(cents) < 0 else colours.text)


def _bar(picture: Picture, cells: float) -> str:
    return ("#" if picture.look.ascii else "━") * round(cells)


@dataclass(frozen=True)
class AdviceChart:
    why: str
    situation: str = ""
    values: tuple[tuple[Move, float], ...] = ()
    chances: tuple[tuple[str, float], ...] = ()
    chosen: Move | None = None

    def paint(self, picture: Picture) -> None:
        colours = picture.look.colours
        _heading(picture, 0, "COACH", "last decision" if self.chosen else "now" if self.values else "")
        y = 1
        for line in wrap(self.situation[:1].upper() + self.situation[1:], picture.width):
            picture.write(0, y, line, Pen(colours.text, style="bold"))
            y += 1
        y = self._paint_values(picture, y + 1) + 1 if self.values else y + 1
        for line in wrap(self.why, picture.width):
            picture.write(0, y, line, Pen(colours.text if self.values else colours.dim))
            y += 1
        for row, (name, chance) in enumerate(self.chances, y + 1):
            _row(picture, row, name, Pen(colours.dim), f"{chance:.0%}", Pen(colours.text))
            bar = _bar(picture, chance * (picture.width - _CHANCE_WIDTH - len(" 100%")))
            picture.write(_CHANCE_WIDTH, row, bar, Pen(colours.second_line))

    def _paint_values(self, picture: Picture, top: int) -> int:
        colours, amounts = picture.look.colours, [cents for _, cents in self.values]
        room = max(0, picture.width - _NAME_WIDTH - 2 - max(len(price(cents)) for cents in amounts))
        low, high = min(0, *amounts), max(0, *amounts)
        scale = room / (high - low or 1)
        zero = _NAME_WIDTH + 1 + round(-low * scale)
        for y, (move, cents) in enumerate(self.values, top):
            pen = Pen(colours.accent, style="bold") if y == top else Pen(colours.text)
            _row(picture, y, move.capitalize() + ("◂" if move is self.chosen else ""), pen, price(cents), pen)
            bar = _bar(picture, abs(cents) * scale)
            picture.write(zero if cents > 0 else zero - len(bar), y, bar, _money_pen(picture, cents))
        return top + len(self.values)


@dataclass(frozen=True)
class SittingChart:
    totals: Totals

    def __hash__(self) -> int:
        return hash((self.totals.rounds, self.totals.net))  # quicker than going through every round

    def paint(self, picture: Picture) -> None:
        colours, sums = picture.look.colours, self.totals.graded
        dim = Pen(colours.dim)
        _heading(picture, 0, "SESSION", rounds_text(self.totals.rounds))
        right = f"{sums.decisions - sums.errors:,} of {sums.decisions:,}"
        _row(picture, 1, "Right decisions", dim, right, Pen(colours.text))
        for y, (part, name) in enumerate(_PARTS.items(), 2):
            cents = sums.parts[part]
            _row(picture, y, name, dim, signed(cents) if cents else dollars(0), _money_pen(picture, cents))
        self._paint_trend(picture, 5)
        if self.totals.recent and picture.height > 8:
            _heading(picture, 7, "LAST ROUNDS")
            for y, last in zip(range(8, picture.height), reversed(self.totals.recent), strict=False):
                _row(picture, y, last.headline, dim, signed(last.net), _money_pen(picture, last.net))

    def _paint_trend(self, picture: Picture, y: int) -> None:
        running = list(accumulate((last.net for last in self.totals.recent[1 - picture.width :]), initial=0))
        if len(running) > 4:
            levels = EIGHTHS[1:] if picture.look.block_glyphs and not picture.look.ascii else "_.-~^"
            low, spread = min(running), max(running) - min(running) or 1
            trend = "".join(levels[round((net - low) / spread * (len(levels) - 1))] for net in running)
            picture.write(0, y, trend, Pen(picture.look.colours.accent))
