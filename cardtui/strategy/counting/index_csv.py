"""A list of indices as CSV."""

import csv
import io
import re

from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.moves import Move
from cardtui.strategy.chart import LETTERS, Cell
from cardtui.strategy.chart_csv.codes import code_of
from cardtui.strategy.chart_csv.labels import HANDS, hands_named, up_cards
from cardtui.strategy.chart_csv.lines import Line, plain_text, split_lines
from cardtui.strategy.counting.indices import Index, Indices
from cardtui.strategy.counting.system import parse_count

COLUMNS = ("hand", "up", "index", "at_or_above", "below", "gain")
INSURANCE = "insurance"
_NEEDED = COLUMNS[:-1]
_OTHER_HEADINGS = {
    "up_card": "up",
    "upcard": "up",
    "dealer": "up",
    "count": "index",
    "above": "at_or_above",
}


def index_row(play: Index) -> dict[str, object]:
    """By COLUMNS, as CSV and JSON hold it."""
    hand = f"{play.cell.section} {value_label(play.cell.row)}"
    cells = (hand, value_label(play.cell.up), play.at, str(play.above), str(play.below), play.gain)
    return dict(zip(COLUMNS, cells, strict=True))


def format_indices(indices: Indices) -> str:
    rows = [list(index_row(play).values()) for play in indices.plays]
    if indices.insurance is not None:
        rows.insert(0, [INSURANCE, "A", indices.insurance, Move.INSURE, Move.DECLINE, indices.insurance_gain])
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows([*row[:-1], "" if row[-1] is None else f"{row[-1]:.6f}"] for row in rows)
    return text.getvalue()


def parse_indices(text: str) -> Indices:
    """The columns may come in any order. Gains are not read, as they depend on the table."""
    header, lines = _header_and_rows(plain_text(text))
    plays: dict[tuple[Cell, Move] | None, tuple[int, Index | int]] = {}
    for line in lines:
        try:
            read = _read({name: line.cell(column) for name, column in header.items()})
        except BadInput as error:
            raise BadInput(f"Line {line.number}: {error}") from None
        question = (read.cell, read.question) if isinstance(read, Index) else None
        earlier, first = plays.setdefault(question, (line.number, read))
        if first != read:
            raise BadInput(f"Line {line.number}: line {earlier} has another index for the same play.")
    listed = [read for _, read in plays.values()]
    insurance = next((read for read in listed if isinstance(read, int)), None)
    return Indices(tuple(read for read in listed if isinstance(read, Index)), insurance, source="edited")


def _header_and_rows(text: str) -> tuple[dict[str, int], list[Line]]:
    for delimiter in ",;\t|":
        lines = split_lines(text, delimiter)
        for at, line in enumerate(lines):
            names = [re.sub(r"[\s-]+", "_", cell) for cell in line.cells]
            header = {_OTHER_HEADINGS.get(name, name): column for column, name in enumerate(names)}
            if header.keys() >= set(_NEEDED):
                return header, [row for row in lines[at + 1 :] if not row.cell(0).startswith("#")]
    raise BadInput(f"A list of indices starts with the header {','.join(_NEEDED)}.")


def _read(row: dict[str, str]) -> Index | int:
    """A play, or the index for insurance."""
    if row["hand"] in (INSURANCE, "insure"):
        if row["at_or_above"] in ("decline", "no", "n"):
            raise BadInput("insurance is taken at or above its index, not below it.")
        return parse_count(row["index"])
    hands, ups = hands_named(row["hand"], "hard"), up_cards(row["up"])
    if len(hands) != 1 or hands[0] not in HANDS:
        raise BadInput(
            f"{quoted(row['hand'])} is not one hand. Write hard 16, soft 18, pair 10 or insurance."
        )
    if len(ups) != 1:
        raise BadInput(f"{quoted(row['up'])} is not one up card. Write 2 to 10, or A.")
    play = Index(
        Cell(*hands[0], ups[0]), parse_count(row["index"]), _move(row["at_or_above"]), _move(row["below"])
    )
    if play.above is play.below:
        raise BadInput(f"the move is {play.above} on both sides of the index.")
    if Move.SPLIT in (play.above, play.below) and play.cell.section != "pair":
        raise BadInput(f"{play.cell.hand_text} cannot be split. Name the pair, as in pair 8.")
    return play


def _move(text: str) -> Move:
    if move := LETTERS.get((code_of(text) or "?")[0]):
        return move
    raise BadInput(f"{quoted(text)} is not a move. Choose from: {', '.join(LETTERS.values())}.")
