"""What can go wrong with the save, in words that say what to do."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardtui.engine.errors import CardtuiError

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_NO_WRITING = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_FULL)
_NO_WRITING_ERRNOS = (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC)
_PRIMARY_CODE = 0xFF
_RESTORE = "`cardtui restore` puts the latest good backup in its place; or move it away to start afresh."
_NO_BACKUP = (
    "There is no good backup. `cardtui history --csv` gives every round that can still be read; "
    "move the save away to start afresh."
)


class SaveError(CardtuiError):
    """The save cannot be read or written. It is left as it was."""


class DamagedSave(SaveError):
    def __init__(self, path: Path | None, cause: object, advice: str = _RESTORE) -> None:
        self.path, self.cause = path, str(cause)
        super().__init__(f"The save {path} is damaged ({cause}). It was left untouched. {advice}")

    def without_backup(self) -> "DamagedSave":
        return DamagedSave(self.path, self.cause, _NO_BACKUP)


class UnwritableSave(SaveError):
    """A copy of it elsewhere may still be read."""


class Damage(Exception):
    """Raised where the file's name is not known, and turned into DamagedSave by `explained`."""


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turn the failures of SQLite and the system into SaveError."""
    try:
        yield
    except Damage as damage:
        raise DamagedSave(path, damage) from None
    except OSError as error:
        kind = UnwritableSave if error.errno in _NO_WRITING_ERRNOS else SaveError
        raise kind(f"Cannot use the save {path}: {error.strerror}.") from None
    except sqlite3.DatabaseError as error:
        raise _explanation(path, error) from None


def _explanation(path: Path | None, error: sqlite3.DatabaseError) -> SaveError:
    code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
    if code in _DAMAGE:
        return DamagedSave(path, error)
    if not code and isinstance(error, sqlite3.OperationalError):  # Python's own, for bytes that are not text
        return DamagedSave(path, "a row is not text")
    if code in _NO_WRITING:
        return UnwritableSave(f"Cannot use the save {path}: {error}. Nothing was changed.")
    if code == sqlite3.SQLITE_BUSY:
        return SaveError(f"Cannot use the save {path}: another program has locked it. Try again in a moment.")
    cause = f"SQLite {sqlite3.sqlite_version} says {str(error)!r}"
    return SaveError(f"Cannot use the save {path}: {cause}. Nothing was changed.")
