"""Keeps a round as it ends, and adds its result to the running sums."""

import sqlite3
from collections.abc import Iterator
from time import time

from cardtui.engine.cards import spell
from cardtui.engine.money import CHIP
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.record import Record
from cardtui.storage import codec
from cardtui.storage.sums import Kind, Place, Tally, add_tallies, add_to_block


def next_round(sql: sqlite3.Connection) -> int:
    """Rounds are numbered from 1 and never deleted."""
    return int(sql.execute("SELECT coalesce(max(id), 0) + 1 FROM rounds").fetchone()[0])


def keep_round(sql: sqlite3.Connection, sitting: int, table_id: int, record: Record) -> None:
    place, settlement = Place(next_round(sql), sitting, table_id), record.settlement
    net = settlement.net
    sql.execute(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(place.round, time(), sitting, table_id, codec.write_held(record.held)),
            *codec.write_play(sql, record.wagers, record.moves, record.banks),
            *(record.dealing, spell(record.cards), codec.write_hands(record.hands)),
            *(settlement.headline, codec.to_json(settlement.results), net),
        ),
    )
    sql.execute("INSERT INTO ungraded VALUES (?)", (place.round,))
    add_to_block(
        sql,
        place,
        rounds=1,
        wins=net > 0,
        losses=net < 0,
        sat_out=not record.wagers.boxes,
        wagered=record.wagers.total * CHIP,
        net=net,
    )
    add_tallies(sql, place, _tallies(record))


def _tallies(record: Record) -> Iterator[Tally]:
    for spot, chips in record.wagers.placed.items():
        bet = f"{record.rules.game}:{spot}"
        yield Kind.BET_STAKE, bet, chips * CHIP
        yield Kind.BET_NET, bet, sum(each.net for each in record.settlement.results if each.spot is spot)
    if isinstance(record.rules, PokerRules) and record.hands:
        _, player = record.hands
        yield Kind.POKER_HAND, strength(player).category.name.lower(), 0
