"""Checked copies of the save, in a folder beside it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from cardtui.engine.money import Cents
from cardtui.storage import checks
from cardtui.storage.sqlite_files import TIME_IN_NAMES, connect, dated_name, drafting, file_alone, read_only
from cardtui.storage.stale_log import RESTAMP

KEPT = 2
_ABANDONED_AFTER_S = 3600
_STEPS_BETWEEN_LOOKS = 100_000
_PAGES_A_STEP = 1_000


class Stopped(Exception):
    """The backup was given up, as its caller asked."""


class Backup(NamedTuple):
    path: Path
    at: datetime
    format: int
    born: float
    """The time of the first buy-in, which tells one save from another."""
    rounds: int
    bank: Cents


def backups_folder(save: Path) -> Path:
    return save.resolve().parent / "backups"


def read_backup(path: Path) -> Backup:
    with file_alone(path) as sql:
        (version,) = sql.execute("PRAGMA user_version").fetchone()
        born, rounds, bank = sql.execute(
            "SELECT (SELECT min(at) FROM buy_ins), (SELECT coalesce(max(id), 0) FROM rounds), "
            "CAST(total(bank) AS INTEGER) FROM account"
        ).fetchone()
    return Backup(path, _time_taken(path), version, born, rounds, bank)


def list_backups(save: Path) -> list[Backup]:
    """The latest first. One that cannot be opened is left out."""
    backups = []
    for path in backups_folder(save).glob(f"{save.stem}-*{save.suffix}"):
        with suppress(OSError, sqlite3.DatabaseError):
            backups.append(read_backup(path))
    return sorted(backups, key=lambda backup: backup.at, reverse=True)


def write_backup(save: Path, stopping: Callable[[], bool] = lambda: False) -> Backup:
    """Copy and check the save while play goes on. Only a copy that passes pushes out an older one."""

    def stop_if_asked(*_: int) -> None:
        if stopping():
            raise Stopped

    folder = backups_folder(save)
    folder.mkdir(exist_ok=True)
    with read_only(save) as source:
        source.execute("BEGIN")  # one state of the save; otherwise each move would restart the copy
        version = checks.read_format(source, save)
        path = folder / dated_name(save, f"format-{version}")
        with drafting(path) as draft, closing(connect(draft)) as copy:
            copy.execute("PRAGMA synchronous = OFF")  # the draft is flushed once, at the end
            source.backup(copy, pages=_PAGES_A_STEP, progress=stop_if_asked)
            source.rollback()
            copy.execute("PRAGMA journal_mode = DELETE")  # one plain file, which any folder can hold
            copy.set_progress_handler(stopping, _STEPS_BETWEEN_LOOKS)
            try:
                checks.check_pages(copy)
            finally:
                stop_if_asked()
            checks.check_account(copy)
            if version > 1:
                copy.execute(RESTAMP)  # so that no log of the save is ever taken for the backup's
    backup = read_backup(path)
    _remove_older(save, backup)
    return backup


def is_backed_up(save: Path, backup: Backup) -> bool:
    """Whether nothing has been written to the save since this backup."""
    if backup.format != checks.FORMAT_VERSION:
        return False
    with read_only(save) as source, file_alone(backup.path) as copy:
        now = source.execute("SELECT stamp FROM account").fetchone()
        return bool(now == copy.execute("SELECT previous_stamp FROM account").fetchone())


def _remove_older(save: Path, newest: Backup) -> None:
    """The backups of another save, or of an earlier format, are the user's to delete."""
    alike = [
        backup
        for backup in list_backups(save)
        if (backup.born, backup.format) == (newest.born, newest.format) and backup.path != newest.path
    ]
    for backup in alike[KEPT - 1 :]:
        backup.path.unlink(missing_ok=True)
    for draft in backups_folder(save).glob("*.draft*"):  # left by a copy that was killed
        with suppress(OSError):
            if newest.path.stat().st_mtime - draft.stat().st_mtime > _ABANDONED_AFTER_S:
                draft.unlink()


def _time_taken(path: Path) -> datetime:
    """By its name, which outlasts copying, unless the user named it."""
    try:
        return datetime.strptime("-".join(path.stem.split("-")[1:4]), TIME_IN_NAMES).replace(tzinfo=UTC)
    except ValueError:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
