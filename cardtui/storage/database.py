"""The SQLite file: opening it safely, and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cardtui.storage import checks, locks, migrations
from cardtui.storage.backups import write_backup
from cardtui.storage.errors import DamagedSave, explained
from cardtui.storage.migrations import Progress
from cardtui.storage.sqlite_files import (
    JOURNAL,
    LOG,
    check_writable,
    connect,
    drafting,
    move_aside,
    read_only,
)
from cardtui.storage.stale_log import RESTAMP, has_log, log_is_foreign


class Database:
    def __init__(
        self, path: Path | None, progress: Progress = migrations.unreported, copy_of: Path | None = None
    ) -> None:
        """Open the save at `path`, making or migrating it if need be. Without a path nothing is kept.

        A scratch copy names the save that it is a `copy_of`, for messages, and needs no backup.
        """
        self.path, self._copy_of = path, copy_of
        self.damage: DamagedSave | None = None
        """Set once any read has found the save damaged."""
        self._resources = ExitStack()
        try:
            with self._explained():
                if path:
                    self._open(path, progress)
                else:
                    self._connection = self._resources.enter_context(closing(connect(None)))
                    migrations.create(self._connection)
        except BaseException:
            self.close(untouched=True)
            raise

    def close(self, *, untouched: bool = False) -> None:
        """The last connection to close merges the log into the file, unless that must stay `untouched`."""
        with ExitStack() as outlasting:
            with suppress(OSError, sqlite3.DatabaseError):
                if (
                    (untouched or self.damage)
                    and self.path
                    and self.path.stat().st_size
                    and has_log(self.path)
                ):
                    outlasting.enter_context(read_only(self.path)).execute("PRAGMA user_version")
            self._resources.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. A writer waits for other copies to finish first."""
        with self._explained(), self._connection as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            if write and connection.in_transaction:
                connection.execute(RESTAMP)

    def check_writing(self) -> None:
        """Find out now, before any card is dealt, whether moves can be saved."""
        with self.transaction(write=True) as sql:
            sql.execute(RESTAMP)
            sql.rollback()

    def _open(self, path: Path, progress: Progress) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(path)
        self._resources.enter_context(locks.present(path))
        with locks.taking_turns(path):
            if not path.exists():
                _create(path)
            checks.check_size(path)
            if log_is_foreign(path):
                move_aside(path, "stale", (LOG,))
            self._connection = sql = self._resources.enter_context(closing(connect(path)))
            version = checks.read_format(sql, self._copy_of or path)
            if checks.is_small(sql):
                checks.check_pages(sql)
            checks.check_account(sql)
            # A commit waits for the disk itself, so that a move that was shown survives a power cut.
            sql.execute("PRAGMA synchronous = FULL")
            sql.execute("PRAGMA fullfsync = ON")
            if version < checks.FORMAT_VERSION:
                self._migrate(path, version, progress)
            sql.execute("PRAGMA journal_mode = WAL")

    def _migrate(self, path: Path, version: int, progress: Progress) -> None:
        with self._connection as sql:
            sql.execute("BEGIN IMMEDIATE")  # first, so that the backup misses no move of an older cardtui
            progress(0)
            if not self._copy_of:
                write_backup(path)
            migrations.migrate(sql, version, progress)
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        progress(1)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with explained(self._copy_of or self.path):
                yield
        except DamagedSave as damage:
            self.damage = damage
            raise


def _create(path: Path) -> None:
    """The file appears whole, so that an empty one is always damage."""
    move_aside(path, "stale", (LOG, JOURNAL))  # of a save that was moved away
    with drafting(path.resolve()) as draft, closing(connect(draft)) as sql:
        sql.execute("PRAGMA synchronous = OFF")  # the draft is flushed once, at the end
        migrations.create(sql)
        sql.execute("PRAGMA journal_mode = WAL")
