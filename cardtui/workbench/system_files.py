"""Finds a counting system: a well-known one, one in the player's folder, or any file of tags."""

import os
from pathlib import Path

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import normalised
from cardtui.storage.files import read_toml
from cardtui.strategy.counting import SYSTEMS, System, find_system, parse_system
from cardtui.workbench.places import systems_folder


def load_system(name: str) -> System:
    if system := find_system(name):
        return system
    for path in _own_files():
        if normalised(path.stem) == normalised(name):
            return _read(path, path.stem)
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (it never raises)
    if normalised(name).endswith(".toml") or os.path.isfile(path):  # noqa: PTH113 (nor does this)
        return _read(path, str(path.absolute()))
    names = [*SYSTEMS, *(path.stem for path in _own_files())]
    raise BadInput(f"{quoted(name)} is neither a counting system nor a file. {nearest(name, names)}")


def all_systems() -> tuple[list[System], list[str]]:
    """The well-known systems and the player's own, and what is wrong with each file that cannot be used."""
    systems, faults = list(SYSTEMS.values()), []
    for path in _own_files():
        try:
            if find_system(path.stem):
                raise BadInput(f"{path}: A built-in system has this name. Rename the file.")
            systems.append(_read(path, path.stem))
        except BadInput as error:
            faults.append(str(error))
    return systems, faults


def _own_files() -> list[Path]:
    return sorted(systems_folder().glob("*.[tT][oO][mM][lL]"))


def _read(path: Path, name: str) -> System:
    """`name` is what finds the system again."""
    document = read_toml(path)
    try:
        return parse_system(name, document, untitled=path.stem)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
