"""Table files: the built-in ones and the user's own."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.games import default_rules
from cardtui.engine.notation import fold
from cardtui.engine.table import Table
from cardtui.storage.files import read_toml, write_toml
from cardtui.storage.paths import tables_folder

BUILT_IN = {
    "blackjack": ("strip", "downtown", "single-deck", "european", "gta", "classic"),
    "poker": ("casino", "gta", "classic"),
}
"""The first of each game is its default."""
MAX_NAME = 24

_NOT_IN_NAMES = '<>:"/\\|?*='
"""What some system refuses in a file's name, and the mark of a table made by --rule."""
_BUILT_IN_FOLDER = Path(__file__).parent / "builtin"


def read_table(game: str, path: Path) -> Table:
    """A key that the file leaves out has its default."""
    values = read_toml(path)
    game_key = next((key for key in values if fold(key) == "game"), "game")
    try:
        if not values:
            raise BadInput("The file is empty: it sets no key.")
        stated = fold(str(values.pop(game_key, game))).strip()
        if default_rules(stated).game != game:
            raise BadInput(f"This is a {stated} table, not a {game} one.")
        return Table(_text(path.stem), default_rules(game).changed(values))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def load_table(game: str, table: str | None = None, rules: Iterable[str] = ()) -> Table:
    """A table by name or from a file, with "key=value" changes."""
    default_rules(game)
    changes = {}
    for rule in rules:
        key, equals, value = rule.partition("=")
        if not equals:
            raise BadInput(f"{quoted(rule)} is not a rule. Write key=value, as in decks=2.")
        changes[key] = value
    return _find(game, BUILT_IN[game][0] if table is None else table).changed(changes)


def all_tables(game: str) -> tuple[list[Table], list[str]]:
    """Every table that can be played, and what is wrong with each file that cannot."""
    tables, faults = built_in_tables(game), []
    for path in _own_files(game):
        try:
            if is_built_in(game, path.stem):
                raise BadInput(f"{path}: A built-in table has this name. Rename the file.")
            tables.append(read_table(game, path))
        except BadInput as error:
            faults.append(_text(str(error).replace(str(path), path.name)))
    return tables, faults


def built_in_tables(game: str) -> list[Table]:
    return [_built_in(game, name) for name in BUILT_IN[game]]


@cache
def _built_in(game: str, name: str) -> Table:
    return read_table(game, _BUILT_IN_FOLDER / game / f"{name}.toml")


def is_built_in(game: str, name: str) -> bool:
    return fold(name) in BUILT_IN[game]


def own_file(game: str, name: str) -> Path | None:
    return next((path for path in _own_files(game) if fold(_text(path.stem)) == fold(_text(name))), None)


def check_name(game: str, name: str) -> None:
    """Raise BadInput if a table cannot be saved under this name."""
    if not 0 < len(name) <= MAX_NAME:
        raise BadInput(f"A name has 1 to {MAX_NAME} characters, and this has {len(name)}.")
    if bad := next((each for each in name if each in _NOT_IN_NAMES or not each.isprintable()), None):
        raise BadInput(f"A name cannot hold {quoted(bad)}, as it also names the table's file.")
    if not name[0].isalnum() or name.endswith(" ") or fold(name).endswith(".toml"):
        raise BadInput("A name starts with a letter or a digit, and ends in neither a space nor .toml.")
    if is_built_in(game, name):
        raise BadInput(f"{quoted(name)} is a built-in table. Choose another name.")


def save_table(table: Table) -> Path:
    name = table.name
    if not own_file(table.game, name):
        check_name(table.game, name)
    path = own_file(table.game, name) or tables_folder() / table.game / f"{name}.toml"
    write_toml(path, {"game": table.game, **table.rules.plain()})
    return path


def delete_table(game: str, name: str) -> None:
    try:
        if path := own_file(game, name):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot delete {error.filename}: {error.strerror}.") from None


def _text(name: str) -> str:
    """A file's name may hold bytes that are not text, which neither the screen nor the save could take."""
    return os.fsencode(name).decode(errors="replace")


def _own_files(game: str) -> list[Path]:
    return sorted((tables_folder() / game).glob("*.[tT][oO][mM][lL]"))


def _find(game: str, table: str) -> Table:
    if is_built_in(game, table):
        return _built_in(game, fold(table))
    if path := own_file(game, table):
        return read_table(game, path)
    if os.path.exists(table) or fold(table).endswith(".toml"):  # noqa: PTH110 (it never raises)
        found = read_table(game, Path(table))
        # The file's own name keeps it apart from a table in the lobby with the same stem.
        return found._replace(name=_text(Path(table).name))
    names = [*BUILT_IN[game], *(_text(path.stem) for path in _own_files(game))]
    raise BadInput(f"{quoted(table)} is neither a {game} table nor a file. {nearest(table, names)}")
