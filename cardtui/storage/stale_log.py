"""Tells whether the write-ahead log beside a save belongs to it.

A killed program leaves its log behind. If a backup is then copied over the save, SQLite merges the log into
it unasked and ruins it. So each write stamps the save, and a log that belongs has the file's stamp in it.
"""

import re
import sqlite3
from pathlib import Path

from cardtui.storage import checks
from cardtui.storage.errors import Damage
from cardtui.storage.sqlite_files import LOG, companion, file_alone, read_only

NEW_STAMP = "'stamp-' || hex(randomblob(16))"
RESTAMP = f"UPDATE account SET previous_stamp = stamp, stamp = {NEW_STAMP}"
UNSTAMPED = "stamp-" + "0" * 32
"""Stands for a save of the first format, which has no stamp."""
_STAMP = re.compile(rb"stamp-[0-9A-F]{32}")

# The log's layout is given at https://www.sqlite.org/fileformat2.html#walformat
_LOG_HEADER, _FRAME_HEADER = 32, 24
_PAGE_SIZE, _LOG_SALT, _FRAME_SALT = slice(8, 12), slice(16, 24), slice(8, 16)


def has_log(save: Path) -> bool:
    try:
        return companion(save, LOG).stat().st_size > _LOG_HEADER
    except FileNotFoundError:
        return False


def log_is_foreign(save: Path) -> bool:
    if not has_log(save):
        return False
    own = _own_stamp(save)
    try:
        stamps = _logged_stamps(companion(save, LOG))
    except FileNotFoundError:  # another copy has just closed, which merges the log and deletes it
        return False
    if own is None or own != _own_stamp(save):  # the log is half merged, or a running copy is merging it
        return False
    if stamps and own not in stamps:
        return True
    # The first release stamped nothing, and a tool may have copied the save with its pages rearranged.
    with read_only(save) as with_log, file_alone(save) as without:
        if _is_sound(with_log, unstamped=own == UNSTAMPED, quickly=bool(stamps)):
            return False
        return _is_sound(without, unstamped=own == UNSTAMPED, quickly=False)


def _own_stamp(save: Path) -> str | None:
    try:
        with file_alone(save) as sql:
            if sql.execute("PRAGMA user_version").fetchone()[0] == 1:
                return UNSTAMPED
            return str(sql.execute("SELECT max(stamp) FROM account").fetchone()[0])
    except sqlite3.DatabaseError:
        return None


def _logged_stamps(log: Path) -> set[str]:
    stamps: set[bytes] = set()
    with log.open("rb") as file:
        header = file.read(_LOG_HEADER)
        size = _FRAME_HEADER + int.from_bytes(header[_PAGE_SIZE])
        # A log is reused from its start, and frames left from before have another salt.
        while (frame := file.read(size)) and frame[_FRAME_SALT] == header[_LOG_SALT]:
            stamps.update(_STAMP.findall(frame))
    return {stamp.decode() for stamp in stamps}


def _is_sound(sql: sqlite3.Connection, *, unstamped: bool, quickly: bool) -> bool:
    try:
        if quickly and not checks.is_small(sql):
            return True
        checks.check_pages(sql, indexes_too=True)
        checks.check_account(sql)
        if unstamped:
            checks.check_books(sql)
    except sqlite3.OperationalError:  # a lock or a permission says nothing of the contents
        raise
    except (Damage, sqlite3.DatabaseError):
        return False
    return True
