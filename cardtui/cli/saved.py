"""What the commands that read the save share."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import click

from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import GAME, Command
from cardtui.cli.upgrading import MigrationProgress
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import normalised
from cardtui.review.grading import grade_records
from cardtui.storage.copies import scratch_copy
from cardtui.storage.database import Database
from cardtui.storage.errors import UnwritableSave, explained
from cardtui.storage.history import Scope, latest_sitting, played_tables, ungraded
from cardtui.storage.paths import save_file
from cardtui.storage.reviews import store_reviews
from cardtui.storage.settings import read_settings

_BATCH = 500


def scope_options(command: Command) -> Command:
    named = click.argument("named_game", type=GAME, metavar="[GAME]", required=False)
    game = click.option("--game", type=GAME, help="Only this game, as with GAME.")
    table = click.option("--table", metavar="NAME", help="Only this table.")
    sitting = click.option("--sitting", is_flag=True, help="Only the latest sitting.")
    return named(game(table(sitting(command))))


def existing_save() -> Path | None:
    with explained(save_file()), suppress(FileNotFoundError):
        save_file().stat()
        return save_file()
    return None


@contextmanager
def graded_save() -> Iterator[Database]:
    """The save, with any rounds that the app left ungraded now graded. If there is none, none is made."""
    path = existing_save()
    with ExitStack() as opened:
        try:
            database = opened.enter_context(closing(Database(path, MigrationProgress())))
            _grade_waiting(database)
        except UnwritableSave:
            assert path
            database = opened.enter_context(scratch_copy(path))
            _grade_waiting(database)
        yield database


def _grade_waiting(database: Database) -> None:
    if not ungraded(database, 1):
        return
    settings, faults = read_settings()
    try:
        with compile_notice("the odds"):
            while rounds := ungraded(database, _BATCH):
                reviews = grade_records([saved.record for saved in rounds], settings)
                store_reviews(database, zip(rounds, reviews, strict=True))
    except BadInput as error:  # as from a file of the player's own indices
        faults.append(f"Some rounds are still waiting for their grades. {error}")
    for fault in faults:
        print(fault, file=sys.stderr)


def chosen_scope(
    database: Database, named_game: str | None, game: str | None, table: str | None, sitting: bool
) -> Scope:
    if named_game and game and named_game != game:
        raise BadInput(f"Choose one game, not both {named_game} and {game}.")
    names = dict.fromkeys(name for _, name in played_tables(database))
    if table is not None and table not in names:
        found = next((name for name in names if normalised(name) == normalised(table)), None)
        if names and not found:
            raise BadInput(f"No round was played at a table {quoted(table)}. {nearest(table, names)}")
        table = found
    return Scope(named_game or game, table, latest_sitting(database) if sitting else None)
