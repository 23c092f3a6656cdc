"""Totals over the saved rounds, read from the running sums."""

import sqlite3
from collections import defaultdict
from typing import Any

from cardtui.engine.games import default_rules
from cardtui.engine.moves import Move, Spot
from cardtui.engine.poker.ranking import Category
from cardtui.engine.review import Topic
from cardtui.storage import codec
from cardtui.storage.database import Database
from cardtui.storage.figures import Account, BetTotal, Count, Habit, Skill, Statistics, Sums, merged
from cardtui.storage.history import NEWEST, Scope, round_ids
from cardtui.storage.progress import COUNT_CHECKS
from cardtui.storage.save import read_bank
from cardtui.storage.sums import ALL_TIME, BETS, BLOCK_ROUNDS, Kind

POINTS = 600
"""Up to this many rounds the series has a point for each; beyond it, for runs of them."""
_ROUND_BY_ROUND = 20 * BLOCK_ROUNDS
_OTHER_SUMS = ("wins", "losses", "sat_out", "wagered", "graded")

Tallies = dict[str, dict[str, Count]]


def read_statistics(database: Database, scope: Scope) -> Statistics:
    with database.transaction() as sql, codec.decoding():
        blocks, split = _read_blocks(sql, scope), len(Sums._fields)
        totals = [sum(column) for column in zip(*blocks, strict=True)] or [0] * (split + len(_OTHER_SUMS))
        total = Sums(*totals[:split])
        wins, losses, sat_out, wagered, graded = totals[split:]
        runs = (
            [block[:split] for block in blocks]
            if total.rounds > _ROUND_BY_ROUND
            else _read_rounds(sql, scope)
        )
        tallies = _read_tallies(sql, scope)
        return Statistics(
            account=read_account(sql),
            total=total,
            wins=wins,
            losses=losses,
            sat_out=sat_out,
            wagered=wagered,
            waiting=total.rounds - graded,
            series=merged(runs, POINTS),
            skills=_skills(tallies, _read_count_checks(sql, scope)),
            faced=tallies[Kind.FACED],
            habits=_habits(tallies[Kind.HABIT]),
            poker_hands={
                Category[kind.upper()].label: count.times for kind, count in tallies[Kind.POKER_HAND].items()
            },
            bets=_bets(tallies),
        )


def read_account(sql: sqlite3.Connection) -> Account:
    (staked,) = sql.execute("SELECT coalesce(sum(staked), 0) FROM seats").fetchone()
    buy_ins, bought = sql.execute("SELECT count(*), sum(cents) FROM buy_ins").fetchone()
    return Account(read_bank(sql), staked, buy_ins, bought)


def _of_tables(sql: sqlite3.Connection, scope: Scope) -> str:
    return f"table_id IN ({codec.listed(scope.table_ids(sql))})"


def _of_sitting(scope: Scope) -> str:
    return "true" if scope.sitting is None else f"sitting = {int(scope.sitting)}"


def _read_blocks(sql: sqlite3.Connection, scope: Scope) -> list[Any]:
    """For each block, the fields of Sums and then _OTHER_SUMS."""
    sums = ", ".join(f"sum({name})" for name in (*Sums._fields, *_OTHER_SUMS))
    chosen = f"{_of_tables(sql, scope)} AND {_of_sitting(scope)}"
    return sql.execute(f"SELECT {sums} FROM blocks WHERE {chosen} GROUP BY block ORDER BY block").fetchall()


def _read_rounds(sql: sqlite3.Connection, scope: Scope) -> list[Sums]:
    graded = ", ".join(f"coalesce({name}, 0)" for name in Sums._fields if name not in ("rounds", "net"))
    ids = codec.listed(round_ids(sql, scope, NEWEST, _ROUND_BY_ROUND, newest_first=True))
    joined = "rounds LEFT JOIN reviews ON round = id"
    return sql.execute(f"SELECT 1, net, {graded} FROM {joined} WHERE id IN ({ids}) ORDER BY id").fetchall()


def _read_tallies(sql: sqlite3.Connection, scope: Scope) -> Tallies:
    tallies: Tallies = defaultdict(dict)
    for kind, key, times, cents in sql.execute(
        "SELECT kind, key, sum(times), sum(cents) FROM tallies "
        f"WHERE sitting = ? AND {_of_tables(sql, scope)} GROUP BY kind, key",
        (ALL_TIME if scope.sitting is None else scope.sitting,),
    ):
        tallies[kind][key] = Count(times, cents)
    return tallies


def _read_count_checks(sql: sqlite3.Connection, scope: Scope) -> Skill:
    # The first release did not note the table, so its checks count only when every table does.
    any_table = scope.table is None and scope.game in (None, "blackjack")
    asked, correct = sql.execute(
        "SELECT coalesce(sum(asked), 0), coalesce(sum(correct), 0) FROM drill_runs "
        f"WHERE drill = ? AND (? OR {_of_tables(sql, scope)}) AND {_of_sitting(scope)}",
        (COUNT_CHECKS, any_table),
    ).fetchone()
    return Skill(asked, asked - correct, None)


def _skills(tallies: Tallies, count_checks: Skill) -> dict[str, Skill]:
    def skill(topic: str) -> Skill:
        errors = tallies[Kind.TOPIC_ERROR].get(topic, Count())
        return Skill(tallies[Kind.TOPIC].get(topic, Count()).times, errors.times, errors.cents)

    return {
        "chart": skill(Topic.CHART),
        "indices": skill(Topic.INDEX),
        "insurance": skill(Topic.INSURANCE),
        "count": count_checks,
        "bets": skill(BETS),
    }


def _habits(tallies: dict[str, Count]) -> list[Habit]:
    """Misses of one index at different counts are one habit."""
    groups: dict[str, dict[str, Count]] = defaultdict(dict)
    for key, tally in tallies.items():
        habit, _, count = key.rpartition("|")
        groups[habit][count] = tally
    habits = []
    for habit, by_count in groups.items():
        situation, move, advised, topic, system = habit.split("|", 4)
        codec.check_situation(situation)
        counts = [int(count) for count in by_count if count]
        times = sum(tally.times for tally in by_count.values())
        cost = sum(tally.cents for tally in by_count.values())
        span = (min(counts), max(counts)) if counts else None
        habits.append(Habit(situation, Move(move), Move(advised), times, cost, Topic(topic), system, span))
    return sorted(habits, key=lambda habit: -habit.cost)


def _bets(tallies: Tallies) -> dict[str, BetTotal]:
    bets = {}
    for key, stake in tallies[Kind.BET_STAKE].items():
        game, spot = key.split(":")
        rules = default_rules(game)
        name = rules.title if spot == Spot.MAIN else rules.spot_name(Spot(spot))
        bets[name] = BetTotal(stake.times, round(stake.cents), round(tallies[Kind.BET_NET][key].cents))
    return bets
