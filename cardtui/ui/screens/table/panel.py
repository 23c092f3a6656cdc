"""The coach's side panel, on wide screens."""

from itertools import accumulate

from textual.geometry import Region, Size

from cardtui.engine.money import dollars, signed
from cardtui.engine.moves import Move
from cardtui.training.advice import Advice
from cardtui.ui.art.bars import draw_bar, draw_signed_bar, sparkline
from cardtui.ui.canvas import Canvas, clip
from cardtui.ui.look import Pen
from cardtui.ui.screens.table.console import THINKING, Talk, price
from cardtui.ui.sitting import Totals

PANEL_FROM = Size(120, 30)
COACH_OFF = "The coach is off. O opens the options."
_LEFT = 2
_LAST_ROUNDS = 8


_IDLE = {
    "": "",
    "off": COACH_OFF,
    "request": "Press T for the exact value of each move.",
    "review": "Each decision is priced here once you have made it. Press T for a tip first.",
    "always": "Each move's exact value appears here.",
}


def draw_panel(canvas: Canvas, talk: Talk, totals: Totals) -> None:
    look, width = canvas.look, canvas.width - 2 * _LEFT
    advice = talk.tip if talk.wants_tip else talk.reviewed
    chosen = talk.grade.move if talk.grade and not talk.wants_tip else None
    if look.palette.panel == look.palette.page:
        canvas.fill(Region(0, 0, 1, canvas.height), look.faint, "│")
    _heading(canvas, 1, "COACH", "" if not advice else "last decision" if chosen else "now")
    if advice:
        end = _draw_advice(canvas, advice, chosen)
    else:
        end = canvas.paragraph(
            Region(_LEFT, 3, width, 6), THINKING if talk.wants_tip else _IDLE[talk.mode], look.dim
        )
    # The totals keep one place, so that they do not jump as advice comes and goes.
    top = max(min(24, canvas.height - 7), canvas.height // 2)
    if top > end:
        _draw_sitting(canvas, top, totals)


def _heading(canvas: Canvas, y: int, name: str, note: str = "") -> None:
    look = canvas.look
    canvas.put(_LEFT, y, "─" * (canvas.width - 2 * _LEFT), look.faint)
    canvas.put(_LEFT, y, name + " ", look.accent)
    canvas.right(canvas.width - _LEFT, y, (f" {note}" * bool(note), look.dim))


def _draw_advice(canvas: Canvas, advice: Advice, chosen: Move | None) -> int:
    look, right, width = canvas.look, canvas.width - _LEFT, canvas.width - 2 * _LEFT
    canvas.put(_LEFT, 2, clip(advice.situation[0].upper() + advice.situation[1:], width), look.text.bold)
    y, reach = 4, (min(0, *advice.values.values()), max(0, *advice.values.values()))
    bar = width - 12 - max(len(price(value)) for value in advice.values.values())
    for move, value in advice.values.items():
        pen = look.accent if move is advice.best else look.text
        canvas.put(_LEFT - 1, y, "▸" * (move is chosen), look.text)
        canvas.put(_LEFT, y, move.capitalize(), pen)
        draw_signed_bar(canvas, Region(_LEFT + 10, y, bar, 1), value, reach, look.money(value))
        canvas.right(right, y, (price(value), pen))
        y += 1
    note = f" The chart says {advice.chart}; {advice.cause} favours {advice.best}."
    why = advice.why + note * (advice.chart is not advice.best)
    y = canvas.paragraph(Region(_LEFT, y + 1, width, 5), why, look.text) + 1
    chances = [] if advice.bust is None else [("A hit busts", advice.bust, look.bad)]
    chances += [
        (
            f"Dealer {name}" if advice.chances_of.startswith("Dealer") else name.capitalize(),
            chance,
            Pen(look.palette.second_line),
        )
        for name, chance in advice.chances.items()
    ]
    for name, chance, pen in chances:
        canvas.put(_LEFT, y, name.replace("blackjack", "BJ"), look.dim)
        draw_bar(canvas, Region(_LEFT + 14, y, width - 19, 1), chance, pen)
        canvas.right(right, y, (f"{chance:.0%}", look.text))
        y += 1
    return y


def _draw_sitting(canvas: Canvas, top: int, totals: Totals) -> None:
    look, right, width = canvas.look, canvas.width - _LEFT, canvas.width - 2 * _LEFT
    sums = totals.graded
    _heading(canvas, top, "SESSION", f"{sums.rounds:,} round{'s' * (sums.rounds != 1)}")
    rows = [("Right decisions", f"{sums.decisions - sums.errors:,} of {sums.decisions:,}", look.text)]
    for name, cents in zip(("House edge", "Your decisions", "Luck"), sums.parts.values(), strict=True):
        rows.append((name, signed(cents) if cents else dollars(0), look.money(cents)))
    for y, (name, figure, pen) in enumerate(rows, top + 1):
        canvas.put(_LEFT, y, name, look.dim)
        canvas.right(right, y, (figure, pen))
    nets = [settlement.net for settlement in totals.recent][-width + 1 :]
    if len(nets) > 3:
        canvas.put(_LEFT, top + 5, sparkline(list(accumulate(nets, initial=0)), look), look.accent)
    if nets and top + 8 < canvas.height:
        _heading(canvas, top + 7, "LAST ROUNDS")
        for y, settlement in zip(
            range(top + 8, min(top + 8 + _LAST_ROUNDS, canvas.height)), reversed(totals.recent), strict=False
        ):
            start = canvas.right(right, y, (signed(settlement.net), look.money(settlement.net)))
            canvas.put(_LEFT, y, clip(settlement.headline, start - _LEFT - 1), look.dim)
