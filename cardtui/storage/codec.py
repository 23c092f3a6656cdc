"""The engine's values as the save's columns hold them."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from cardtui.engine.cards import DECK, Cards, spell
from cardtui.engine.games import default_rules
from cardtui.engine.moves import Bets, Move, Spot
from cardtui.engine.review import BetGrade, Grade, Topic
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import Part, Result, Settlement
from cardtui.engine.shoe import Shoe
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.storage.errors import Damage
from cardtui.strategy.chart import CELLS, Chart
from cardtui.strategy.situations import situation_text

_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
_END_OF_TIME = 2**35  # about the year 3000
_CARDS = {str(card): card for card in DECK}


@contextmanager
def decoding() -> Iterator[None]:
    """Inside a transaction: a row that means nothing is damage to the save."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Damage(f"a row cannot be read: {str(error)[:80]!r}") from None


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def listed(ids: Iterable[int]) -> str:
    """For SQL's IN."""
    return ",".join(str(int(number)) for number in ids)


def read_time(seconds: float) -> float:
    if not 0 <= seconds < _END_OF_TIME:
        raise ValueError(f"{seconds} is not a time")
    return seconds


def read_cards(text: str) -> Cards:
    return tuple(map(_CARDS.__getitem__, text.split()))


def write_hands(hands: tuple[Cards, ...] | None) -> str | None:
    return None if hands is None else "|".join(map(spell, hands))


def read_hands(text: str | None) -> tuple[Cards, ...] | None:
    return None if text is None else tuple(map(read_cards, text.split("|")))


def write_play(
    sql: sqlite3.Connection, wagers: Wagers, moves: Iterable[Move], banks: Iterable[int]
) -> tuple[object, ...]:
    """The columns boxes, seat, chart_id, moves and banks."""
    boxes = to_json([bets.placed for bets in wagers.boxes])
    return boxes, wagers.seat, _chart_id(sql, wagers), " ".join(moves), " ".join(map(str, banks))


@lru_cache(256)
def read_wagers(boxes: str, seat: int, chart: str | None) -> Wagers:
    others = None if chart is None else Chart(tuple(chart.split()))
    if others and len(others.codes) != len(CELLS):
        raise ValueError("a chart is cut short")
    return Wagers(tuple(Bets(**bets) for bets in json.loads(boxes)), int(seat), others)


@lru_cache(256)
def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move, text.split()))


def read_banks(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(" ")))


def write_held(held: Iterable[int]) -> str:
    return "".join(map(str, held))


def read_held(text: str) -> tuple[int, ...]:
    if not (text.isdecimal() and len(text) == len(DECK)):
        raise ValueError(f"{text[:20]} is not a shoe")
    return tuple(text.encode("ascii").translate(_DIGITS))


@lru_cache(1)  # it is the same for every move of a round
def write_shoe(shoe: Shoe) -> str:
    piles = {"cards": shoe.cards, "discards": shoe.discards, "stacked": shoe.stacked}
    return to_json({"key": shoe.key.hex()} | {name: spell(cards) for name, cards in piles.items()})


def read_shoe(text: str) -> Shoe:
    shoe = json.loads(text)
    cards, discards, stacked = (read_cards(shoe[name]) for name in ("cards", "discards", "stacked"))
    return Shoe(cards, bytes.fromhex(shoe["key"]), discards=discards, stacked=stacked)


@lru_cache(256)
def read_table(game: str, name: str, rules: str) -> Table:
    """A key that was added since the rules were written has its default, which is the old behaviour."""
    return Table(name, default_rules(game).changed(json.loads(rules)))


@lru_cache(4096)  # rounds end alike far more often than not
def read_settlement(headline: str, results: str) -> Settlement:
    return Settlement(
        headline,
        tuple(
            Result(bet, Spot(spot), int(stake), int(net), why, Part(part), box, hand, perk)
            for bet, spot, stake, net, why, part, box, hand, perk in json.loads(results)
        ),
    )


def read_grades(text: str) -> tuple[Grade, ...]:
    grades = []
    for situation, move, advised, basis, chart, values, topic, *counting in json.loads(text):
        by_move = {Move(each): float(cents) for each, cents in values.items()}
        check_situation(situation)
        if not {move, advised, chart} <= by_move.keys():
            raise ValueError("a grade is incomplete")
        grades.append(
            Grade(situation, Move(move), Move(advised), basis, Move(chart), by_move, Topic(topic), *counting)
        )
    return tuple(grades)


@lru_cache(1024)
def check_situation(situation: str) -> None:
    """ValueError now, so that putting it in words cannot fail later."""
    situation_text(situation)


def read_bet_grade(text: str | None) -> BetGrade | None:
    return None if text is None else BetGrade(*json.loads(text))


@lru_cache(8)
def _write_rules(rules: Rules) -> str:
    return to_json(rules.plain())


def table_id(sql: sqlite3.Connection, table: Table) -> int:
    """The table's row, added if it has none."""
    row = (table.game, table.name, _write_rules(table.rules))
    sql.execute("INSERT OR IGNORE INTO tables (game, name, rules) VALUES (?, ?, ?)", row)
    return int(sql.execute("SELECT id FROM tables WHERE (game, name, rules) = (?, ?, ?)", row).fetchone()[0])


def _chart_id(sql: sqlite3.Connection, wagers: Wagers) -> int | None:
    if wagers.others is None:
        return None
    assert isinstance(wagers.others, Chart), "only a chart can be saved as the other players' policy"
    row = (" ".join(wagers.others.codes),)
    sql.execute("INSERT OR IGNORE INTO charts (codes) VALUES (?)", row)
    return int(sql.execute("SELECT id FROM charts WHERE codes = ?", row).fetchone()[0])
