"""From format 1: boxes, ids in place of English, topics, and sums that include the rounds not yet graded."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from functools import lru_cache

from cardtui.storage.migrations import create_schema
from cardtui.storage.migrations.format_1_words import UNREADABLE, part_and_hand, situation_id
from cardtui.storage.migrations.format_2_sums import Topics, carry_sums, count_ungraded
from cardtui.storage.stale_log import NEW_STAMP, UNSTAMPED
from cardtui.storage.table_names import printable

_TABLES = "account buy_ins tables seats rounds ungraded reviews blocks tallies lapses drill_runs"
_INDEXES = "rounds_by_table reviews_with_errors runs_by_drill"
_BATCH = 5_000
_compact = json.JSONEncoder(separators=(",", ":")).encode

# Each round was one box at third base, with no other players, dealt by version 1 of the dealing.
_SMALL_TABLES = f"""
INSERT INTO account SELECT bank, {NEW_STAMP}, '{UNSTAMPED}' FROM old_account;
INSERT INTO buy_ins SELECT * FROM old_buy_ins;
INSERT INTO tables SELECT id, game, printable(name), rules FROM old_tables;
INSERT INTO ungraded SELECT * FROM old_ungraded;
INSERT INTO lapses SELECT game, situation_id(situation), cost, streak, at FROM old_lapses;
INSERT INTO drill_runs SELECT *, NULL, NULL FROM old_drill_runs;
INSERT INTO seats SELECT game, printable(name), table_id, revision, shoe, '[' || bets || ']', 7, NULL, moves,
    bank, 1, NULL, NULL, staked, NULL FROM old_seats
"""
_ROUNDS = """INSERT INTO rounds SELECT id, at, sitting, table_id, held, '[' || bets || ']', 7, NULL, moves,
    bank, 1, cards, NULL, headline, with_parts(results), net FROM old_rounds WHERE id <= ?"""
_FINISHED_SEATS = """UPDATE seats SET (cards, net) = (
    SELECT cards, net FROM rounds WHERE table_id = seats.table_id ORDER BY id DESC LIMIT 1
) WHERE NOT staked"""


def migrate(sql: sqlite3.Connection) -> Iterator[float]:
    """Yields the share that is done."""
    for index in _INDEXES.split():
        sql.execute(f"DROP INDEX {index}")
    for table in _TABLES.split():
        sql.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create_schema(sql, 2)
    for function in (printable, situation_id, with_parts):
        sql.create_function(function.__name__, 1, _sparing(function))
    for statement in _SMALL_TABLES.split(";"):
        sql.execute(statement)

    topics = Topics()
    (rounds,) = sql.execute("SELECT coalesce(max(id), 0) FROM old_rounds").fetchone()
    for done in range(0, rounds, _BATCH):
        yield done / rounds
        last = (done + _BATCH,)
        sql.execute(_ROUNDS, last)
        _carry_reviews(sql, last, topics)
        # The next batch reuses these pages, so the file does not double in size.
        sql.execute("DELETE FROM old_rounds WHERE id <= ?", last)
        sql.execute("DELETE FROM old_reviews WHERE round <= ?", last)
    sql.execute(_FINISHED_SEATS)
    carry_sums(sql, topics)
    count_ungraded(sql)
    for table in _TABLES.split():
        sql.execute(f"DROP TABLE old_{table}")


def _sparing(convert: Callable[[str], str]) -> Callable[[str], str]:
    """A value that cannot be read is carried over as it is, so that it does not cost the rest of the save."""

    def converted(value: str) -> str:
        try:
            return convert(value)
        except UNREADABLE:
            return value

    return converted


@lru_cache(65_536)
def with_parts(results: str) -> str:
    converted = []
    for bet, spot, stake, net, why in json.loads(results):
        part, hand = part_and_hand(bet, spot)
        converted.append([bet, spot, stake, net, why, part, 0, hand, ""])
    return _compact(converted)


def _carry_reviews(sql: sqlite3.Connection, last: tuple[int], topics: Topics) -> None:
    rows = sql.execute(
        "SELECT sitting, table_id, grades, round, edge, mistakes, decisions, errors "
        "FROM old_reviews JOIN old_rounds ON id = round WHERE round <= ?",
        last,
    )
    reviews = []
    for sitting, table_id, grades, *sums, errors in rows.fetchall():
        try:
            converted = _with_topics(grades, sitting, table_id, topics)
        except UNREADABLE:
            converted = grades
        reviews.append((*sums, errors, bool(errors), converted))
    sql.executemany("INSERT INTO reviews VALUES (?, ?, ?, ?, ?, 0, ?, ?, NULL)", reviews)


def _with_topics(grades: str, sitting: int, table_id: int, topics: Topics) -> str:
    converted = []
    for words, move, advised, basis, chart, values in json.loads(grades):
        situation = situation_id(words)
        topic = "insurance" if situation == "insurance" else "index" if basis == "count" else "chart"
        converted.append([situation, move, advised, basis, chart, values, topic, None, "", None])
        cost = values[advised] - values[move]
        topics.note((sitting, table_id, topic), f"{situation}|{move}|{advised}", cost)
    return _compact(converted)
