"""The engine's values as the save's columns hold them."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cardtui.engine.cards import DECK, Cards, spell
from cardtui.engine.errors import IllegalMove
from cardtui.engine.games import default_rules
from cardtui.engine.moves import Bets, Move, Spot
from cardtui.engine.review import Grade
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import Result, Settlement
from cardtui.engine.shoe import Shoe
from cardtui.engine.table import Table

_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
_CARDS = {str(card): card for card in DECK}


@contextmanager
def decoding() -> Iterator[None]:
    """Inside a transaction: a row that means nothing is damage to the save."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, IllegalMove) as error:
        raise sqlite3.DatabaseError(f"a row cannot be read: {error}") from None


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_cards(text: str) -> Cards:
    return tuple(map(_CARDS.__getitem__, text.split()))


@lru_cache(256)
def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move, text.split()))


@lru_cache(256)
def read_bets(text: str) -> Bets:
    return Bets(**json.loads(text))


def read_digits(text: str) -> tuple[int, ...]:
    if not text.isdecimal():
        raise ValueError(f"{text[:20]!r} is not digits")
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
    return Table(name, default_rules(game).changed(json.loads(rules)))


@lru_cache(4096)  # rounds end alike far more often than not
def read_settlement(headline: str, results: str) -> Settlement:
    return Settlement(
        headline, tuple(Result(bet, Spot(spot), *rest) for bet, spot, *rest in json.loads(results))
    )


def read_grades(text: str) -> tuple[Grade, ...]:
    return tuple(
        Grade(
            situation, Move(move), Move(advised), basis, Move(chart), {Move(m): v for m, v in values.items()}
        )
        for situation, move, advised, basis, chart, values in json.loads(text)
    )


@lru_cache(8)
def _write_rules(rules: Rules) -> str:
    return to_json(rules.plain())


def table_id(sql: sqlite3.Connection, table: Table) -> int:
    """The table's row, added if it has none."""
    row = (table.game, table.name, _write_rules(table.rules))
    sql.execute("INSERT OR IGNORE INTO tables (game, name, rules) VALUES (?, ?, ?)", row)
    return int(sql.execute("SELECT id FROM tables WHERE (game, name, rules) = (?, ?, ?)", row).fetchone()[0])
