"""A chart as text: written as CSV, and read in the forms that people keep."""

import csv
import io

from cardtui.engine.blackjack.tally import value_label
from cardtui.strategy.chart import UP_CARDS, Cell, Chart
from cardtui.strategy.chart_csv.assemble import Reading, assemble
from cardtui.strategy.chart_csv.labels import HANDS
from cardtui.strategy.chart_csv.layouts import read_entries

__all__ = ["Reading", "format_chart", "interpret_chart", "parse_chart"]


def format_chart(chart: Chart) -> str:
    # Labels are words, because a spreadsheet takes "8,8" for a number and "8-8" for a date.
    rows = ([hand, *(chart[Cell(*hand, up)] for up in UP_CARDS)] for hand in HANDS)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([("hand", *map(value_label, UP_CARDS)), *rows])
    return text.getvalue()


def interpret_chart(text: str, *, das: bool = True) -> Reading:
    """The chart, and what had to be assumed to read it.

    `das` settles the cells that split only where a split hand may double.
    """
    entries, assumptions = read_entries(text)
    return assemble(entries, assumptions, das=das)


def parse_chart(text: str, *, das: bool = True) -> Chart:
    return interpret_chart(text, das=das).chart
