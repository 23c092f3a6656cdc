"""Scrolling text with headings, keys and cards in it."""

import re
from functools import lru_cache

from cardtui.engine.notation import parse_cards
from cardtui.ui.art.cards import draw_tile
from cardtui.ui.canvas import Canvas, wrap
from cardtui.ui.widgets.scroller import Pane

_WIDTH = 92
_TERM = 17


class Reader(Pane):
    """A line is a "# Heading", a "term | meaning" row or a paragraph. A term in {braces} is cards."""

    text = ""

    def paint(self, canvas: Canvas) -> None:
        look, width = canvas.look, min(canvas.width - 5, _WIDTH)
        left, lines = (canvas.width - width) // 2, _lines(self.text, width)
        for y, (term, text) in enumerate(self.in_view(canvas, lines, canvas.height)):
            if term is None:
                canvas.put(
                    left, y, text.removeprefix("# "), look.accent if text.startswith("# ") else look.text
                )
                continue
            canvas.put(left + _TERM, y, text, look.text)
            if not term.startswith("{"):
                canvas.put(left + 1, y, term, look.text.bold)
                continue
            x = left + 1
            for card in parse_cards(term.strip("{}"), decks=2):
                x = draw_tile(canvas, x, y, card) + 1


@lru_cache(8)
def _lines(text: str, width: int) -> list[tuple[str | None, str]]:
    lines: list[tuple[str | None, str]] = [(None, "")]
    for line in re.sub(r"\n +", " ", text).splitlines():  # an indented line continues the one before
        term, bar, meaning = line.partition(" | ")
        if bar:
            lines += [(None, "")] * (
                term.startswith("{") and lines[-1] != (None, "")
            )  # or the cards would merge
            lines += [(term * (not at), part) for at, part in enumerate(wrap(meaning, width - _TERM))]
        else:
            lines += [(None, part) for part in wrap(line, width) or [""]]
    return [*lines, (None, "")]
