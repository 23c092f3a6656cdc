"""The running sums, which a round adds to as it ends and again once it is graded."""

import sqlite3
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

BLOCK_ROUNDS = 128
ALL_TIME = 0
BETS = "bets"
"""The topic of bets against the ramp, beside the topics of moves."""


class Kind(StrEnum):
    """A kind of tally. Each comment says what its key and its cents are."""

    FACED = "faced"  # a situation; the cost of mistakes there
    HABIT = "habit"  # "situation|move|advised|topic|system|count"; its cost
    TOPIC = "topic"  # a topic; nothing
    TOPIC_ERROR = "topic error"  # a topic; the cost of its mistakes
    POKER_HAND = "poker hand"  # a category; nothing
    BET_STAKE = "bet stake"  # "game:spot"; the opening bets
    BET_NET = "bet net"  # "game:spot"; the net result


Tally = tuple[Kind, str, float]


class Place(NamedTuple):
    round: int
    sitting: int
    table_id: int


def add_to_block(sql: sqlite3.Connection, place: Place, **amounts: float) -> None:
    """`amounts` are named by their columns."""
    additions = ", ".join(f"{name} = {name} + excluded.{name}" for name in amounts)
    sql.execute(
        f"INSERT INTO blocks (block, sitting, table_id, {', '.join(amounts)}) "
        f"VALUES (?, ?, ?, {', '.join('?' for _ in amounts)}) "
        f"ON CONFLICT (block, sitting, table_id) DO UPDATE SET {additions}",
        (place.round // BLOCK_ROUNDS, place.sitting, place.table_id, *amounts.values()),
    )


def add_tallies(sql: sqlite3.Connection, place: Place, tallies: Iterable[Tally]) -> None:
    sql.executemany(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (sitting, kind, key, table_id) "
        "DO UPDATE SET times = times + 1, cents = cents + excluded.cents",
        [
            (sitting, kind, key, place.table_id, cents)
            for kind, key, cents in tallies
            for sitting in (ALL_TIME, place.sitting)
        ],
    )
