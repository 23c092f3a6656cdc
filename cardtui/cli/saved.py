"""What the commands that read the save share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

from typer import Option

from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import Game
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.storage.database import Database
from cardtui.storage.history import Scope, latest_sitting, played_tables, ungraded
from cardtui.storage.paths import save_file

GameOption = Annotated[Game | None, Option("--game", case_sensitive=False, help="Only this game.")]
TableNameOption = Annotated[str | None, Option("--table", metavar="NAME", help="Only this table.")]
SittingOption = Annotated[bool, Option("--sitting", help="Only the latest sitting.")]

_BATCH = 500


@contextmanager
def graded_save() -> Iterator[Database]:
    """The save, with any rounds that the app left ungraded now graded. Reading makes no file."""
    from cardtui.storage.reviews import store_reviews
    from cardtui.storage.settings import load_settings
    from cardtui.training.grading import review_rounds

    with closing(Database(save_file() if save_file().exists() else None)) as database:
        while rounds := ungraded(database, _BATCH):
            with compile_notice("the odds"):
                reviews = review_rounds([saved.record for saved in rounds], load_settings().grading)
            store_reviews(database, zip(rounds, reviews, strict=True))
        yield database


def chosen_scope(database: Database, game: Game | None, table: str | None, sitting: bool) -> Scope:
    names = dict.fromkeys(name for _, name in played_tables(database))
    if table is not None and names and table not in names:
        raise BadInput(f"No round was played at a table {quoted(table)}. {nearest(table, names)}")
    return Scope(game.value if game else None, table, latest_sitting(database) if sitting else None)
