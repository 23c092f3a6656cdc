"""A save with a long history: 2,048 played rounds, repeated."""

import sqlite3
from contextlib import closing
from math import ceil
from pathlib import Path

from cardtui.engine.moves import Bets
from cardtui.storage.database import Database
from cardtui.storage.save import Save
from cardtui.storage.sums import BLOCK_ROUNDS
from cardtui.storage.tables import load_table
from tools.autoplay import autoplay

SITTINGS = 16


def make_save(path: Path, rounds: int) -> None:
    tables = [load_table("poker"), *(load_table("blackjack", name) for name in ("gta", "downtown", "strip"))]
    with closing(Database(path)) as database:
        for sitting in range(SITTINGS):
            autoplay(Save(database), tables[sitting % len(tables)], BLOCK_ROUNDS, Bets(10), seed=sitting)
        with database.transaction(write=True) as sql:
            repeat_history(sql, rounds)


def repeat_history(sql: sqlite3.Connection, rounds: int) -> None:
    """Copy the history of a save of any format until it has at least so many rounds."""
    (played,) = sql.execute("SELECT max(id) FROM rounds").fetchone()
    copies = ceil(rounds / played)
    shifted = {
        "rounds": {"id": played, "sitting": played},
        "reviews": {"round": played},
        "blocks": {"block": ceil(played / BLOCK_ROUNDS), "sitting": played},
        "tallies": {"sitting": played},
    }
    for table, shifts in shifted.items():
        names = [name for _, name, *_ in sql.execute(f"PRAGMA table_info({table})")]
        columns = ", ".join(f"{name} + :copy * {shifts[name]}" if name in shifts else name for name in names)
        wanted = "sitting > 0" if table == "tallies" else "true"
        sql.execute(f"CREATE TEMP TABLE played AS SELECT * FROM {table} WHERE {wanted}")
        sql.executemany(
            f"INSERT INTO {table} SELECT {columns} FROM played", [{"copy": copy} for copy in range(1, copies)]
        )
        sql.execute("DROP TABLE played")
    sql.execute("UPDATE tallies SET times = times * ?, cents = cents * ? WHERE sitting = 0", (copies, copies))
