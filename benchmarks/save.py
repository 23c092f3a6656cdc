"""Times the save: python -m benchmarks.save [--rounds 1000000]

It repeats the frozen save of format 1 up to that many rounds, migrates it, and then plays on it.
"""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time

import click

from benchmarks.big_save import repeat_history
from cardtui import odds
from cardtui.engine.moves import Bets
from cardtui.engine.wagers import Wagers
from cardtui.storage.backups import write_backup
from cardtui.storage.database import Database
from cardtui.storage.history import EVERYTHING, NEWEST, rounds_before
from cardtui.storage.save import Save
from cardtui.storage.statistics import read_statistics
from cardtui.storage.tables import load_table
from tests.storage.support import unpack

MOVES = 1_000
LOG_PAGE = 50


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = perf_counter(), process_time()
    yield
    print(
        f"{what}: {1000 * (perf_counter() - wall):,.1f} ms ({1000 * (process_time() - cpu):,.1f} ms of CPU)"
    )


def time_moves(save: Save, others: int, boxes: int) -> None:
    table = load_table("blackjack", rules=[f"other_players={others}", "min_bet=1"])
    wagers = Wagers((Bets(1),) * boxes, others=odds.chart(table.rules) if others else None)
    seat, times, cpu = save.sit(table), [], process_time()
    for _ in range(MOVES):
        if seat.snapshot.refusal(wagers) and not seat.snapshot.in_round:
            break
        move = seat.snapshot.legal[0] if seat.snapshot.in_round else wagers
        start = perf_counter()
        seat, _ = save.play(seat, move)
        times.append(1000 * (perf_counter() - start))
    cpu_ms = 1000 * (process_time() - cpu) / len(times)
    print(
        f"A move with {boxes} own and {others} other boxes: median {median(times):.2f} ms, "
        f"p99 {quantiles(times, n=100)[-1]:.2f} ms ({cpu_ms:.2f} ms of CPU)"
    )


@click.command()
@click.option("--rounds", default=1_000_000)
def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "home" / "cardtui.db"
        unpack(1, path.parent)
        with closing(sqlite3.connect(path)) as sql, sql:
            repeat_history(sql, rounds)
        before = path.stat().st_size
        with timed(f"Migrating {rounds:,} rounds, with the backup"):
            Database(path).close()
        print(f"Bytes a round: {before // rounds} before, {path.stat().st_size // rounds} after")
        with timed("A backup"):
            write_backup(path)
        with timed("Opening the save"):
            save = Save(Database(path))
            save.seats()
        with closing(save.database):
            with timed("Reading the statistics"):
                read_statistics(save.database, EVERYTHING)
            with timed("Reading a page of the log"):
                rounds_before(save.database, EVERYTHING, NEWEST, LOG_PAGE)
            time_moves(save, others=0, boxes=1)
            time_moves(save, others=4, boxes=3)


if __name__ == "__main__":
    main()
