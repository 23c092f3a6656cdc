"""What is drawn where the terminal has only ASCII, or gives symbols two cells."""

from pathlib import Path
from unicodedata import east_asian_width

import pytest
import textual
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

import cardtui.ui
from cardtui.ui.terminal.ascii import can_encode_art, stand_in
from cardtui.ui.terminal.emoji import steady_emoji
from cardtui.ui.terminal.wide import fitted
from cardtui.ui.terminal.widths import Widths

ALL_WIDE = Widths((1, 2, 2, 2))
STOCK = (
    "_border scrollbar renderables/bar widgets/_select widgets/_toggle_button widgets/_markdown widgets/_rule"
)


def drawn(*texts, widths=ALL_WIDE):
    """Each text is on a ground of its own."""
    row = Strip(Segment(text, Style(bgcolor=f"color({n})")) for n, text in enumerate(texts))
    return "".join(segment.text for segment in fitted(row, widths))


def test_every_glyph_of_the_screens_and_of_stock_widgets_has_a_stand_in():
    ours = [path for path in Path(cardtui.ui.__file__).parent.rglob("*") if path.suffix in (".py", ".md")]
    stock = [Path(textual.__file__).parent / f"{name}.py" for name in STOCK.split()]
    files = [path for path in ours if path.parent.name != "terminal"] + stock
    glyphs = {glyph for path in files for glyph in path.read_text(encoding="utf-8") if not glyph.isascii()}
    assert {glyph for glyph in glyphs if "?" in stand_in(glyph)} <= {"🖼"}  # for an image


def test_stand_ins_look_like_what_they_replace():
    assert "".join(map(stand_in, "┌─┬╮│█▸←▲★○ K♠ é 卓")) == "+-+.|#><^*o Ks e ??"


@given(st.characters())
def test_a_stand_in_is_ascii_of_the_same_width(glyph):
    assert stand_in(glyph).isascii()
    assert cell_len(stand_in(glyph)) == cell_len(glyph)


def test_only_unicode_encodings_hold_the_art():
    assert [can_encode_art(name) for name in ("utf-8", "latin-1", "euc-jp", "cp437")] == [True, *[False] * 3]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["│K♠   │"], "╎K♠  ╎"),
        (["│  ♠K│"], "╎ ♠K╎"),
        (["│♥│♣│"], "╎♥♣"),
        (["K♠ 9♥ wins    "], "K♠ 9♥ wins  "),
        (["Café Royal   ", "$10"], "Café Royal  $10"),
        (["Café", "  "], "Cafe  "),
        (["東京 ♦ █"], "東京 ♦  "),
    ],
)
def test_a_symbol_takes_a_blank_cell_near_it(texts, expected):
    assert drawn(*texts) == expected


def test_lines_stay_where_only_symbols_are_wide():
    assert drawn("│K♠ │▀", widths=Widths((1, 1, 1, 2))) == "│K♠│▀"


@given(st.lists(st.text("  K1♠♥♦─│╭┼█▀▐·…→★éЖ卓", max_size=9), max_size=5))
def test_a_row_keeps_its_width(texts):
    on_terminal = sum(2 if east_asian_width(glyph) in "AW" else 1 for glyph in drawn(*texts))
    assert on_terminal == cell_len("".join(texts))


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "👩‍💻", "1️⃣"])
def test_an_emoji_of_several_characters_becomes_its_first(emoji):
    steady = steady_emoji(f"{emoji}|")
    assert steady.replace(" ", "") == f"{emoji[0]}|"
    assert sum(map(cell_len, steady)) == cell_len(f"{emoji}|")
