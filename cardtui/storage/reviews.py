"""Stores the coach's review of a round, and adds it to the running sums."""

import sqlite3
from collections.abc import Iterable, Iterator

from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.snapshot import HAND_SIZE
from cardtui.engine.review import Review
from cardtui.storage import codec
from cardtui.storage.database import Database
from cardtui.storage.history import SavedRound
from cardtui.storage.progress import note_error

BLOCK_ROUNDS = 128
ALL_TIME = 0

# The kinds of tally, with what their key and their cents are.
FACED = "faced"  # a situation; the cost of mistakes there
HABIT = "habit"  # "situation|move|advised"; its cost
POKER_HAND = "poker hand"  # a category
BET_NET = "bet net"  # a spot's name; the net result
BET_STAKE = "bet stake"  # a spot's name; the opening bets

_SUMS = ("rounds", "wins", "losses", "wagered", "net", "edge", "mistakes", "decisions", "errors")
_ADD = ", ".join(f"{name} = {name} + excluded.{name}" for name in _SUMS)


def store_reviews(database: Database, reviewed: Iterable[tuple[SavedRound, Review]]) -> None:
    with database.transaction(write=True) as sql:
        for saved, review in reviewed:
            # Another copy may have graded it meanwhile.
            if sql.execute("DELETE FROM ungraded WHERE round = ?", (saved.id,)).rowcount:
                _store(sql, saved, review)


def _store(sql: sqlite3.Connection, saved: SavedRound, review: Review) -> None:
    (table_id,) = sql.execute("SELECT table_id FROM rounds WHERE id = ?", (saved.id,)).fetchone()
    sums = (review.edge, review.mistakes, len(review.grades), review.errors)
    net = saved.settlement.net
    sql.execute(
        "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?)", (saved.id, *sums, codec.to_json(review.grades))
    )
    sql.execute(
        f"INSERT INTO blocks VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET {_ADD}",
        (
            *(saved.id // BLOCK_ROUNDS, saved.sitting, table_id),
            *(net > 0, net < 0, saved.record.bets.total * CHIP, net, *sums),
        ),
    )
    for grade in review.grades:
        # An index play is an error only at that count, which a drill of the chart would not show.
        if grade.mistake and grade.move is not grade.chart and grade.basis != "count":
            note_error(
                sql, saved.table.game, grade.situation, grade.cost / (saved.record.bets.main * CHIP), saved.at
            )
    sql.executemany(
        """INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT
        DO UPDATE SET times = times + 1, cents = cents + excluded.cents""",
        [
            (sitting, kind, key, table_id, cents)
            for kind, key, cents in _tallies(saved, review)
            for sitting in (ALL_TIME, saved.sitting)
        ],
    )


def _tallies(saved: SavedRound, review: Review) -> Iterator[tuple[str, str, float]]:
    record = saved.record
    for grade in review.grades:
        yield FACED, grade.situation, grade.cost
        if grade.mistake:
            yield HABIT, f"{grade.situation}|{grade.move}|{grade.advised}", grade.cost
    if isinstance(record.rules, PokerRules):
        yield POKER_HAND, strength(record.cards[:HAND_SIZE]).category.label, 0
    for spot, chips in record.bets.placed.items():
        name = record.rules.title if spot is Spot.MAIN else record.rules.spot_name(spot)
        yield BET_STAKE, name, chips * CHIP
        yield BET_NET, name, sum(result.net for result in saved.settlement.results if result.spot is spot)
