"""Makes a whole chart of what a text says, and keeps a list of what it had to assume."""

from typing import NamedTuple

from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.errors import BadInput, quoted
from cardtui.strategy.chart import CELLS, CODES, UP_CARDS, Cell, Chart
from cardtui.strategy.chart_csv.codes import IF_DAS, NO, SURRENDERS, YES, code_of
from cardtui.strategy.chart_csv.entries import Entry
from cardtui.strategy.chart_csv.labels import HANDS, Hand

_OBVIOUS_ROWS = {
    **{Hand("hard", total): "H" for total in range(4, 9)},
    **{Hand("hard", total): "S" for total in range(17, 22)},
    Hand("soft", 12): "H",
    **{Hand("soft", total): "S" for total in range(19, 22)},
    Hand("pair", 5): NO,
    Hand("pair", 10): NO,
}
_OBVIOUS_PLAYS = {"H": "hit", "S": "stand", NO: "never split"}
_PAIR_CODES = ("P", "Rp", YES, NO, *IF_DAS)
_STANDS_FROM = {"hard": 17, "soft": 18}
_ALWAYS_SPLIT = (1, 8)


class Reading(NamedTuple):
    chart: Chart
    assumptions: tuple[str, ...]
    """Sentences for the user."""


def assemble(entries: list[Entry], assumed: list[str], *, das: bool) -> Reading:
    assumptions = list(assumed)
    possible = [entry for entry in entries if Hand.of(entry.cell) in HANDS]
    if len(possible) < len(entries):
        assumptions.append("No hand has a hard total below 4, so those rows are not used.")
    _check_s_is_stand(possible)
    given, surrenders = _by_cell(possible)
    left_out = _rows_left_out(given)
    for code, play in _OBVIOUS_PLAYS.items():
        if hands := [hand for hand in left_out if _OBVIOUS_ROWS[hand] == code]:
            assumptions.append(f"Rows left out are taken to {play}: {', '.join(map(str, hands))}.")
            given |= {Cell(*hand, up): code for hand in hands for up in UP_CARDS}
    completion = _Completion(given, das=das)
    codes = {cell: completion.code(cell) for cell in CELLS}
    if surrenders:
        assumptions.append("The surrender table comes first, and the others hold where it cannot.")
        codes |= {cell: "R" + codes[cell][-1].lower() for cell in surrenders}
    return Reading(Chart.build(codes.__getitem__), (*assumptions, *sorted(completion.assumptions)))


def _by_cell(entries: list[Entry]) -> tuple[dict[Cell, str], set[Cell]]:
    """Each cell's code, and the cells that a surrender table adds a surrender to."""
    marked_rows = {entry.line for entry in entries if code_of(entry.text) == YES}
    first: dict[Cell, Entry] = {}
    given: dict[Cell, str] = {}
    surrenders: dict[Cell, str] = {}
    for entry in sorted(entries, key=lambda entry: not entry.text):  # an odd mark explains blanks beside it
        blank_is_no = entry.surrender_table or entry.line in marked_rows
        code = NO if blank_is_no and not entry.text else code_of(entry.text)
        if entry.surrender_table and code in (*SURRENDERS, YES, NO):
            if code != NO:
                surrenders[entry.cell] = code
            continue
        code = _checked(entry, code)
        earlier = first.setdefault(entry.cell, entry)
        if given.setdefault(entry.cell, code) != code:
            raise _conflict(earlier, entry)
    # A whole chart may be titled "Late surrender", and then nothing lies under its surrenders.
    alone = {cell: code for cell, code in surrenders.items() if cell not in given and code != YES}
    return given | alone, surrenders.keys() - alone.keys()


def _checked(entry: Entry, code: str | None) -> str:
    is_pair = entry.cell.section == "pair"
    if code and (is_pair or code not in _PAIR_CODES):
        return code
    cause = f"{quoted(entry.text)} is not a code for this row" if entry.text else "the cell is empty"
    valid = [code for code in CODES if is_pair or code not in _PAIR_CODES]
    untitled = (
        " If these rows are pairs, put the title Pairs above them." if code and entry.bare_total else ""
    )
    raise entry.fault(f"{cause}. Choose from: {', '.join(valid)}.{untitled}")


def _conflict(earlier: Entry, entry: Entry) -> BadInput:
    if earlier.line == entry.line:
        return entry.fault("the columns of the ten-value cards differ, and the game plays them alike.")
    cause = f"Line {entry.line}: {Hand.of(entry.cell)} is on line {earlier.line} too, with other codes."
    if entry.bare_total:
        cause += " If these rows are soft hands or pairs, put the title Soft or Pairs above them."
    return BadInput(cause)


def _check_s_is_stand(entries: list[Entry]) -> None:
    """Some charts write ST for stand, and keep S for split or surrender."""
    stands = [entry for entry in entries if code_of(entry.text) == "S"]
    short = [entry for entry in stands if entry.text.lower() == "s"]
    if short and len(short) < len(stands) / 2:
        other = next(entry.text for entry in stands if entry.text.lower() != "s")
        raise short[0].fault(
            f"this chart writes {quoted(other)} for stand, so S may mean something else. "
            f"Write {other} to stand, P to split or R to surrender."
        )


def _rows_left_out(given: dict[Cell, str]) -> list[Hand]:
    """They must be rows that every chart plays alike."""
    present = {Hand.of(cell) for cell in given}
    absent = [hand for hand in HANDS if hand not in present]
    if missing := [str(hand) for hand in absent if hand not in _OBVIOUS_ROWS]:
        more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
        raise BadInput(f"The chart has no row for {', '.join(missing[:3])}{more}.")
    for cell in CELLS:
        if cell not in given and Hand.of(cell) in present:
            raise BadInput(f"The chart has no move for {cell}.")
    return absent


class _Completion:
    """Turns the codes that leave something unsaid into CODES."""

    def __init__(self, given: dict[Cell, str], *, das: bool) -> None:
        self._given, self._das = given, das
        self._spells_out_stand = "Ds" in given.values()
        self.assumptions: set[str] = set()

    def code(self, cell: Cell) -> str:
        code = self._given[cell]
        if code in IF_DAS:
            verdict = "allows it, so they split" if self._das else "does not allow it, so they do not"
            self.assumptions.add(f"Some pairs split only with a double after a split. This table {verdict}.")
            code = "P" if self._das else code[1].upper()
        if code == YES:
            return "P"
        if code == NO:
            self.assumptions.add("A pair that is not split is played by its total.")
            return self.code(_as_total(cell))
        return code + self._second_choice(code, cell) if code in ("D", "R") else code

    def _second_choice(self, code: str, cell: Cell) -> str:
        total = _as_total(cell)
        stands = total.row >= _STANDS_FROM[total.section]
        if code == "R":
            self.assumptions.add("Where a surrender is not allowed: hit, but stand on 17 and split eights.")
            if cell.section == "pair" and cell.row in _ALWAYS_SPLIT:
                return "p"
        elif self._spells_out_stand:
            self.assumptions.add("Where a plain double is not allowed: hit.")
            return "h"
        else:
            self.assumptions.add("Where a double is not allowed: hit, but stand on soft 18 or more.")
        return "s" if stands else "h"


def _as_total(cell: Cell) -> Cell:
    if cell.section != "pair":
        return cell
    return Cell.of(Tally.of([cell.row, cell.row]), cell.up, may_split=False)
