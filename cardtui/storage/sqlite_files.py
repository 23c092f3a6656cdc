"""The files that make up a save, and the ways to connect to them."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

WAIT_S = 5
LOG, LOG_INDEX, JOURNAL, LOCK = "-wal", "-shm", "-journal", ".lock"
TIME_IN_NAMES = "%Y%m%d-%H%M%S-%f"


def companion(save: Path, suffix: str) -> Path:
    """SQLite keeps these beside the file itself, not beside a link to it."""
    return Path(f"{save.resolve()}{suffix}")


def dated_name(save: Path, label: str) -> str:
    """As in cardtui-20260131-184502-000123-damaged.db. The time is UTC, so that names sort by age."""
    return f"{save.stem}-{datetime.now(UTC):{TIME_IN_NAMES}}-{label}{save.suffix}"


def connect(path: Path | None) -> sqlite3.Connection:
    return sqlite3.connect(path or ":memory:", isolation_level=None, timeout=WAIT_S)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Sees the write-ahead log, but never merges it into the file."""
    return _with_option(path, "mode=ro")


def file_alone(path: Path) -> closing[sqlite3.Connection]:
    """Ignores the write-ahead log, and makes no other file."""
    return _with_option(path, "mode=ro&immutable=1")


def _with_option(path: Path, option: str) -> closing[sqlite3.Connection]:
    # With no host in the address, a Windows share is a path like any other.
    address = path.resolve().as_uri().removeprefix("file://")
    address = address if address.startswith("/") else f"//{address}"
    return closing(
        sqlite3.connect(f"file://{address}?{option}", uri=True, isolation_level=None, timeout=WAIT_S)
    )


def check_writable(save: Path) -> None:
    """Refuse a read-only save before SQLite makes it read-only companions, and mend any that it made."""
    if not save.exists():
        return
    if not os.access(save, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only")
    for suffix in (LOG, LOG_INDEX, LOCK):
        path = companion(save, suffix)
        if path.exists() and not os.access(path, os.W_OK):
            with suppress(FileNotFoundError):  # a copy that closes deletes its log
                shutil.copymode(save, path)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """A file to fill, which then takes the place of `path` in one step."""
    draft = path.with_name(f"{path.name}.draft")
    leftovers = [draft, *(companion(draft, suffix) for suffix in (LOG, LOG_INDEX, JOURNAL))]
    try:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)


def move_aside(save: Path, label: str, suffixes: tuple[str, ...]) -> Path:
    """Keep some of the save's files under a dated name beside it, which is returned."""
    kept = save.resolve().with_name(dated_name(save, label))
    for suffix in suffixes:
        if (path := companion(save, suffix)).exists():
            path.rename(f"{kept}{suffix}")
    companion(save, LOG_INDEX).unlink(missing_ok=True)  # SQLite rebuilds it from the log
    return kept
