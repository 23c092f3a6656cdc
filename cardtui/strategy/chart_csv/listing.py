"""A chart laid out as a list, with one cell a line: "hard,16,10,R"."""

import re
from typing import NamedTuple

from cardtui.engine.errors import BadInput, quoted
from cardtui.strategy.chart import Cell
from cardtui.strategy.chart_csv.codes import code_of
from cardtui.strategy.chart_csv.entries import Entry, not_a_hand
from cardtui.strategy.chart_csv.labels import SURRENDER_TABLE, hands_named, title_of, up_cards
from cardtui.strategy.chart_csv.lines import Line, holds_codes

_UP = r"dealer|\bup|showing"
_MOVE = r"move|action|decision|\bplay\b|strategy|code|advice|best"
_HAND = r"hand|player|total|sum|value|pair|cards?\b|type|group|kind|category|section|table"
_FLAGS = {"soft": r"(?:is |has )?(?:soft|usable ace|ace)", "pair": r"(?:is |can )?(?:pair|split)"}
_TRUE = ("1", "true", "yes", "y", "t")
_ABSENT = ("", "na", "n/a", "none", "null", "nan", "-", "0", "false", "no")


class Columns(NamedTuple):
    hand: list[int]
    up: int
    move: int
    flags: dict[int, str]
    """The columns that say yes or no to a section."""

    @classmethod
    def named(cls, line: Line) -> "Columns | None":
        """From a header such as "type,total,dealer,move"."""
        names = [cell.replace("_", " ") if len(cell) <= 30 else "" for cell in line.cells]

        def matching(pattern: str) -> list[int]:
            return [at for at, name in enumerate(names) if re.search(pattern, name)]

        ups, moves = matching(_UP), matching(_MOVE)
        flags = {at: section for section, name in _FLAGS.items() for at in matching(f"^{name}$")}
        hand = [at for at in matching(_HAND) if at not in (*ups, *moves, *flags)]
        return cls(hand, ups[0], moves[0], flags) if hand and ups and moves and ups[0] != moves[0] else None

    @classmethod
    def usual(cls, line: Line) -> "Columns | None":
        """From a first row that is a hand, an up card and a move."""
        if len(line.cells) not in (3, 4):
            return None
        *hand, up, move = range(len(line.cells))
        fits = (
            hands_named(line.cells[up - 1], "soft") and up_cards(line.cells[up]) and code_of(line.cells[move])
        )
        return cls(hand, up, move, {}) if fits else None


def read_listing(lines: list[Line], columns: Columns) -> tuple[list[Entry], list[Line]]:
    """The entries, and the lines that are notes."""
    entries, notes = [], []
    for line in lines:
        if code_of(line.cell(columns.move)) or up_cards(line.cell(columns.up)):
            entries += _entries(line, columns)
        elif holds_codes(line):
            raise BadInput(f"Line {line.number}: this is a row of codes, in a list of one cell a line.")
        else:
            notes.append(line)
    return entries, notes


def _entries(line: Line, columns: Columns) -> list[Entry]:
    words = [word for word in map(line.cell, columns.hand) if word not in _ABSENT]
    titles = {title_of(word) or {"h": "hard", "s": "soft", "p": "pair"}.get(word) for word in words}
    titles |= {section for at, section in columns.flags.items() if line.cell(at) in _TRUE}
    section = next((each for each in ("pair", "soft") if each in titles), "hard")
    # Where a pair has its card and its total, or a hand its cards and its total, the cards say more.
    named = [hands for word in sorted(words, key=str.isdigit) if (hands := hands_named(word, section))]
    if not named:
        raise not_a_hand(line, words[-1] if words else "", section)
    hands = min(named, key=lambda hands: hands[0].row) if section == "pair" else named[0]
    ups = up_cards(line.cell(columns.up))
    if not ups:
        raise BadInput(f"Line {line.number}: {quoted(line.cell(columns.up))} is not an up card.")
    move = line.as_typed(line.cell(columns.move))
    return [
        Entry(line.number, Cell(*hand, up), move, SURRENDER_TABLE in titles) for hand in hands for up in ups
    ]
