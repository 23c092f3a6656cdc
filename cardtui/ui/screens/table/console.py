"""The lines of text under the felt."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from cardtui.engine.money import dollars, signed
from cardtui.engine.moves import Move
from cardtui.engine.review import Grade
from cardtui.training.advice import Advice
from cardtui.training.verdict import verdict
from cardtui.ui.canvas import Canvas, Span

THINKING = "The coach is working it out…"


class Talk(NamedTuple):
    message: str = ""
    notice: str = ""
    """Why the last key did nothing. It takes the message's place."""
    refusal: str = ""
    """Why the next round cannot be dealt."""
    mode: str = ""
    wants_tip: bool = False
    tip: Advice | None = None
    reviewed: Advice | None = None
    grade: Grade | None = None


def draw_console(canvas: Canvas, talk: Talk, *, tips: bool) -> None:
    """`tips` is False where a side panel shows them."""
    look, grade, tip = canvas.look, talk.grade, talk.tip
    if tip and tips and not talk.notice:
        draw_values(canvas, 0, tip.values)
        if grade and grade.mistake and talk.mode == "always":
            draw_verdict(canvas, rows(canvas, 1, 1), grade)
        else:
            _draw_chances(canvas, 1, tip)
        canvas.paragraph(rows(canvas, 2), chart_note(tip) or tip.why, look.text)
        return
    if talk.notice:
        y = canvas.paragraph(rows(canvas, 0), talk.notice, look.accent)
    else:
        message = talk.message + f" {THINKING}" * (tips and talk.wants_tip)
        y = canvas.paragraph(rows(canvas, 0, 2), message, look.text.bold)
    refusal = "" if talk.notice else talk.refusal
    if grade:
        y = draw_verdict(canvas, rows(canvas, y, 3 - y - bool(refusal)), grade)
    canvas.paragraph(rows(canvas, y), refusal, look.accent)


def rows(canvas: Canvas, y: int, most: int = 3) -> Region:
    return Region(1, y, canvas.width - 2, min(most, canvas.height - y))


def draw_verdict(canvas: Canvas, area: Region, grade: Grade) -> int:
    return draw_marked(canvas, area, verdict(grade), right=not grade.mistake)


def draw_marked(canvas: Canvas, area: Region, text: str, *, right: bool) -> int:
    """Text after a tick or a cross. Returns the row after it."""
    look = canvas.look
    if area.height > 0:
        canvas.put(area.x, area.y, "✓" if right else "✗", (look.good if right else look.bad).bold)
    return canvas.paragraph(area.shrink((0, 0, 0, 2)), text, look.dim if right else look.bad)


def price(cents: float) -> str:
    """A move's value, always to the cent, so that values line up."""
    return signed(cents) + ".00" * ("." not in dollars(cents))


def draw_values(canvas: Canvas, y: int, values: Mapping[Move, float]) -> None:
    """Each move's value, the best first."""
    look = canvas.look
    best, *others = (f"{move.capitalize()} {price(value)}" for move, value in values.items())
    spare = canvas.width - 3 - sum(map(len, (best, *others)))
    gap = " " * max(1, min(3, spare // len(values)))
    lead = "Best: " * (spare >= 3 * len(others) + 7)
    canvas.spans(1, y, (f" {lead}{best} ", look.lit), *((gap + text, look.text) for text in others))


def chart_note(advice: Advice) -> str:
    """Said where the best move for this shoe is not the chart's."""
    return (
        ""
        if advice.chart is advice.best
        else f"The chart says {advice.chart}; this shoe favours {advice.best}."
    )


def _draw_chances(canvas: Canvas, y: int, advice: Advice) -> None:
    look = canvas.look
    spans: list[Span] = []
    if advice.bust is not None:
        spans += [("A hit busts ", look.dim), (f"{advice.bust:.0%}  ", look.text)]
    spans.append((advice.chances_of, look.dim))
    for name, chance in advice.chances.items():
        # Totals are set tight, as all seven must fit on one line.
        label = f" {name.replace('blackjack', 'BJ')}:" if "bust" in advice.chances else f"   {name} "
        spans += [(label, look.dim), (f"{chance:.0%}", look.text)]
    canvas.spans(1, y, *spans)
