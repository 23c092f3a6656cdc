"""What the drills remember: the player's errors, and each run's score."""

import sqlite3
from time import time
from typing import NamedTuple

from cardtui.storage.database import Database

RECENT_RUNS = 24
COUNT_CHECKS = "count checks"
"""The checks at the table are scored as a drill of this name."""


class Lapse(NamedTuple):
    cost: float
    streak: int
    at: float


class Run(NamedTuple):
    at: float
    asked: int
    correct: int
    seconds: float


def note_error(sql: sqlite3.Connection, game: str, situation: str, cost: float, at: float) -> None:
    sql.execute("REPLACE INTO lapses VALUES (?, ?, ?, 0, ?)", (game, situation, cost, at))


def note_recall(database: Database, game: str, situation: str, cost: float | None) -> None:
    """A drilled situation: missed at `cost`, or with None answered rightly."""
    with database.transaction(write=True) as sql:
        if cost is None:
            sql.execute(
                "UPDATE lapses SET streak = streak + 1, at = ? WHERE (game, situation) = (?, ?)",
                (time(), game, situation),
            )
        else:
            note_error(sql, game, situation, cost, time())


def note_answer(database: Database, drill: str, run: int | None, *, right: bool, seconds: float) -> int:
    """Add an answer to a run, or with None start one. Returns the run."""
    with database.transaction(write=True) as sql:
        run = run or _start_run(sql, drill)
        _add_answer(sql, run, right=right, seconds=seconds)
    return run


def note_count_check(
    sql: sqlite3.Connection, sitting: int | None, table_id: int, *, right: bool, seconds: float
) -> None:
    (run,) = sql.execute(
        "SELECT max(id) FROM drill_runs WHERE (drill, sitting, table_id) = (?, ?, ?)",
        (COUNT_CHECKS, sitting, table_id),
    ).fetchone()
    _add_answer(sql, run or _start_run(sql, COUNT_CHECKS, sitting, table_id), right=right, seconds=seconds)


def _start_run(
    sql: sqlite3.Connection, drill: str, sitting: int | None = None, table_id: int | None = None
) -> int:
    added = sql.execute(
        "INSERT INTO drill_runs VALUES (NULL, ?, ?, 0, 0, 0, ?, ?)", (time(), drill, sitting, table_id)
    )
    assert added.lastrowid
    return added.lastrowid


def _add_answer(sql: sqlite3.Connection, run: int, *, right: bool, seconds: float) -> None:
    sql.execute(
        "UPDATE drill_runs SET asked = asked + 1, correct = correct + ?, seconds = seconds + ? WHERE id = ?",
        (right, seconds, run),
    )


def lapses(database: Database, game: str) -> dict[str, Lapse]:
    with database.transaction() as sql:
        rows = sql.execute("SELECT situation, cost, streak, at FROM lapses WHERE game = ?", (game,))
        return {situation: Lapse(*lapse) for situation, *lapse in rows}


def recent_runs(database: Database, drill: str) -> list[Run]:
    """Oldest first."""
    with database.transaction() as sql:
        query = "SELECT at, asked, correct, seconds FROM drill_runs WHERE drill = ? ORDER BY id DESC LIMIT ?"
        return [Run(*run) for run in sql.execute(query, (drill, RECENT_RUNS))][::-1]
