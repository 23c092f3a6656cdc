"""The bank, and the player's seat at each table. A move is one transaction."""

import os
import sqlite3
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from time import time
from typing import NamedTuple

from cardtui.engine.cards import Cards
from cardtui.engine.errors import CardtuiError, IllegalMove
from cardtui.engine.games import sit_down
from cardtui.engine.money import BUY_IN, Cents, dollars
from cardtui.engine.record import Record, ReplayMismatch
from cardtui.engine.shoe import KEY_BYTES
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Action
from cardtui.storage import codec, progress, seats
from cardtui.storage.database import Database
from cardtui.storage.rounds import keep_round, next_round


class SeatTaken(CardtuiError):
    """Another copy has moved at this table since this one last looked."""


class Seat(NamedTuple):
    name: str
    snapshot: Snapshot
    revision: int
    notice: str = ""
    """What the player must be told on sitting down."""

    @property
    def table(self) -> Table:
        return Table(self.name, self.snapshot.rules)


class Save:
    def __init__(self, database: Database, key: bytes | None = None, stacked: Cards = ()) -> None:
        """New shoes are shuffled from the system's entropy, unless `key` and `stacked` fix them."""
        database.check_writing()
        self.database = database
        self.sitting: int | None = None
        """Known once this run has finished a round."""
        self._key, self._stacked = key, stacked

    @property
    def practice(self) -> bool:
        return self.database.path is None

    def at(self, table: Table) -> "Save":
        """The save that play at this table goes to. One with perks is practice, with a bank of its own."""
        return self._for_perks if table.rules.held_perks and not self.practice else self

    @cached_property
    def _for_perks(self) -> "Save":
        return Save(Database(None))

    def bank(self) -> Cents:
        with self.database.transaction() as sql:
            return read_bank(sql)

    def seats(self) -> list[tuple[Table, Cents]]:
        """Each table played at, the latest first, with the chips of a round unfinished there."""
        with self.database.transaction() as sql:
            return [(seat.table, seat.trace.staked) for seat in seats.read_seats(sql)]

    def sit(self, table: Table) -> Seat:
        """The table as it was left. A round in progress keeps its rules, even if the table's have changed."""
        with self.database.transaction() as sql:
            revision, saved = seats.revision(sql, table), seats.read_seat(sql, table)
            bank = read_bank(sql)
        staked = saved.trace.staked if saved else 0
        if not staked and self.at(table) is not self:
            return self.at(table).sit(table)
        if saved and (staked or saved.table.rules == table.rules):
            with suppress(ReplayMismatch):
                return Seat(table.name, replace(saved.snapshot(), bank=bank), revision)
        if staked:
            return self._call_off(table, revision, staked)
        stacked, self._stacked = self._stacked, ()
        key = self._key or os.urandom(KEY_BYTES)
        return Seat(table.name, sit_down(table.rules, bank, key, stacked), revision)

    def play(self, seat: Seat, move: Action) -> tuple[Seat, tuple[Snapshot, ...]]:
        """Make the move and commit it. Returns the new seat, and the steps that led there."""
        table, sitting = seat.table, self.sitting
        if self.at(table) is not self:
            return self.at(table).play(seat, move)
        with self.database.transaction(write=True) as sql:
            if seats.revision(sql, table) != seat.revision:
                raise SeatTaken("Another cardtui has played at this table, so that move was not made.")
            # The bank is read again because a second copy may be playing at another table.
            steps = replace(seat.snapshot, bank=read_bank(sql)).steps(move)
            after, table_id = steps[-1], codec.table_id(sql, table)
            sql.execute("UPDATE account SET bank = ?", (after.bank,))
            revision = seats.write_seat(sql, table, table_id, after)
            if after.settlement:
                sitting = sitting or next_round(sql)
                keep_round(sql, sitting, table_id, Record.of(after))
        self.sitting = sitting
        return Seat(seat.name, after, revision), steps

    def buy_in(self, seat: Seat) -> Seat:
        with self.at(seat.table).database.transaction(write=True) as sql:
            if refusal := _buy_in_refusal(sql, seat):
                raise IllegalMove(refusal)
            sql.execute("INSERT INTO buy_ins VALUES (?, ?)", (time(), BUY_IN))
            sql.execute("UPDATE account SET bank = bank + ?", (BUY_IN,))
            return seat._replace(snapshot=replace(seat.snapshot, bank=read_bank(sql)))

    def note_count_check(self, table: Table, *, right: bool, seconds: float) -> None:
        """Score an answer to a check of the count. Each table has one run of them in a sitting."""
        with self.at(table).database.transaction(write=True) as sql:
            place = (self.sitting, codec.table_id(sql, table))
            progress.note_count_check(sql, *place, right=right, seconds=seconds)

    def _call_off(self, table: Table, revision: int, staked: Cents) -> Seat:
        with self.database.transaction(write=True) as sql:
            if seats.revision(sql, table) == revision:
                seats.clear_seat(sql, table)
        notice = f"This version cannot deal the round left here, so its {dollars(staked)} is returned."
        return self.sit(table)._replace(notice=notice)


def read_bank(sql: sqlite3.Connection) -> Cents:
    with codec.decoding():
        return int(sql.execute("SELECT bank FROM account").fetchone()[0])


def _buy_in_refusal(sql: sqlite3.Connection, seat: Seat) -> str | None:
    bank = read_bank(sql)
    if not replace(seat.snapshot, bank=bank).broke:
        return "You can buy in once the bank cannot cover the smallest bet."
    elsewhere = sql.execute(
        "SELECT game, name, staked FROM seats WHERE staked AND (game, name) != (?, ?) ORDER BY staked DESC",
        (seat.table.game, seat.name),
    ).fetchall()
    if replace(seat.snapshot, bank=bank + sum(staked for *_, staked in elsewhere)).broke:
        return None
    game, name, staked = elsewhere[0]
    return f"You still have {dollars(staked)} on the {game} table {name}. Finish that round first."
