"""Finished rounds, read back."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cardtui.engine.cards import DECK
from cardtui.engine.record import Record
from cardtui.engine.review import Review
from cardtui.engine.settlement import Settlement
from cardtui.engine.table import Table
from cardtui.storage import codec
from cardtui.storage.database import Database
from cardtui.storage.errors import DamagedSave

_SELECT = """SELECT rounds.id, at, sitting, game, name, rules, held, boxes, seat, codes, moves, banks,
    dealing, cards, hands, headline, results, edge, sizing, grades, bet
    FROM rounds JOIN tables ON tables.id = table_id LEFT JOIN charts ON charts.id = chart_id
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
    review: Review | None
    """None until the coach has graded it."""

    @property
    def settlement(self) -> Settlement:
        return self.record.settlement

    @property
    def counted_at(self) -> int | None:
        """In a round that was graded by counting: the count at the bet, or else at the first move."""
        if not self.review:
            return None
        if self.review.bet:
            return self.review.bet.count
        return next((grade.count for grade in self.review.grades), None)

    @property
    def faulted(self) -> bool:
        """Whether a move or the bet was a mistake."""
        review = self.review
        return bool(review and (review.errors or (review.bet and review.bet.mistake)))


def rounds_before(database: Database, scope: Scope, before: int, limit: int) -> list[SavedRound]:
    """The newest rounds with an id under `before`, newest first."""
    with database.transaction() as sql:
        return fetch_rounds(sql, round_ids(sql, scope, before, limit, newest_first=True))[::-1]


def rounds_after(database: Database, scope: Scope, after: int, limit: int) -> list[SavedRound]:
    """The oldest rounds with an id over `after`, oldest first."""
    with database.transaction() as sql:
        return fetch_rounds(sql, round_ids(sql, scope, after, limit, newest_first=False))


def each_round(
    database: Database, scope: Scope = EVERYTHING, last: int | None = None
) -> Iterator[SavedRound]:
    """All rounds or the `last` few, oldest first, read a page at a time."""
    for ids in _pages(database, scope, last):
        with database.transaction() as sql:
            page = fetch_rounds(sql, ids)
        yield from page


def each_readable_round(database: Database, scope: Scope, last: int | None) -> Iterator[SavedRound]:
    """As `each_round`, but it passes over a round whose row means nothing."""
    for ids in _pages(database, scope, last):
        for number in ids:
            with suppress(DamagedSave):
                with database.transaction() as sql:
                    found = fetch_rounds(sql, [number])
                yield from found


def _pages(database: Database, scope: Scope, last: int | None) -> Iterator[list[int]]:
    after = 0
    if last is not None:
        with database.transaction() as sql:
            after = min(round_ids(sql, scope, NEWEST, last, newest_first=True), default=NEWEST) - 1
    while True:
        with database.transaction() as sql:
            ids = round_ids(sql, scope, after, _PAGE, newest_first=False)
        if not ids:
            return
        yield ids
        after = ids[-1]


def ungraded(database: Database, limit: int) -> list[SavedRound]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT round FROM ungraded LIMIT ?", (limit,))
        return [_with_first_wagers(sql, saved) for saved in fetch_rounds(sql, [number for (number,) in rows])]


def _with_first_wagers(sql: sqlite3.Connection, saved: SavedRound) -> SavedRound:
    """The shoe began with the table's latest round up to this one that was dealt from all of its cards."""
    rules = saved.table.rules
    full = codec.write_held(rules.shoe_decks if card in rules.deck else 0 for card in DECK)
    row = sql.execute(
        "SELECT boxes, seat FROM rounds WHERE table_id = (SELECT table_id FROM rounds WHERE id = :id) "
        "AND id <= :id AND held = :full ORDER BY id DESC LIMIT 1",
        {"id": saved.id, "full": full},
    ).fetchone()
    with codec.decoding():
        first = codec.read_wagers(*row, None) if row else None
    return saved._replace(record=replace(saved.record, first_wagers=first))


def count_rounds(database: Database) -> int:
    """Rounds are numbered from 1 and never deleted, so this reads one row."""
    with database.transaction() as sql:
        return int(sql.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()[0])


def count_waiting(database: Database) -> int:
    with database.transaction() as sql:
        return int(sql.execute("SELECT count(*) FROM ungraded").fetchone()[0])


def mistake_before(database: Database, before: int) -> int | None:
    with database.transaction() as sql:
        row = sql.execute("SELECT max(round) FROM reviews WHERE faulted AND round < ?", (before,)).fetchone()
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
    ids = [
        number
        for table in scope.table_ids(sql)
        for (number,) in sql.execute(query, (table, low, high, limit))
    ]
    return sorted(ids, reverse=newest_first)[:limit]


def fetch_rounds(sql: sqlite3.Connection, ids: Iterable[int]) -> list[SavedRound]:
    """Oldest first."""
    rows = sql.cursor()
    rows.row_factory = sqlite3.Row
    rows.execute(f"{_SELECT} WHERE rounds.id IN ({codec.listed(ids)}) ORDER BY rounds.id")
    with codec.decoding():
        return list(map(_saved_round, rows))


def _saved_round(row: sqlite3.Row) -> SavedRound:
    table = codec.read_table(row["game"], row["name"], row["rules"])
    record = Record(
        rules=table.rules,
        banks=codec.read_banks(row["banks"]),
        held=codec.read_held(row["held"]),
        cards=codec.read_cards(row["cards"]),
        wagers=codec.read_wagers(row["boxes"], row["seat"], row["codes"]),
        moves=codec.read_moves(row["moves"]),
        settlement=codec.read_settlement(row["headline"], row["results"]),
        hands=codec.read_hands(row["hands"]),
        dealing=row["dealing"],
    )
    review = None
    if row["grades"] is not None:
        grades, bet = codec.read_grades(row["grades"]), codec.read_bet_grade(row["bet"])
        review = Review(float(row["edge"]), grades, bet, float(row["sizing"]))
    return SavedRound(row["id"], codec.read_time(row["at"]), row["sitting"], table, record, review)
