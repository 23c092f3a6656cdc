"""The lines of text under the felt."""

from textual.geometry import Region

from cardtui.engine.money import dollars, signed
from cardtui.engine.review import Grade
from cardtui.training.advice import Advice
from cardtui.training.verdict import verdict
from cardtui.ui.canvas import Canvas, Span


def text_area(canvas: Canvas, y: int, rows: int = 3) -> Region:
    return Region(1, y, canvas.width - 2, min(rows, canvas.height - y))


def draw_verdict(canvas: Canvas, area: Region, grade: Grade) -> int:
    look = canvas.look
    mark, pen = ("✗", look.bad) if grade.mistake else ("✓", look.good)
    if area.height > 0:
        canvas.put(area.x, area.y, mark, pen.bold)
    return canvas.paragraph(area.shrink((0, 0, 0, 2)), verdict(grade), pen if grade.mistake else look.dim)


def price(cents: float) -> str:
    """A move's value, always to the cent, so that values line up."""
    return signed(cents) + ".00" * ("." not in dollars(cents))


def draw_values(canvas: Canvas, y: int, advice: Advice) -> None:
    look = canvas.look
    best, *others = (f"{move.capitalize()} {price(value)}" for move, value in advice.values.items())
    roomy = sum(map(len, others)) + 3 * len(others) + len(best) + 10 <= canvas.width
    canvas.spans(
        1,
        y,
        (f" {'Best: ' * roomy}{best} ", look.lit),
        *((" " * (1 + 2 * roomy) + text, look.text) for text in others),
    )


def draw_chances(canvas: Canvas, y: int, advice: Advice) -> None:
    look = canvas.look
    spans: list[Span] = (
        [] if advice.bust is None else [("Hit busts ", look.dim), (f"{advice.bust:.0%}  ", look.text)]
    )
    spans.append(("Dealer" if advice.bust is not None else advice.chances_of, look.dim))
    for name, chance in advice.chances.items():
        spans += [(f" {name.replace('blackjack', 'BJ')}:", look.dim), (f"{chance:.0%}", look.text)]
    canvas.spans(1, y, *spans)


def chart_note(advice: Advice) -> str:
    """Said where the best move for this shoe is not the chart's."""
    return (
        ""
        if advice.chart is advice.best
        else f"The chart says {advice.chart}; this shoe favours {advice.best}."
    )
