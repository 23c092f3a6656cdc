"""The latest round at each table, as it is written and read."""

import sqlite3
from typing import Any, NamedTuple

from cardtui.engine.cards import spell
from cardtui.engine.games import with_shoe
from cardtui.engine.money import Cents
from cardtui.engine.moves import Move
from cardtui.engine.record import Trace, checked_replay
from cardtui.engine.shoe import Shoe
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.table import Table
from cardtui.engine.wagers import Wagers
from cardtui.storage import codec

NEVER_PLAYED = 0
_SELECT = """SELECT seats.game, seats.name, rules, shoe, boxes, seat, codes, moves, banks, dealing, cards,
    hands, staked, net FROM seats JOIN tables ON tables.id = table_id
    LEFT JOIN charts ON charts.id = chart_id"""
_OF_TABLE = "WHERE (seats.game, seats.name) = (?, ?)"


class SavedSeat(NamedTuple):
    table: Table
    opening: Shoe
    wagers: Wagers
    moves: tuple[Move, ...]
    banks: tuple[Cents, ...]
    trace: Trace

    def snapshot(self) -> Snapshot:
        """The table as it was left, or ReplayMismatch."""
        empty = with_shoe(self.table.rules, self.banks[0], self.opening)
        return checked_replay(empty, self.wagers, self.moves, self.banks[1:], self.trace)[-1]


def read_seat(sql: sqlite3.Connection, table: Table) -> SavedSeat | None:
    row = sql.execute(f"{_SELECT} {_OF_TABLE}", (table.game, table.name)).fetchone()
    return _saved_seat(row) if row else None


def read_seats(sql: sqlite3.Connection) -> list[SavedSeat]:
    """The latest first."""
    return [_saved_seat(row) for row in sql.execute(f"{_SELECT} ORDER BY revision DESC")]


def revision(sql: sqlite3.Connection, table: Table) -> int:
    row = sql.execute(f"SELECT revision FROM seats {_OF_TABLE}", (table.game, table.name)).fetchone()
    return int(row[0]) if row else NEVER_PLAYED


def write_seat(sql: sqlite3.Connection, table: Table, table_id: int, snapshot: Snapshot) -> int:
    """Returns the seat's new revision."""
    assert snapshot.opening
    (latest,) = sql.execute("SELECT coalesce(max(revision), ?) + 1 FROM seats", (NEVER_PLAYED,)).fetchone()
    trace = Trace.of(snapshot)
    sql.execute(
        "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(table.game, table.name, table_id, latest, codec.write_shoe(snapshot.opening)),
            *codec.write_play(sql, snapshot.wagers, snapshot.moves, snapshot.banks),
            *(trace.dealing, spell(snapshot.shoe.dealt), codec.write_hands(trace.hands)),
            *(trace.staked, trace.net),
        ),
    )
    return int(latest)


def clear_seat(sql: sqlite3.Connection, table: Table) -> None:
    """Forget the seat, and return any chips on it to the bank."""
    key = (table.game, table.name)
    sql.execute(f"UPDATE account SET bank = bank + (SELECT total(staked) FROM seats {_OF_TABLE})", key)
    sql.execute(f"DELETE FROM seats {_OF_TABLE}", key)


def _saved_seat(row: tuple[Any, ...]) -> SavedSeat:
    game, name, rules, shoe, boxes, seat, chart, moves, banks, dealing, cards, hands, staked, net = row
    with codec.decoding():
        dealt = None if cards is None else codec.read_cards(cards)
        return SavedSeat(
            codec.read_table(game, name, rules),
            codec.read_shoe(shoe),
            codec.read_wagers(boxes, seat, chart),
            codec.read_moves(moves),
            codec.read_banks(banks),
            Trace(dealing, dealt, codec.read_hands(hands), int(staked), net),
        )
