"""cardtui restore"""

import sys
from pathlib import Path

import click

from cardtui.cli.options import json_option
from cardtui.cli.output import grid, print_json, show
from cardtui.cli.saved import existing_save
from cardtui.engine.errors import BadInput
from cardtui.engine.money import chips, dollars
from cardtui.review.words import backup_phrase, when
from cardtui.storage.backups import Backup, backups_folder, list_backups, read_backup
from cardtui.storage.errors import DamagedSave, SaveError, explained
from cardtui.storage.paths import save_file
from cardtui.storage.restore import examine, latest_good_backup, restore_backup

_FORCE = "--force replaces it anyway."


@click.command()
@click.argument("file", type=click.Path(path_type=Path), metavar="[BACKUP]", required=False)
@click.option("--list", "listing", is_flag=True, help="List the backups, and change nothing.")
@click.option("--force", is_flag=True, help="Replace the save even if it is not damaged. It is still kept.")
@json_option
def restore(file: Path | None, listing: bool, force: bool, as_json: bool) -> None:
    """Put the latest good backup, or BACKUP, in place of a damaged save, which is kept."""
    save = save_file()
    if listing:
        _list(save, as_json)
        return
    damage = _damage(save) if existing_save() and not force else None
    backup = _named(save, file) if file else latest_good_backup(save)
    if not backup:
        if damage:
            raise damage.without_backup()
        raise SaveError(f"There is no good backup in {backups_folder(save)}.")
    kept = restore_backup(save, backup.path)
    if as_json:
        print_json({"restored": _plain(backup), "kept": kept and str(kept)})
        return
    print(f"Restored the backup {backup_phrase(backup)}.")
    if kept:
        print(f"The save that it replaced is kept as {kept}.")


def _damage(save: Path) -> DamagedSave:
    """A save that is sound, newer or only unusable here is not replaced unasked."""
    print("Checking the whole save.", file=sys.stderr)
    try:
        damage = examine(save)
    except SaveError as error:
        raise SaveError(f"{error} {_FORCE}") from None
    if not damage:
        raise BadInput(f"The save {save} is not damaged, so it was left alone. {_FORCE}")
    return damage


def _named(save: Path, file: Path) -> Backup:
    """By its path, or by its name in the folder of backups."""
    path = file if file.exists() else backups_folder(save) / file
    if not path.is_file():
        raise BadInput(f"There is no backup {file}. `cardtui restore --list` names them.")
    if damage := examine(path):
        raise BadInput(f"{path} is not a good backup ({damage.cause}). Nothing was changed.")
    with explained(path):
        return read_backup(path)


def _list(save: Path, as_json: bool) -> None:
    backups = list_backups(save)
    if as_json:
        print_json({"backups": list(map(_plain, backups))})
    elif backups:
        rows = ((when(each), f"{each.rounds:,}", dollars(each.bank), each.path.name) for each in backups)
        show(grid(("Taken", ">Rounds", ">Bank", "File"), rows), f"They are in {backups_folder(save)}")
    else:
        show("No backups yet. The game makes them as you play.")


def _plain(backup: Backup) -> dict[str, object]:
    time = backup.at.astimezone().isoformat(timespec="seconds")
    return {"file": str(backup.path), "time": time, "rounds": backup.rounds, "bank": chips(backup.bank)}
