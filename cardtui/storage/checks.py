"""Checks of a save's soundness. Each raises Damage, or SQLite's own error."""

import sqlite3
from pathlib import Path

from cardtui.storage.errors import Damage, SaveError

FORMAT_VERSION = 2
APPLICATION_ID = int.from_bytes(b"CTUI")
_HEADER_BYTES = 100
_SMALL_PAGES = 1_000
"""Reading every page of a larger file would slow the launch. Damage there is found when it is reached."""


def check_size(path: Path) -> None:
    """Before connecting, as SQLite would take such a file for a new one."""
    size = path.stat().st_size
    if size < _HEADER_BYTES:
        raise Damage("it is cut short" if size else "it is empty")


def read_format(sql: sqlite3.Connection, path: Path | None) -> int:
    (application,) = sql.execute("PRAGMA application_id").fetchone()
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID or version < 1:
        raise Damage("it is not a cardtui save")
    if version > FORMAT_VERSION:
        raise SaveError(
            f"The save {path} is from a newer cardtui (format {version}; this one reads "
            f"{FORMAT_VERSION}). It was left untouched. Upgrade cardtui to open it."
        )
    return int(version)


def is_small(sql: sqlite3.Connection) -> bool:
    return bool(sql.execute("PRAGMA page_count").fetchone()[0] <= _SMALL_PAGES)


def check_pages(sql: sqlite3.Connection, *, indexes_too: bool = False) -> None:
    (verdict,) = sql.execute(f"PRAGMA {'integrity' if indexes_too else 'quick'}_check(1)").fetchone()
    if verdict != "ok":
        raise Damage(verdict.splitlines()[-1])


def check_account(sql: sqlite3.Connection) -> None:
    if sql.execute("SELECT typeof(bank) FROM account").fetchall() != [("integer",)]:
        raise Damage("it has no bank")


def check_books(sql: sqlite3.Connection) -> None:
    (balanced,) = sql.execute(
        "SELECT bank = (SELECT total(cents) FROM buy_ins) + (SELECT total(net) FROM rounds) "
        "- (SELECT total(staked) FROM seats) FROM account"
    ).fetchone()
    if not balanced:
        raise Damage("its bank does not agree with its rounds")
