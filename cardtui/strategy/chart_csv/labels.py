"""Reads a chart's labels: hands, up cards and the titles of tables. All text here is in lower case."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.blackjack.tally import value, value_label
from cardtui.engine.cards import Card
from cardtui.engine.notation import RANK_SPELLINGS
from cardtui.strategy.chart import ROWS, UP_CARDS, Cell


class Hand(NamedTuple):
    section: str
    row: int

    @classmethod
    def of(cls, cell: Cell) -> "Hand":
        return cls(cell.section, cell.row)

    def __str__(self) -> str:
        return f"{self.section} {value_label(self.row)}"


HANDS = tuple(Hand(section, row) for section, rows in ROWS.items() for row in rows)
SURRENDER_TABLE = "surrender"
LONGEST_LABEL = 80

_VALUES = {spelling: value(Card(rank, 0)) for spelling, rank in RANK_SPELLINGS.items()}
_CARD = "|".join(sorted(_VALUES, key=len, reverse=True))
_SECTIONS = {
    **dict.fromkeys(("hard", "h"), "hard"),
    **dict.fromkeys(("soft", "s"), "soft"),
    **dict.fromkeys(("pair", "pairs", "p", "split", "splits", "splitting"), "pair"),
}
_SECTION = "|".join(sorted(_SECTIONS, key=len, reverse=True))
_TITLE_FILLER = (
    r"\(.*\)|\b(?:totals?|hands?|sums?|tables?|charts?|strategy|basic|player'?s?|your|dealer'?s?"
    r"|vs|up ?cards?|late|early|decisions?)\b|[^a-z]"
)
_AND_ABOVE = r"(.+?) ?(?:\+|(?:or|and|&) (?:more|up|above|higher|over|greater))|(?:>=|≥) ?(.+)"
_AND_BELOW = r"(.+?) ?(?:-|(?:or|and|&) (?:less|under|below|lower|fewer))|(?:<=|≤|up to) ?(.+)"


@lru_cache(maxsize=1024)
def title_of(text: str) -> str | None:
    """The kind of table that a title announces: a section, or SURRENDER_TABLE."""
    words = re.sub(_TITLE_FILLER, " ", text[:200]).split()
    kinds = {word if word == SURRENDER_TABLE else _SECTIONS.get(word) for word in words}
    is_letter = len("".join(words)) == 1  # a code, or the "S17" of the rules
    names_a_hand = re.search(r"(?:hard|soft|pair)\W*[0-9]", text[:200])
    return kinds.pop() if len(kinds) == 1 and not is_letter and not names_a_hand else None


def title_in(cells: list[str]) -> str | None:
    return next(filter(None, map(title_of, cells)), None)


@lru_cache(maxsize=1024)
def up_cards(text: str) -> tuple[int, ...]:
    """The up cards that a column's heading names: "10", "vs ace", "J/Q/K" or "2-6"."""
    if len(text) > LONGEST_LABEL:
        return ()
    text = re.sub(r"^(?:vs\.?|v|dealer|up ?card|up|d)[ _]?(?=.)", "", text) if text not in _VALUES else text
    text = _plain(text)
    if ends := re.fullmatch(f"({_CARD}) ?(?:-|to) ?({_CARD})", text):
        low, high = (UP_CARDS.index(_VALUES[end]) for end in ends.groups())
        return UP_CARDS[low : high + 1]
    values = {_VALUES.get(word, 0) for word in re.split(" ?[/,] ?| or ", text)}
    return tuple(values) if len(values) == 1 and 0 not in values else ()


@lru_cache(maxsize=1024)
def hands_named(text: str, section: str) -> tuple[Hand, ...]:
    """The hands that a row's label names. A bare number is of `section`.

    Hard totals below 4, which no hand has, are given as they are.
    """
    if len(text) > LONGEST_LABEL:
        return ()
    if explained := re.fullmatch(r"([0-9]+) ?\((.+)\)", text):  # "18 (A,7)" or "18 (soft)"
        total, remark = explained.groups()
        hand = _one_hand(f"{remark} {total}" if remark in _SECTIONS else remark, section)
        if hand and hand.section != "hard":
            return (hand,)
    text = _plain(text).replace(" total", "")
    if hand := _one_hand(text, section):
        return (hand,)
    if named := re.fullmatch(rf"({_SECTION})(?: of)?[ _:]*(?![a-z]{{2}})(.+)", text):
        section, text = _SECTIONS[named[1]], named[2]
    return _open_range(text, section) or _range_or_list(text, section)


def _plain(text: str) -> str:
    """Without remarks in brackets, or the decimals that a spreadsheet adds."""
    return re.sub(r"(?<=.)\(.*\)|[.,]0+$|[\[\]():']", "", text).strip()


def _one_hand(text: str, section: str) -> Hand | None:
    if named := re.fullmatch(rf"({_SECTION})(?: of)?[ _-]*(.+)", text):
        hand = _one_hand(named[2], _SECTIONS[named[1]])
        if hand and hand.section == _SECTIONS[named[1]]:
            return hand
    if named := re.fullmatch(r"(1[2-9]|2[01]) ?(s|soft)|([0-9]+) ?(h|hard)", text):
        return _total(int(named[1] or named[3]), _SECTIONS[named[2] or named[4]])
    if section == "pair" and text in _VALUES:
        return Hand("pair", _VALUES[text])
    if plural := re.fullmatch(f"({_CARD})e?s", text):
        return Hand("pair", _VALUES[plural[1]])
    if re.fullmatch("[0-9]{1,2}", text) and int(text) <= 21:
        return _total(int(text), section)
    return _two_cards(text, section)


def _total(number: int, section: str) -> Hand | None:
    if section == "soft" and 2 <= number <= 10:  # the card beside the ace
        number += 11
    hand = Hand(section, number)
    return hand if hand in HANDS or (section == "hard" and number < ROWS["hard"][0]) else None


def _two_cards(text: str, section: str) -> Hand | None:
    cards = re.fullmatch(rf"({_CARD}) ?[-,/+&._]? ?({_CARD})", text)
    if not cards:
        return None
    low, high = sorted(_VALUES[card] for card in cards.groups())
    if low == high:
        return Hand("pair", low)
    # "9-11" is a range of totals, so only a letter is an ace here, unless the table is of soft hands.
    has_ace = low == 1 and (section == "soft" or not {"a", "ace"}.isdisjoint(cards.groups()))
    return Hand("soft", 11 + high) if has_ace else None


def _open_range(text: str, section: str) -> tuple[Hand, ...]:
    """As in "17+", "8 or less" and "<9"."""
    if match := re.fullmatch(_AND_ABOVE, text):
        return _beyond(match[1] or match[2], section, 1)
    if match := re.fullmatch(_AND_BELOW, text):
        return _beyond(match[1] or match[2], section, -1)
    if match := re.fullmatch("([<>]) ?(.+)", text):
        return _beyond(match[2], section, 1 if match[1] == ">" else -1)[1:]
    return ()


def _beyond(text: str, section: str, step: int) -> tuple[Hand, ...]:
    """The hand, then the rest of its section upwards or downwards."""
    start = _one_hand(text, section)
    if start not in HANDS:
        return ()
    return tuple(hand for hand in HANDS[HANDS.index(start) :: step] if hand.section == start.section)


def _range_or_list(text: str, section: str) -> tuple[Hand, ...]:
    """As in "5-8", "A,8-10", "A2 to A5" and "2,2 and 3,3"."""
    for gap in re.finditer(" ?(?:(-|to|through|thru|~)|and|or|[&/;,]) ?| ", text):
        first = _one_hand(text[: gap.start()], section)
        if first is None:
            continue
        rest = text[gap.end() :]
        if gap[1]:
            last = _one_hand(rest, first.section)
            if last and last.section == first.section and first != last:
                low, high = sorted((first.row, last.row))
                return tuple(Hand(first.section, row) for row in range(low, high + 1))
        elif not re.fullmatch(f"(?:{_CARD}) ?[,/ ] ?(?:{_CARD})", text):  # "10,6" is two cards
            others = hands_named(rest, first.section)
            if others and all(other.section == first.section for other in others):
                return (first, *others)
    return ()
