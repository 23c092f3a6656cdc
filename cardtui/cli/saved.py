"""What the commands that read the save share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import GAME, F
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import fold
from cardtui.storage.database import Database, SaveError
from cardtui.storage.history import Scope, latest_sitting, played_tables, ungraded
from cardtui.storage.paths import save_file
from cardtui.storage.reviews import store_reviews
from cardtui.storage.settings import load_settings
from cardtui.training.grading import review_rounds

_BATCH = 500


def scope_options(command: F) -> F:
    named = click.argument("named_game", type=GAME, metavar="[GAME]", required=False)
    game = click.option("--game", type=GAME, help="Only this game, as with GAME.")
    table = click.option("--table", metavar="NAME", help="Only this table.")
    sitting = click.option("--sitting", is_flag=True, help="Only the latest sitting.")
    return named(game(table(sitting(command))))


def _existing_save() -> Path | None:
    try:
        save_file().stat()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SaveError(f"Cannot use the save {save_file()}: {error.strerror}.") from None
    return save_file()


@contextmanager
def graded_save() -> Iterator[Database]:
    """The save, with any rounds that the app left ungraded now graded. Reading makes no file."""
    with closing(Database(_existing_save())) as database:
        while rounds := ungraded(database, _BATCH):
            with compile_notice("the odds"):
                reviews = review_rounds([saved.record for saved in rounds], load_settings().grading)
            store_reviews(database, zip(rounds, reviews, strict=True))
        yield database


def chosen_scope(
    database: Database, named_game: str | None, game: str | None, table: str | None, sitting: bool
) -> Scope:
    if named_game and game and named_game != game:
        raise BadInput(f"Choose one game, not both {named_game} and {game}.")
    names = dict.fromkeys(name for _, name in played_tables(database))
    if table is not None and table not in names:
        found = next((name for name in names if fold(name) == fold(table)), None)
        if names and not found:
            raise BadInput(f"No round was played at a table {quoted(table)}. {nearest(table, names)}")
        table = found
    return Scope(named_game or game, table, latest_sitting(database) if sitting else None)
