"""The situations that decisions are filed under. The save keeps their ids, so the words are free to change.

| Id | Situation |
|---|---|
| `hard:16:10`, `soft:18:9`, `pair:1:6` | A cell of the chart: section, row and up card (an ace is 1) |
| `early:hard:16:10` | That cell at an offer of early surrender |
| `insurance` | An offer of insurance |
| `high:12:6:4` | A poker hand with no pair, by its ranks, with the ace as 14 |
| `hand:pair`, `hand:straight_flush` | A better poker hand, by its kind |
| `index:hard:12:4`, `index:insurance` | A missed index, among the errors that the drills bring back |
"""

from cardtui.engine.poker.ranking import Category, Strength
from cardtui.strategy.chart import Cell

INSURANCE = "insurance"


def cell_situation(cell: Cell, *, early: bool = False) -> str:
    plain = f"{cell.section}:{cell.row}:{cell.up}"
    return f"early:{plain}" if early else plain


def poker_situation(hand: Strength) -> str:
    """High cards go by their ranks, since those decide the play; better hands by their kind."""
    if hand.category is Category.HIGH_CARD:
        return ":".join(("high", *map(str, hand.ranks)))
    return f"hand:{hand.category.name.lower()}"


def index_situation(situation: str) -> str:
    return f"index:{situation}"


def is_index_situation(situation: str) -> bool:
    return situation.startswith(index_situation(""))


def situation_text(situation: str) -> str:
    """For the middle of a sentence: "soft 18 against a 9", "Q-6-4", "a flush"."""
    match situation.split(":"):
        case ["insurance"]:
            return "an offer of insurance"
        case ["index", *rest]:
            return situation_text(":".join(rest))
        case ["early", *rest]:
            return f"{situation_text(':'.join(rest))} before the dealer checks"
        case ["high", *ranks]:
            return Strength(Category.HIGH_CARD, tuple(map(int, ranks))).ranks_text
        case ["hand", kind]:
            return Category[kind.upper()].noun
        case [section, row, up]:
            return str(Cell(section, int(row), int(up)))
    raise ValueError(f"{situation!r} is not a situation")
