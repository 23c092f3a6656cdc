"""Totals over reviewed rounds, read from the running sums."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from cardtui.engine.money import Cents
from cardtui.engine.moves import Move
from cardtui.engine.review import Review
from cardtui.storage import codec, reviews
from cardtui.storage.database import Database
from cardtui.storage.history import NEWEST, Scope, listed, round_ids
from cardtui.storage.save import read_bank

POINTS = 600
"""Up to this many rounds the series has a point for each; beyond it, for runs of them."""
_ROUND_BY_ROUND = 20 * reviews.BLOCK_ROUNDS


class Sums(NamedTuple):
    rounds: int = 0
    net: Cents = 0
    edge: float = 0
    mistakes: float = 0
    decisions: int = 0
    errors: int = 0

    def plus(self, net: Cents, review: Review) -> "Sums":
        one = (1, net, review.edge, review.mistakes, len(review.grades), review.errors)
        return merged([self, Sums(*one)], 1)[0]

    @property
    def accuracy(self) -> float | None:
        return 1 - self.errors / self.decisions if self.decisions else None

    @property
    def parts(self) -> dict[str, Cents]:
        """The net result in three parts that add up to it exactly."""
        edge, mistakes = round(self.edge), round(self.mistakes)
        return {"edge": edge, "mistakes": mistakes, "luck": self.net - edge - mistakes}


class Count(NamedTuple):
    times: int
    cents: float


class Habit(NamedTuple):
    situation: str
    move: Move
    advised: Move
    times: int
    cost: float


class Account(NamedTuple):
    """bank = bought + the net of all rounds - staked."""

    bank: Cents
    staked: Cents
    buy_ins: int
    bought: Cents


class Statistics(NamedTuple):
    account: Account
    total: Sums
    wins: int
    losses: int
    wagered: Cents
    series: list[Sums]
    """Consecutive runs of rounds, oldest first."""
    faced: dict[str, Count]
    habits: list[Habit]
    """The costliest first."""
    poker_hands: dict[str, int]
    bets: dict[str, tuple[int, Cents, Cents]]
    """By spot: the times bet, the chips bet and the net result."""


def read_statistics(database: Database, scope: Scope) -> Statistics:
    with database.transaction() as sql, codec.decoding():
        tables = f"table_id IN ({listed(scope.table_ids(sql))})"
        blocks = f"FROM blocks WHERE {tables} AND sitting = coalesce(?, sitting)"
        sums = ", ".join(f"coalesce(sum({name}), 0)" for name in Sums._fields)
        *columns, wins, losses, wagered = sql.execute(
            f"SELECT {sums}, total(wins), total(losses), coalesce(sum(wagered), 0) {blocks}", (scope.sitting,)
        ).fetchone()
        total = Sums(*columns)
        if total.rounds > _ROUND_BY_ROUND:
            runs = sql.execute(f"SELECT {sums} {blocks} GROUP BY block ORDER BY block", (scope.sitting,))
        else:
            ids = listed(round_ids(sql, scope, NEWEST, _ROUND_BY_ROUND, newest_first=True))
            runs = sql.execute(
                "SELECT 1, net, edge, mistakes, decisions, errors FROM rounds JOIN reviews ON round = id "
                f"WHERE id IN ({ids}) ORDER BY id"
            )
        series = merged(runs.fetchall(), POINTS)
        tallies: dict[str, dict[str, Count]] = defaultdict(dict)
        for kind, key, times, cents in sql.execute(
            f"SELECT kind, key, sum(times), sum(cents) FROM tallies "
            f"WHERE sitting = ? AND {tables} GROUP BY 1, 2",
            (reviews.ALL_TIME if scope.sitting is None else scope.sitting,),
        ):
            tallies[kind][key] = Count(times, cents)
        return Statistics(
            *(read_account(sql), total, int(wins), int(losses), wagered, series, tallies[reviews.FACED]),
            habits=sorted(map(_habit, tallies[reviews.HABIT].items()), key=lambda habit: -habit.cost),
            poker_hands={name: count.times for name, count in tallies[reviews.POKER_HAND].items()},
            bets={
                name: (stake.times, round(stake.cents), round(tallies[reviews.BET_NET][name].cents))
                for name, stake in tallies[reviews.BET_STAKE].items()
            },
        )


def read_account(sql: sqlite3.Connection) -> Account:
    (staked,) = sql.execute("SELECT coalesce(sum(staked), 0) FROM seats").fetchone()
    return Account(
        read_bank(sql), staked, *sql.execute("SELECT count(*), sum(cents) FROM buy_ins").fetchone()
    )


def merged(runs: list[Sums], most: int) -> list[Sums]:
    """Join neighbouring runs until there are at most `most`."""
    size = -(-len(runs) // most) or 1
    return [Sums(*map(sum, zip(*runs[at : at + size], strict=True))) for at in range(0, len(runs), size)]


def _habit(tally: tuple[str, Count]) -> Habit:
    situation, move, advised = tally[0].split("|")
    return Habit(situation, Move(move), Move(advised), *tally[1])
