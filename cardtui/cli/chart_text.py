"""A blackjack chart as text: in full for the terminal, and as a pocket card to print."""

import textwrap
from collections import defaultdict
from functools import partial
from itertools import groupby

from rich.text import Text

from cardtui.cli.output import grid, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value_label
from cardtui.odds.chart_notes import NEAR_TIE_MARK, NEAR_TIE_TEXT, AnnotatedChart, code_text
from cardtui.strategy.chart import CODES, ROWS, UP_CARDS, Cell

_STYLES = {"S": "yellow", "D": "bold green", "P": "bold cyan", "R": "bold red"}
_NEVER_DEALT = "-"
_LABEL_WIDTH, _CELL_WIDTH = 6, 4
_CARD_WIDTH = _LABEL_WIDTH + _CELL_WIDTH * len(UP_CARDS)


def show_chart(rules: BlackjackRules, found: AnnotatedChart) -> None:
    for section in found.sections(rules):
        rows = [
            [
                Text(Cell(section, row, 0).row_label.rjust(5)),
                *(Text(code.ljust(3), _STYLES.get(code[0], "")) for code in _codes(found, section, row)),
            ]
            for row in ROWS[section]
            if any(Cell(section, row, up) in found.notes for up in UP_CARDS)
        ]
        table = grid((f">{section.capitalize()}", *map(value_label, UP_CARDS)), rows)
        table.padding = (0, 1, 0, 0)
        show(table)
    for mark, meaning in _legend(rules, found).items():
        show(Text.assemble((mark.ljust(3), _STYLES.get(mark[0], "")), meaning))
    for remark in _remarks(rules):
        show(remark)
    if exceptions := _by_cards(found):
        show(
            "",
            "The number of cards in the hand matters here:",
            grid(("Hand", "Against", "Better"), exceptions),
        )


def pocket_card(title: str, rules: BlackjackRules, found: AnnotatedChart) -> str:
    """Rows that are alike share a line."""
    blocks = []
    for section in found.sections(rules):
        lines = [_line(section.upper(), [value_label(up) for up in UP_CARDS])]
        for codes, run in groupby(found.rows(section), partial(_codes, found, section)):
            rows = list(run)
            if section == "pair":
                lines += [_line(Cell(section, row, 0).row_label, codes) for row in rows]
            else:
                lines.append(_line(f"{rows[0]}-{rows[-1]}" if len(rows) > 1 else str(rows[0]), codes))
        blocks.append(lines)
    legend = _legend(rules, found)
    letters = list(dict.fromkeys(f"{code[0]} {code_text(code[0])}" for code in legend if code in CODES))
    key = [", ".join(letters)]
    if any(len(mark) > 1 for mark in legend):
        key.append("Small letter: if the first is not allowed")
    if NEAR_TIE_MARK in legend:
        key.append(f"{NEAR_TIE_MARK} near-tie: the next best move costs little")
    if rules.perks or rules.charlie:
        key.append("The number of cards can change a move.")
    return framed([title], *blocks, key + _remarks(rules))


def framed(*blocks: list[str]) -> str:
    """In ASCII, which any printer has."""
    rule = f"+{'-' * (_CARD_WIDTH + 2)}+"
    lines = [rule]
    for block in blocks:
        lines += [f"| {line:<{_CARD_WIDTH}} |" for text in block for line in textwrap.wrap(text, _CARD_WIDTH)]
        lines.append(rule)
    return "\n".join(lines)


def _line(label: str, cells: list[str]) -> str:
    return label.ljust(_LABEL_WIDTH) + "".join(f" {cell}".ljust(_CELL_WIDTH) for cell in cells)


def _codes(found: AnnotatedChart, section: str, row: int) -> list[str]:
    cells = (Cell(section, row, up) for up in UP_CARDS)
    return [found.marked(cell) if cell in found.notes else _NEVER_DEALT for cell in cells]


def _legend(rules: BlackjackRules, found: AnnotatedChart) -> dict[str, str]:
    cells = [cell for cell in found.notes if cell.section in found.sections(rules)]
    used = {found.chart[cell] for cell in cells}
    legend = {code: code_text(code, ", or if not allowed ") for code in CODES if code in used}
    if any(found.notes[cell].near_tie for cell in cells):
        legend[NEAR_TIE_MARK] = NEAR_TIE_TEXT
    if not all(rules.full_shoe):
        legend[_NEVER_DEALT] = "this shoe cannot deal it"
    return legend


def _remarks(rules: BlackjackRules) -> list[str]:
    return [] if rules.early_surrender == "none" else ["Take early surrender wherever there is an R."]


def _by_cards(found: AnnotatedChart) -> list[tuple[str, str, str]]:
    ups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for cell, note in found.notes.items():
        if note.by_cards:
            ups[cell.hand_text, found.cards_text(cell)].append(value_label(cell.up))
    return [(hand, " ".join(against), better) for (hand, better), against in ups.items()]
