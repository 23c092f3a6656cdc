"""Table files: the built-in ones and the user's own."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardtui.engine.configuration import plain_key
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.games import default_rules
from cardtui.engine.jargon import suggest_key
from cardtui.engine.notation import normalised
from cardtui.engine.table import Table
from cardtui.storage.catalogue import BUILT_IN, FOLDER, RESERVED, Listing
from cardtui.storage.files import read_toml
from cardtui.storage.paths import tables_folder
from cardtui.storage.table_names import check_spelling, printable, table_name
from cardtui.storage.toml_edit import set_keys


def read_table(game: str, path: Path) -> Table:
    """A key that the file leaves out has its default."""
    try:
        values = read_toml(path)
    except BadInput as error:
        raise BadInput(printable(str(error))) from None
    game_key = next((key for key in values if normalised(key) == "game"), "game")
    try:
        if not values:
            raise BadInput("The file is empty: it sets no key.")
        stated = normalised(str(values.pop(game_key, game))).strip()
        if default_rules(stated).game != game:
            raise BadInput(f"This is a {stated} table, not a {game} one.")
        return Table(table_name(path.stem), default_rules(game).changed(values))
    except BadInput as error:
        raise BadInput(printable(f"{path}: {error}")) from None


def load_table(game: str, table: str | None = None, rules: Iterable[str] = ()) -> Table:
    """A table by name or from a file, with "key=value" changes."""
    keys = default_rules(game).keys()
    changes = {}
    for rule in rules:
        key, equals, value = rule.partition("=")
        if not equals:
            hint = "" if plain_key(rule) in keys else f" {suggest_key(plain_key(rule), keys)}"
            raise BadInput(f"{quoted(rule)} is not a rule. Write key=value, as in decks=2.{hint}")
        changes[key] = value
    return _find(game, next(iter(BUILT_IN[game])) if table is None else table).changed(changes)


def all_tables(game: str) -> tuple[list[Table], list[str]]:
    """Every table that can be played, and what is wrong with each file that cannot."""
    tables = [built_in_table(game, name) for name in BUILT_IN[game] if is_built_in(game, name)]
    faults = []
    for name, path in _own_files(game).items():
        try:
            if is_built_in(game, name):
                raise BadInput(f"{printable(path.name)}: A built-in table has this name. Rename the file.")
            tables.append(read_table(game, path)._replace(name=name))
        except BadInput as error:
            faults.append(str(error).replace(printable(str(path)), printable(path.name)))
    return tables, faults


def built_in_tables(game: str) -> list[Table]:
    return [built_in_table(game, name) for name in BUILT_IN[game]]


@cache
def built_in_table(game: str, name: str) -> Table:
    """The table as it is shipped, even if a file of the user's has its name."""
    return read_table(game, FOLDER / game / f"{name}.toml")


def is_built_in(game: str, name: str) -> bool:
    """Whether the name means a built-in table on this machine."""
    if normalised(name) in RESERVED.get(game, ()):
        return True
    return normalised(name) in BUILT_IN[game] and not _own_names_like(game, name)


def listing(table: Table) -> Listing:
    """A table's title, and a line on whom it suits."""
    if is_built_in(table.game, table.name):
        return BUILT_IN[table.game][normalised(table.name)]
    return Listing(table.name, "A table of your own.")


def own_file(game: str, name: str) -> Path | None:
    """The user's file of this name, or else the only one that differs from it in case alone."""
    names = _own_names_like(game, name)
    return _own_files(game).get(names[0]) if len(names) == 1 else None


def check_name(game: str, name: str) -> None:
    """Raise BadInput if a table cannot be saved under this name."""
    check_spelling(name)
    if is_built_in(game, name):
        raise BadInput(f"{quoted(name)} is a built-in table. Choose another name.")
    _check_unambiguous(game, name)


def save_table(table: Table) -> Path:
    """Write every key. A file that the table already has keeps its comments."""
    path = own_file(table.game, table.name)
    if not path or is_built_in(table.game, table.name):
        check_name(table.game, table.name)
        path = tables_folder() / table.game / f"{table.name}.toml"
    set_keys(path, {"game": table.game, **table.rules.plain()})
    return path


def delete_table(game: str, name: str) -> None:
    try:
        if path := own_file(game, name):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(printable(f"Cannot delete {error.filename}: {error.strerror}.")) from None


def _own_files(game: str) -> dict[str, Path]:
    """By the table's name. Beside Vegas.TOML, Vegas.toml goes by its whole file name."""
    files: dict[str, Path] = {}
    for path in sorted((tables_folder() / game).glob("*.[tT][oO][mM][lL]")):
        name = table_name(path.stem)
        files[table_name(path.name) if name in files else name] = path
    return files


def _own_names_like(game: str, typed: str) -> list[str]:
    name, names = table_name(typed), _own_files(game)
    return [name] if name in names else [each for each in names if normalised(each) == normalised(name)]


def _check_unambiguous(game: str, name: str) -> None:
    if len(names := _own_names_like(game, name)) > 1:
        raise BadInput(f"{quoted(name)} could be {' or '.join(map(quoted, names))}. Write it exactly.")


def _find(game: str, table: str) -> Table:
    if is_built_in(game, table):
        return built_in_table(game, normalised(table))
    _check_unambiguous(game, table)
    for name in _own_names_like(game, table):
        return read_table(game, _own_files(game)[name])._replace(name=name)
    if os.path.exists(table) or normalised(table).endswith(".toml"):  # noqa: PTH110 (it never raises)
        # The file's own name keeps it apart from a table in the lobby with the same stem.
        return read_table(game, Path(table))._replace(name=table_name(Path(table).name))
    names = dict.fromkeys([*BUILT_IN[game], *_own_files(game)])
    raise BadInput(f"{quoted(table)} is neither a {game} table nor a file. {nearest(table, names)}")
