"""Locks between copies of cardtui. They are SQLite's own, on an empty file, and so end with their process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from cardtui.storage.errors import SaveError
from cardtui.storage.sqlite_files import LOCK, companion, connect


@contextmanager
def _holding(save: Path, *statements: str) -> Iterator[None]:
    with closing(connect(companion(save, LOCK))) as lock:
        for statement in ("PRAGMA journal_mode = OFF", *statements):
            lock.execute(statement)
        yield


@contextmanager
def present(save: Path) -> Iterator[None]:
    """Held by every copy that has the save open."""
    with _holding(save, "BEGIN", "SELECT count(*) FROM sqlite_master"):
        yield


@contextmanager
def taking_turns(save: Path) -> Iterator[None]:
    """Held by one copy at a time, while it makes, checks or migrates the save."""
    with _holding(save, "BEGIN IMMEDIATE"):
        yield


@contextmanager
def alone(save: Path) -> Iterator[None]:
    """Held while the save is replaced, which no other copy may have open."""
    try:
        with _holding(save, "PRAGMA busy_timeout = 200", "BEGIN EXCLUSIVE"):
            yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise SaveError(f"Another cardtui has the save {save} open. Quit it first.") from None
        raise
