import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtui.engine.errors import BadInput
from cardtui.strategy.chart import CODES, Cell, Chart
from cardtui.strategy.chart_csv import format_chart, parse_chart

TOTAL_CODES = ("H", "S", "Dh", "Ds", "Rh", "Rs")
CHART = Chart.build(
    lambda cell: (
        CODES[(cell.row + cell.up) % 8] if cell.section == "pair" else TOTAL_CODES[cell.row * cell.up % 6]
    )
)
TEXT = format_chart(CHART)
LINES = TEXT.splitlines()


def each_line(change):
    return "\n".join(map(change, LINES))


def test_the_file_has_a_row_for_each_hand():
    assert LINES[0] == "hand,2,3,4,5,6,7,8,9,10,A"
    assert LINES[1] == "hard 4,Dh,H,Rh,Dh,H,Rh,Dh,H,Rh,Rh"
    assert (len(LINES), LINES[-1][:7]) == (39, "pair A,")


SAVED_AS = {
    "unchanged": TEXT,
    "windows": TEXT.replace("\n", "\r\n"),
    "old mac": TEXT.replace("\n", "\r"),
    "semicolons": "sep=;\n" + TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "quoted": each_line(lambda line: '"' + line.replace(",", '", "') + '"'),
    "capitals": TEXT.upper(),
    "slashes": TEXT.replace("Dh", "D/H"),
    "title and notes": f"My chart,,\n\n{TEXT},,,\nChecked in May,,\n",
    "margins": each_line(lambda line: f",{line},,"),
    "rows sorted": "\n".join([LINES[0], *sorted(LINES[1:])]),
    "columns reversed": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "other headings": TEXT.replace("2,3", "2.0,3.0").replace("10,A\n", "T,Ace\n"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_it_reads_back_as_a_spreadsheet_saves_it(form):
    assert parse_chart(SAVED_AS[form]) == CHART


def test_an_edit_lands_in_its_cell():
    assert parse_chart(TEXT.replace("hard 4,Dh,H", "hard 4,Dh,S"))[Cell("hard", 4, 3)] == "S"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hard 4,Dh", "hard 4,Z", "Line 2, hard 4 against a 2: 'Z' is not a code"),
        ("hard 4,Dh", "hard 4,P", "Line 2, hard 4 against a 2: 'P' is not a code for this row"),
        ("hard 4,Dh", "hard 4,", "Line 2, hard 4 against a 2: the cell is empty"),
        (LINES[1], LINES[1][:-3], "Line 2: the row 'hard 4' has 9 codes"),
        ("hard 5", "hard 4", "Line 3: hard 4 is on line 2 too"),
        ("hard 5", "hrad 5", "Line 3: 'hrad 5' is not a hand"),
        (LINES[-1], "", "no row for pair A"),
        ("9,10,A", "9,9,A", "Line 1: the header needs one column for 9, not 2"),
        (LINES[0], "", "no header line"),
        ("hard 5", '"' + "x" * 200_000, "Line 3 is longer than the limit"),
        ("hard 5", '"' + ("x" * 4000 + "\n") * 40, "is not CSV"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_place(old, new, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        parse_chart(TEXT.replace(old, new))


@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.text(max_size=8))
def test_damage_gives_a_chart_or_a_message(at, cut, junk):
    with contextlib.suppress(BadInput):
        assert set(parse_chart(TEXT[:at] + junk + TEXT[at + cut :]).codes) <= set(CODES)
