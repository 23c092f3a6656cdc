"""Backs the save up while the game runs, in a thread, so that no key waits for it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

from cardtui.storage.backups import Stopped, is_backed_up, list_backups, write_backup
from cardtui.storage.database import Database
from cardtui.storage.errors import DamagedSave, SaveError, explained

FIRST_AFTER_S = 2.0
EVERY_S = 600
_QUICK_BYTES = 32_000_000
"""A save up to this size is copied in a moment. A larger one is copied less often, and not on leaving."""
_LARGE_EVERY_S = 3600


class Keeper:
    def __init__(self, database: Database) -> None:
        assert database.path
        self._database, self._path = database, database.path
        self._leaving = threading.Event()
        self.failure: SaveError | None = None
        """Why the latest backup was not made."""

    def keep_watch(self) -> None:
        wait_s = FIRST_AFTER_S
        while not self._leaving.wait(wait_s):
            self._back_up(leaving=False)
            wait_s = EVERY_S

    def leave(self) -> None:
        self._leaving.set()

    def back_up_on_leaving(self) -> None:
        self._back_up(leaving=True)

    def _back_up(self, *, leaving: bool) -> None:
        self.failure = None
        try:
            with suppress(Stopped), explained(self._path):
                if not self._database.damage and self._is_due(leaving=leaving):
                    write_backup(self._path, lambda: self._leaving.is_set() and not leaving)
        except DamagedSave as damage:
            self._database.damage = damage
        except SaveError as error:
            self.failure = error

    def _is_due(self, *, leaving: bool) -> bool:
        latest = next(iter(list_backups(self._path)), None)
        if latest and is_backed_up(self._path, latest):
            return False
        if self._path.stat().st_size <= _QUICK_BYTES:
            return True
        recent = latest and 0 <= (datetime.now(UTC) - latest.at).total_seconds() < _LARGE_EVERY_S
        return not (leaving or recent)


@contextmanager
def backing_up(database: Database) -> Iterator[Keeper]:
    keeper = Keeper(database)
    thread = threading.Thread(target=keeper.keep_watch, name="backups", daemon=True)
    thread.start()
    try:
        yield keeper
    finally:
        keeper.leave()
        thread.join()
    keeper.back_up_on_leaving()
