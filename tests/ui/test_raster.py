from hypothesis import given
from hypothesis import strategies as st

from cardtui.ui.look import Pen
from cardtui.ui.raster import flatten

GROUND = Pen("white", "green")
pens = st.builds(
    Pen, *[st.sampled_from(["red", "green"])] * 2, st.sampled_from(["", "bold", "reverse", "underline"])
)
strokes = st.lists(st.tuples(st.integers(-2, 9), st.text("a  ", max_size=6), pens), max_size=6)


def seen(drawn):
    """Cell by cell. A plain blank shows only its background."""
    cells = {x: (glyph, pen) for start, text, pen in drawn for x, glyph in enumerate(text, start)}
    row = (cells.get(x, (" ", GROUND)) for x in range(8))
    return [pen.bg if glyph == " " and pen.style in ("", "bold") else (glyph, pen) for glyph, pen in row]


@given(strokes)
def test_a_flattened_row_looks_the_same(drawn):
    flat = flatten(8, GROUND, drawn)
    assert seen(flat) == seen(drawn)
    assert sum(len(text) for _, text, _ in flat) == 8


def test_pips_and_the_paper_between_them_are_one_stroke():
    paper, ink = Pen("black", "white"), Pen("red", "white", "bold")
    assert flatten(5, paper, [(1, "♥", ink), (3, "♥", ink)]) == [(0, " ♥ ♥ ", ink)]
