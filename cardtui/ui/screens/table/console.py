"""The lines of text under the felt."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from cardtui.engine.money import CHIP, dollars, signed
from cardtui.engine.moves import Move
from cardtui.engine.review import Grade
from cardtui.training.advice import Advice
from cardtui.training.verdict import THIS_SHOE, verdict
from cardtui.ui.canvas import Canvas, Span, wrap

THINKING = "The coach is working it out…"


class Talk(NamedTuple):
    message: str = ""
    notice: str = ""
    """Why the last key did nothing."""
    aside: str = ""
    """Said last, unless there is a notice: why the next round cannot be dealt, say."""
    mode: str = ""
    wants_tip: bool = False
    tip: Advice | None = None
    reviewed: Advice | None = None
    grade: Grade | None = None
    mistakes: int = 0
    """Among the decisions that `grade` stands for."""


def draw_console(canvas: Canvas, talk: Talk, *, tips: bool) -> None:
    """`tips` is False where a side panel shows them."""
    look, grade, tip = canvas.look, talk.grade, talk.tip
    last = talk.notice or talk.aside
    room, y = canvas.height - len(wrap(last, canvas.width - 2)), 0
    if tip and tips and room >= 2:
        draw_values(canvas, 0, tip.values, tip.chart)
        if grade and grade.mistake and talk.mode == "always":
            draw_verdict(canvas, rows(canvas, 1, 1), grade)
        else:
            _draw_chances(canvas, 1, tip)
        canvas.paragraph(rows(canvas, 2), last or tip.why, look.accent if last else look.text)
        return
    if room > 0:
        message = talk.message + f" {THINKING}" * (tips and talk.wants_tip and not tip)
        y = canvas.paragraph(rows(canvas, 0, min(room, 2)), message, look.text.bold)
    if grade and talk.reviewed:
        others = talk.mistakes - 1
        more = f" The log has {others} more mistake{'s' * (others > 1)}." * (others > 0)
        text = verdict(grade, talk.reviewed.cause) + more
        y = draw_marked(canvas, rows(canvas, y, room - y), text, right=not grade.mistake)
    canvas.paragraph(rows(canvas, y), last, look.accent)


def rows(canvas: Canvas, y: int, most: int = 3) -> Region:
    return Region(1, y, canvas.width - 2, min(most, canvas.height - y))


def draw_verdict(canvas: Canvas, area: Region, grade: Grade, cause: str = THIS_SHOE) -> int:
    return draw_marked(canvas, area, verdict(grade, cause), right=not grade.mistake)


def draw_marked(canvas: Canvas, area: Region, text: str, *, right: bool) -> int:
    """Text after a tick or a cross. Returns the row after it."""
    look = canvas.look
    if area.height > 0:
        canvas.put(area.x, area.y, "✓" if right else "✗", (look.good if right else look.bad).bold)
    return canvas.paragraph(area.shrink((0, 0, 0, 2)), text, look.dim if right else look.bad)


def price(cents: float) -> str:
    """A move's value, always to the cent, so that values line up."""
    return signed(cents) + ".00" * ("." not in dollars(cents))


def draw_values(canvas: Canvas, y: int, values: Mapping[Move, float], chart: Move) -> None:
    """Each move's value, the best first. The chart's move is marked if it is another."""
    look = canvas.look
    for cents in (values, {move: round(value / CHIP) * CHIP for move, value in values.items()}):
        show = price if cents is values else signed
        best, *others = (
            f"{move.capitalize()} {show(value)}" + " (chart)" * (place > 0 and move is chart)
            for place, (move, value) in enumerate(cents.items())
        )
        if (spare := canvas.width - 3 - sum(map(len, (best, *others)))) >= len(others):
            break
    gap = " " * max(1, min(3, spare // len(values)))
    lead = "Best: " * (spare >= 3 * len(others) + 7)
    canvas.spans(1, y, (f" {lead}{best} ", look.lit), *((gap + text, look.text) for text in others))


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
