"""Puts a backup in the place of a damaged save, which is kept."""

import shutil
from contextlib import suppress
from pathlib import Path

from cardtui.storage import checks, locks
from cardtui.storage.backups import Backup, list_backups
from cardtui.storage.copies import scratch_copy
from cardtui.storage.database import Database
from cardtui.storage.documents import check_documents
from cardtui.storage.errors import DamagedSave, SaveError, explained
from cardtui.storage.history import EVERYTHING, each_round
from cardtui.storage.migrations import Progress, unreported
from cardtui.storage.seats import read_seats
from cardtui.storage.sqlite_files import JOURNAL, LOG, drafting, file_alone, move_aside
from cardtui.storage.statistics import read_statistics


def examine(save: Path, progress: Progress = unreported) -> DamagedSave | None:
    """Read all of a copy of the save, and return what is wrong with it."""
    try:
        with scratch_copy(save, progress) as database:
            _read_everything(database)
    except DamagedSave as damage:
        return damage
    return None


def _read_everything(database: Database) -> None:
    with database.transaction() as sql:
        checks.check_pages(sql, indexes_too=True)
        read_seats(sql)
    read_statistics(database, EVERYTHING)
    check_documents(database)
    for _ in each_round(database):
        pass


def check_backup(backup: Path) -> None:
    """SaveError unless the file is a save that would open."""
    with explained(backup):
        checks.check_size(backup)
        with file_alone(backup) as sql:
            version = checks.read_format(sql, backup)
            checks.check_pages(sql)
            checks.check_account(sql)
            if version == checks.FORMAT_VERSION:
                read_seats(sql)


def latest_good_backup(save: Path) -> Backup | None:
    for backup in list_backups(save):
        with suppress(SaveError):
            check_backup(backup.path)
            return backup
    return None


def restore_backup(save: Path, backup: Path) -> Path | None:
    """Returns where the save that was replaced now is, if there was one."""
    with explained(save):
        save.parent.mkdir(parents=True, exist_ok=True)
        existed = save.exists()
        with locks.alone(save), drafting(save.resolve()) as draft:
            shutil.copyfile(backup, draft)  # first, so that a full disk changes nothing
            kept = move_aside(save, "replaced", (LOG, JOURNAL, ""))
    return kept if existed else None
