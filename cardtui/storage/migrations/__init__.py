"""Makes a new save, and brings an older one up to date.

Format N has its schema in format_N.sql, and in format_N.py the step that leads to it from the format before.
A step spells out all that it needs to know of both formats, so that no later change to the game alters it.
"""

import sqlite3
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from time import time

from cardtui.engine.money import BUY_IN
from cardtui.storage.checks import APPLICATION_ID, FORMAT_VERSION
from cardtui.storage.stale_log import NEW_STAMP

Progress = Callable[[float], object]
"""Is told the share that is done, from 0 at the start to 1 at the end."""


def unreported(share: float) -> None:
    pass


def create_schema(sql: sqlite3.Connection, version: int) -> None:
    """A statement at a time, as `executescript` would end the transaction."""
    for statement in Path(__file__).with_name(f"format_{version}.sql").read_text("utf-8").split(";\n"):
        sql.execute(statement)
    sql.execute(f"PRAGMA user_version = {version}")


def create(sql: sqlite3.Connection) -> None:
    with sql:
        sql.execute("BEGIN")
        create_schema(sql, FORMAT_VERSION)
        sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        sql.execute(f"INSERT INTO account VALUES (?, {NEW_STAMP}, {NEW_STAMP})", (BUY_IN,))
        sql.execute("INSERT INTO buy_ins VALUES (?, ?)", (time(), BUY_IN))


def migrate(sql: sqlite3.Connection, version: int, progress: Progress) -> None:
    """Take every step from `version`, inside the caller's transaction."""
    steps = range(version + 1, FORMAT_VERSION + 1)
    for done, step in enumerate(steps):
        for share in import_module(f"{__name__}.format_{step}").migrate(sql):
            progress((done + share) / len(steps))
