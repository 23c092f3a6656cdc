"""What the commands that read the save share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import GAME, F
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.storage.database import Database
from cardtui.storage.history import Scope, latest_sitting, played_tables, ungraded
from cardtui.storage.paths import save_file
from cardtui.storage.reviews import store_reviews
from cardtui.storage.settings import load_settings
from cardtui.training.grading import review_rounds

_BATCH = 500


def scope_options(command: F) -> F:
    game = click.option("--game", type=GAME, help="Only this game.")
    table = click.option("--table", metavar="NAME", help="Only this table.")
    sitting = click.option("--sitting", is_flag=True, help="Only the latest sitting.")
    return game(table(sitting(command)))


@contextmanager
def graded_save() -> Iterator[Database]:
    """The save, with any rounds that the app left ungraded now graded. Reading makes no file."""
    with closing(Database(save_file() if save_file().exists() else None)) as database:
        while rounds := ungraded(database, _BATCH):
            with compile_notice("the odds"):
                reviews = review_rounds([saved.record for saved in rounds], load_settings().grading)
            store_reviews(database, zip(rounds, reviews, strict=True))
        yield database


def chosen_scope(database: Database, game: str | None, table: str | None, sitting: bool) -> Scope:
    names = dict.fromkeys(name for _, name in played_tables(database))
    if table is not None and names and table not in names:
        raise BadInput(f"No round was played at a table {quoted(table)}. {nearest(table, names)}")
    return Scope(game, table, latest_sitting(database) if sitting else None)
