"""The SQLite file: opening it safely, and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, sleep, time

from cardtui.engine.errors import CardtuiError
from cardtui.engine.money import BUY_IN

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"CTUI")
# Reading every page of a larger file would slow the launch. Damage there is found when it is reached.
_CHECKED_PAGES = 1_000
_WAIT_S = 5
_SCHEMA = Path(__file__).with_name("schema.sql")


class SaveError(CardtuiError):
    """The save cannot be read or written. It is left as it was."""


class Database:
    def __init__(self, path: Path | None) -> None:
        """Open the save at `path`, making it if there is none. Without a path nothing is kept."""
        self.path = path
        with self._explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=_WAIT_S)
        try:
            self._prepare()
        except SaveError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. A writer waits for other copies to finish first."""
        with self._explained(), self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    def _prepare(self) -> None:
        with self.transaction() as sql:
            new = self._is_new(sql)
            if self.path and self.path.stat().st_size == 1:  # the one size that SQLite takes for empty
                raise sqlite3.DatabaseError("it is cut short")
            if sql.execute("PRAGMA page_count").fetchone()[0] <= _CHECKED_PAGES:
                verdict = sql.execute("PRAGMA quick_check(1)").fetchone()[0]
                if verdict != "ok":
                    raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        if new:
            self._create()
        with self._explained():
            # With WAL this survives any crash of the program; a power cut may undo the last few moves.
            self._connection.execute("PRAGMA synchronous = NORMAL")

    def _is_new(self, sql: sqlite3.Connection) -> bool:
        if not sql.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return True
        if sql.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise sqlite3.DatabaseError("it is not a cardtui save")
        version = sql.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise SaveError(
                f"The save {self.path} is from a newer cardtui (format {version}; this one reads "
                f"{FORMAT_VERSION}). It was left untouched. Upgrade cardtui to open it."
            )
        return False

    def _create(self) -> None:
        with self.transaction(write=True) as sql:
            if not self._is_new(sql):  # another copy got there first
                return
            for statement in _SCHEMA.read_text(encoding="utf-8").split(";\n"):
                sql.execute(statement)
            sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            sql.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            sql.execute("INSERT INTO account VALUES (?)", (BUY_IN,))
            sql.execute("INSERT INTO buy_ins VALUES (?, ?)", (time(), BUY_IN))

    def start_writing(self) -> None:
        """Find out now, before any card is dealt, whether moves can be saved."""
        deadline = monotonic() + _WAIT_S
        with self._explained():
            while True:
                try:
                    self._connection.execute("PRAGMA journal_mode = WAL")
                    break
                except sqlite3.OperationalError as error:
                    # Unlike a transaction, this does not wait for a copy that is starting at the same moment.
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or monotonic() > deadline:
                        raise
                    sleep(0.01)
        with self.transaction(write=True) as sql:
            sql.execute("UPDATE account SET bank = bank")

    def damaged(self, cause: object) -> SaveError:
        return SaveError(
            f"The save {self.path} is damaged ({cause}). It was left untouched. "
            "Restore it from a backup, or move it away to start afresh."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveError(f"Cannot use the save {self.path}: {error.strerror}.") from None
        except sqlite3.DatabaseError as error:
            unusable = ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM")
            if any(word in getattr(error, "sqlite_errorname", "") for word in unusable):
                raise SaveError(f"Cannot use the save {self.path}: {error}. Nothing was changed.") from None
            raise self.damaged(error) from None
