"""Scratch copies of a save that must not or cannot be written to."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardtui.storage import checks
from cardtui.storage.database import Database
from cardtui.storage.errors import explained
from cardtui.storage.sqlite_files import JOURNAL, LOG, companion, connect, move_aside
from cardtui.storage.stale_log import log_is_foreign

_HISTORY = ("tables", "charts", "rounds", "reviews")
_BATCH = 500
_LEAST_ROUND_BYTES = 100


@contextmanager
def scratch_copy(save: Path) -> Iterator[Database]:
    """The whole save, opened as usual. What is written to it is thrown away."""
    with _copied(save) as copy, closing(Database(copy, copy_of=save)) as database:
        yield database


@contextmanager
def salvaged(save: Path) -> Iterator[Database]:
    """A sound save with every round that SQLite can still read in a damaged one, and nothing else."""
    with _copied(save) as copy:
        sound = copy.with_name("salvaged.db")
        with explained(save):
            checks.check_size(copy)
            with suppress(sqlite3.DatabaseError):
                if log_is_foreign(copy):
                    move_aside(copy, "stale", (LOG,))
            with closing(connect(copy)) as damaged, closing(connect(sound)) as target:
                damaged.execute("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut short
                most_rounds = sum(file.stat().st_size for file in copy.parent.iterdir()) // _LEAST_ROUND_BYTES
                _rebuild(damaged, target, checks.read_format(damaged, save), most_rounds)
        with closing(Database(sound, copy_of=save)) as database:
            yield database


@contextmanager
def _copied(save: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix="cardtui-") as folder:
        copy = Path(folder) / "copy.db"
        with explained(save):
            shutil.copyfile(save, copy)
            for suffix in (LOG, JOURNAL):
                with suppress(FileNotFoundError):
                    shutil.copyfile(companion(save, suffix), companion(copy, suffix))
        yield copy


def _rebuild(damaged: sqlite3.Connection, target: sqlite3.Connection, version: int, most_rounds: int) -> None:
    schema = damaged.execute("SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid")
    statements = dict(schema.fetchall())
    target.execute("BEGIN")
    for statement in statements.values():
        target.execute(statement)
    target.execute(f"PRAGMA application_id = {checks.APPLICATION_ID}")
    target.execute(f"PRAGMA user_version = {version}")
    _insert(target, "account", [tuple(0 for _ in target.execute("PRAGMA table_info(account)"))])
    for table in _HISTORY:
        if table in statements:
            for rows in _readable_rows(damaged, table, most_rounds):
                _insert(target, table, rows)
    target.execute("COMMIT")


def _readable_rows(sql: sqlite3.Connection, table: str, most: int) -> Iterator[list[Any]]:
    """In batches, and one at a time in a batch that touches the damage."""
    with suppress(sqlite3.DatabaseError):
        most = min(most, sql.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}").fetchone()[0])
    for first in range(1, most + 1, _BATCH):
        try:
            between = (first, first + _BATCH - 1)
            yield sql.execute(f"SELECT * FROM {table} WHERE rowid BETWEEN ? AND ?", between).fetchall()
        except sqlite3.DatabaseError:
            for number in range(first, first + _BATCH):
                with suppress(sqlite3.DatabaseError):
                    yield sql.execute(f"SELECT * FROM {table} WHERE rowid = ?", (number,)).fetchall()


def _insert(sql: sqlite3.Connection, table: str, rows: list[Any]) -> None:
    if rows:
        sql.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' for _ in rows[0])})", rows)
