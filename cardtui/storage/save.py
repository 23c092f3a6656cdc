"""The bank, and the player's seat at each table. A move is one transaction."""

import os
import sqlite3
from dataclasses import replace
from time import time
from typing import NamedTuple

from cardtui.engine.cards import Cards, spell
from cardtui.engine.errors import CardtuiError, IllegalMove
from cardtui.engine.games import sit_down, with_shoe
from cardtui.engine.money import BUY_IN, Cents
from cardtui.engine.moves import Bets, Move
from cardtui.engine.record import Record, opening_bank, play_through
from cardtui.engine.shoe import KEY_BYTES
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.storage import codec
from cardtui.storage.database import Database

_SEATS = "seats JOIN tables ON tables.id = table_id"


class SeatTaken(CardtuiError):
    """Another copy has moved at this table since this one last looked."""


class Seat(NamedTuple):
    name: str
    snapshot: Snapshot
    revision: int

    @property
    def table(self) -> Table:
        return Table(self.name, self.snapshot.rules)


class Save:
    def __init__(self, database: Database, key: bytes | None = None, stacked: Cards = ()) -> None:
        """New shoes are shuffled from the system's entropy, unless `key` and `stacked` fix them."""
        database.start_writing()
        self.database = database
        self.sitting: int | None = None
        """Known once this run has finished a round."""
        self._key, self._stacked = key, stacked

    @property
    def practice(self) -> bool:
        return self.database.path is None

    def bank(self) -> Cents:
        with self.database.transaction() as sql:
            return read_bank(sql)

    def seats(self) -> list[tuple[Table, Cents]]:
        """Each table played at, the latest first, with the chips of a round unfinished there."""
        with self.database.transaction() as sql, codec.decoding():
            rows = sql.execute(
                f"SELECT seats.game, seats.name, rules, staked FROM {_SEATS} ORDER BY revision DESC"
            )
            return [(codec.read_table(*table), staked) for *table, staked in rows]

    def sit(self, table: Table) -> Seat:
        """The table as it was left. A round in progress keeps its rules, even if the table's have changed."""
        with self.database.transaction() as sql, codec.decoding():
            bank = read_bank(sql)
            revision = _revision(sql, table)
            saved = _saved_snapshot(sql, table)
        if saved and (saved.in_round or saved.rules == table.rules):
            return Seat(table.name, replace(saved, bank=bank), revision)
        stacked, self._stacked = self._stacked, ()
        return Seat(
            table.name, sit_down(table.rules, bank, self._key or os.urandom(KEY_BYTES), stacked), revision
        )

    def play(self, seat: Seat, move: Move | Bets) -> tuple[Seat, tuple[Snapshot, ...]]:
        """Make the move and commit it. Returns the new seat, and the steps that led there."""
        table, sitting = seat.table, self.sitting
        with self.database.transaction(write=True) as sql:
            if _revision(sql, table) != seat.revision:
                raise SeatTaken("Another cardtui has played at this table, so that move was not made.")
            # The bank is read again because a second copy may be playing at another table.
            steps = replace(seat.snapshot, bank=read_bank(sql)).steps(move)
            after = steps[-1]
            assert after.opening
            revision = sql.execute("SELECT coalesce(max(revision), 0) + 1 FROM seats").fetchone()[0]
            table_id = codec.table_id(sql, table)
            sql.execute("UPDATE account SET bank = ?", (after.bank,))
            sql.execute(
                "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(table.game, table.name, table_id, revision, after.staked, opening_bank(after)),
                    *(
                        codec.write_shoe(after.opening),
                        codec.to_json(after.bets.placed),
                        " ".join(after.moves),
                    ),
                ),
            )
            if after.settlement:
                sitting = sitting or sql.execute("SELECT coalesce(max(id), 0) + 1 FROM rounds").fetchone()[0]
                _keep_round(sql, sitting, table_id, after)
        self.sitting = sitting
        return Seat(seat.name, after, revision), steps

    def buy_in(self, seat: Seat) -> Seat:
        with self.database.transaction(write=True) as sql:
            now = replace(seat.snapshot, bank=read_bank(sql))
            if not now.broke:
                raise IllegalMove("You can buy in once the bank cannot cover the smallest bet.")
            sql.execute("INSERT INTO buy_ins VALUES (?, ?)", (time(), BUY_IN))
            sql.execute("UPDATE account SET bank = bank + ?", (BUY_IN,))
        return seat._replace(snapshot=replace(now, bank=now.bank + BUY_IN))


def read_bank(sql: sqlite3.Connection) -> Cents:
    with codec.decoding():
        return int(sql.execute("SELECT bank FROM account").fetchone()[0])


def _revision(sql: sqlite3.Connection, table: Table) -> int:
    row = sql.execute(
        "SELECT revision FROM seats WHERE (game, name) = (?, ?)", (table.game, table.name)
    ).fetchone()
    return int(row[0]) if row else 0


def _saved_snapshot(sql: sqlite3.Connection, table: Table) -> Snapshot | None:
    row = sql.execute(
        f"SELECT rules, bank, shoe, bets, moves FROM {_SEATS} WHERE (seats.game, seats.name) = (?, ?)",
        (table.game, table.name),
    ).fetchone()
    if not row:
        return None
    rules, bank, shoe, bets, moves = row
    start = with_shoe(codec.read_table(table.game, table.name, rules).rules, bank, codec.read_shoe(shoe))
    return play_through(start, codec.read_bets(bets), codec.read_moves(moves))[-1]


def _keep_round(sql: sqlite3.Connection, sitting: int | None, table_id: int, finished: Snapshot) -> None:
    record, settlement = Record.of(finished), finished.settlement
    assert settlement
    added = sql.execute(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(time(), sitting, table_id, record.bank, "".join(map(str, record.held)), spell(record.cards)),
            *(codec.to_json(record.bets.placed), " ".join(record.moves)),
            *(settlement.headline, codec.to_json(settlement.results), settlement.net),
        ),
    )
    sql.execute("INSERT INTO ungraded VALUES (?)", (added.lastrowid,))
