"""The save for a run of the game: migrated, backed up, and if it is damaged, restored on request."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from cardtui.cli.upgrading import MigrationProgress
from cardtui.engine.cards import Cards
from cardtui.storage.database import Database
from cardtui.storage.errors import DamagedSave
from cardtui.storage.keeper import backing_up
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings


@contextmanager
def practice_save(key: bytes | None, stacked: Cards) -> Iterator[Save]:
    with closing(Database(None)) as database:
        yield Save(database, key, stacked)


@contextmanager
def game_save(settings: Settings) -> Iterator[Save]:
    path = save_file()
    try:
        save = _opened(path)
    except DamagedSave as damage:
        _offer_backup(path, damage, settings)
        save = _opened(path)
    try:
        with closing(save.database), backing_up(save.database) as keeper:
            yield save
        if keeper.failure:
            print(f"No backup was made. {keeper.failure}", file=sys.stderr)
        if save.database.damage:  # a large save's damage is found only when it is reached
            raise save.database.damage
    except DamagedSave as damage:
        _offer_backup(path, damage, settings)
        print("The backup is restored. Start cardtui again to play on.", file=sys.stderr)
        sys.exit(0)


def _opened(path: Path) -> Save:
    with ExitStack() as on_failure:
        save = Save(on_failure.enter_context(closing(Database(path, MigrationProgress()))))
        save.seats()
        on_failure.pop_all()
    return save


def _offer_backup(path: Path, damage: DamagedSave, settings: Settings) -> None:
    """Returns if the save was restored, and otherwise raises `damage`."""
    from cardtui.storage.restore import latest_good_backup, restore_backup
    from cardtui.ui.launch import make_app

    print("The save is damaged. Checking the backups.", file=sys.stderr)
    backup = latest_good_backup(path)
    if not backup:
        raise damage.without_backup()
    with practice_save(None, ()) as save:
        agreed = make_app(save, settings, "restore", cause=damage.cause, backup=backup).run()
    if not agreed:
        raise damage
    print(f"The damaged save is kept as {restore_backup(path, backup.path)}.", file=sys.stderr)
