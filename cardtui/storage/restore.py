"""Puts a backup in the place of a damaged save, which is kept."""

import shutil
from pathlib import Path

from cardtui.storage import checks, locks
from cardtui.storage.backups import Backup, list_backups
from cardtui.storage.copies import scratch_copy
from cardtui.storage.database import Database
from cardtui.storage.documents import check_documents
from cardtui.storage.errors import DamagedSave, explained
from cardtui.storage.history import EVERYTHING, each_round
from cardtui.storage.seats import read_seats
from cardtui.storage.sqlite_files import JOURNAL, LOG, drafting, move_aside
from cardtui.storage.statistics import read_statistics


def examine(save: Path) -> DamagedSave | None:
    """Read all of a copy of the save, and return what is wrong with it."""
    try:
        with scratch_copy(save) as database:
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


def latest_good_backup(save: Path) -> Backup | None:
    for backup in list_backups(save):
        if backup.format <= checks.FORMAT_VERSION and not examine(backup.path):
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
