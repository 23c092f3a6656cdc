"""Finished rounds, read back."""

import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from cardtui.engine.record import Record
from cardtui.engine.review import Review
from cardtui.engine.settlement import Settlement
from cardtui.engine.table import Table
from cardtui.storage import codec
from cardtui.storage.database import Database

_COLUMNS = """rounds.id, at, sitting, game, name, rules, bank, held, cards, bets, moves, headline, results,
    edge, grades FROM rounds JOIN tables ON tables.id = table_id
    LEFT JOIN reviews ON reviews.round = rounds.id"""
_PAGE = 1_000
NEWEST = 2**62


class Scope(NamedTuple):
    """Which rounds to look at. None means any."""

    game: str | None = None
    table: str | None = None
    sitting: int | None = None

    def table_ids(self, sql: sqlite3.Connection) -> list[int]:
        rows = sql.execute(
            "SELECT id FROM tables WHERE game = coalesce(?, game) AND name = coalesce(?, name)",
            (self.game, self.table),
        )
        return [int(table_id) for (table_id,) in rows]


EVERYTHING = Scope()


class SavedRound(NamedTuple):
    id: int
    at: float
    sitting: int
    table: Table
    record: Record
    settlement: Settlement
    review: Review | None
    """None until the coach has graded it."""


def rounds_before(database: Database, scope: Scope, before: int, limit: int) -> list[SavedRound]:
    """The newest rounds with an id under `before`, newest first."""
    with database.transaction() as sql:
        return _fetch(sql, round_ids(sql, scope, before, limit, newest_first=True), "DESC")


def rounds_after(database: Database, scope: Scope, after: int, limit: int) -> list[SavedRound]:
    """The oldest rounds with an id over `after`, oldest first."""
    with database.transaction() as sql:
        return _fetch(sql, round_ids(sql, scope, after, limit, newest_first=False), "ASC")


def each_round(
    database: Database, scope: Scope = EVERYTHING, last: int | None = None
) -> Iterator[SavedRound]:
    """All rounds or the `last` few, oldest first, read a page at a time."""
    after = 0
    if last is not None:
        with database.transaction() as sql:
            after = min(round_ids(sql, scope, NEWEST, last, newest_first=True), default=NEWEST) - 1
    while page := rounds_after(database, scope, after, _PAGE):
        yield from page
        after = page[-1].id


def ungraded(database: Database, limit: int) -> list[SavedRound]:
    with database.transaction() as sql:
        return _fetch(sql, [n for (n,) in sql.execute("SELECT round FROM ungraded LIMIT ?", (limit,))], "ASC")


def count_rounds(database: Database) -> int:
    """Rounds are numbered from 1 and never deleted, so this reads one row."""
    with database.transaction() as sql:
        return int(sql.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()[0])


def mistake_before(database: Database, before: int) -> int | None:
    with database.transaction() as sql:
        row = sql.execute("SELECT max(round) FROM reviews WHERE errors AND round < ?", (before,)).fetchone()
    return int(row[0]) if row[0] else None


def played_tables(database: Database) -> list[tuple[str, str]]:
    """The game and name of each table with a history."""
    with database.transaction() as sql:
        return sql.execute("SELECT DISTINCT game, name FROM tables ORDER BY game, name").fetchall()


def latest_sitting(database: Database) -> int:
    with database.transaction() as sql:
        row = sql.execute("SELECT sitting FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
    return int(row[0]) if row else NEWEST


def round_ids(
    sql: sqlite3.Connection, scope: Scope, bound: int, limit: int, *, newest_first: bool
) -> list[int]:
    """The ids nearest to `bound` on one side. Each table is read from its index, so no filter scans."""
    first = scope.sitting or 0
    low, high, order = (first, bound - 1, "DESC") if newest_first else (max(first, bound + 1), NEWEST, "ASC")
    of_sitting = "" if scope.sitting is None else f"AND sitting = {int(scope.sitting)}"
    query = (
        "SELECT id FROM rounds WHERE table_id = ? AND id BETWEEN ? AND ? "
        f"{of_sitting} ORDER BY id {order} LIMIT ?"
    )
    ids = [n for table in scope.table_ids(sql) for (n,) in sql.execute(query, (table, low, high, limit))]
    return sorted(ids, reverse=newest_first)[:limit]


def _fetch(sql: sqlite3.Connection, ids: list[int], order: str) -> list[SavedRound]:
    rows = sql.execute(f"SELECT {_COLUMNS} WHERE rounds.id IN ({listed(ids)}) ORDER BY rounds.id {order}")
    with codec.decoding():
        return list(map(_saved_round, rows))


def listed(ids: list[int]) -> str:
    return ",".join(map(str, ids))


def _saved_round(row: tuple[Any, ...]) -> SavedRound:
    (
        number,
        at,
        sitting,
        game,
        name,
        rules,
        bank,
        held,
        cards,
        bets,
        moves,
        headline,
        results,
        edge,
        grades,
    ) = row
    table = codec.read_table(game, name, rules)
    record = Record(
        table.rules,
        bank,
        codec.read_digits(held),
        codec.read_cards(cards),
        codec.read_bets(bets),
        codec.read_moves(moves),
    )
    review = None if grades is None else Review(edge, codec.read_grades(grades))
    return SavedRound(number, at, sitting, table, record, codec.read_settlement(headline, results), review)
