"""A save with a long history: 2,048 played rounds, repeated."""

from contextlib import closing
from pathlib import Path

from cardtui.engine.moves import Bets
from cardtui.storage.database import Database
from cardtui.storage.save import Save
from cardtui.storage.sums import BLOCK_ROUNDS
from cardtui.storage.tables import load_table
from tools.autoplay import autoplay

PLAYED = 16 * BLOCK_ROUNDS
_SHIFTED = {
    "rounds": {"id": PLAYED, "sitting": PLAYED},
    "reviews": {"round": PLAYED},
    "blocks": {"block": PLAYED // BLOCK_ROUNDS, "sitting": PLAYED},
    "tallies": {"sitting": PLAYED},
}


def make_save(path: Path, rounds: int) -> None:
    copies = -(-rounds // PLAYED)
    tables = [load_table("poker"), *(load_table("blackjack", name) for name in ("gta", "downtown", "strip"))]
    with closing(Database(path)) as database:
        for sitting in range(PLAYED // BLOCK_ROUNDS):
            autoplay(Save(database), tables[sitting % len(tables)], BLOCK_ROUNDS, Bets(10), seed=sitting)
        with database.transaction(write=True) as sql:
            for table, shifts in _SHIFTED.items():
                names = [row[1] for row in sql.execute(f"PRAGMA table_info({table})")]
                columns = ", ".join(
                    f"{name} + :copy * {shifts[name]}" if name in shifts else name for name in names
                )
                wanted = "sitting > 0" if table == "tallies" else "true"
                sql.execute(f"CREATE TEMP TABLE played AS SELECT * FROM {table} WHERE {wanted}")
                sql.executemany(
                    f"INSERT INTO {table} SELECT {columns} FROM played",
                    [{"copy": n} for n in range(1, copies)],
                )
                sql.execute("DROP TABLE played")
            sql.execute(
                "UPDATE tallies SET times = times * :n, cents = cents * :n WHERE sitting = 0", {"n": copies}
            )
