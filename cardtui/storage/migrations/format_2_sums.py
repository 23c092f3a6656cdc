"""The running sums, on the way from format 1 to format 2."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from cardtui.engine.notation import parse_cards
from cardtui.engine.poker.ranking import strength
from cardtui.storage.migrations.format_1_words import UNREADABLE, situation_id, spot_id

_ROUNDING = 1e-6
_ADD_TALLY = """INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (sitting, kind, key, table_id)
    DO UPDATE SET times = times + excluded.times, cents = cents + excluded.cents"""
_ADD_ROUND = """INSERT INTO blocks (block, sitting, table_id, rounds, wins, losses, wagered, net)
    VALUES (:id / 128, :sitting, :table_id, 1, :net > 0, :net < 0, :wagered, :net)
    ON CONFLICT (block, sitting, table_id) DO UPDATE SET rounds = rounds + 1, wins = wins + excluded.wins,
    losses = losses + excluded.losses, wagered = wagered + excluded.wagered, net = net + excluded.net"""

Place = tuple[int, int, str]
"""A sitting, a table and a topic."""


class Topics:
    """What format 1 did not sum, gathered from its grades."""

    def __init__(self) -> None:
        self.faced: Counter[Place] = Counter()
        self.errors: Counter[Place] = Counter()
        self.costs: dict[Place, float] = defaultdict(float)
        self.of_habits: dict[str, Counter[str]] = defaultdict(Counter)

    def note(self, place: Place, habit: str, cost: float) -> None:
        self.faced[place] += 1
        if cost > _ROUNDING:
            self.errors[place] += 1
            self.costs[place] += cost
            self.of_habits[habit][place[-1]] += 1


def carry_sums(sql: sqlite3.Connection, topics: Topics) -> None:
    sql.execute(
        "INSERT INTO blocks SELECT block, sitting, table_id, rounds, wins, losses, 0, wagered, net, rounds, "
        "edge, mistakes, decisions, errors, 0 FROM old_blocks"
    )
    sql.executemany(_ADD_TALLY, _old_tallies(sql, topics))
    for place, times in topics.faced.items():
        sitting, table_id, topic = place
        _add(sql, sitting, table_id, "topic", topic, times, 0)
        if errors := topics.errors[place]:
            _add(sql, sitting, table_id, "topic error", topic, errors, topics.costs[place])


def _old_tallies(sql: sqlite3.Connection, topics: Topics) -> Iterator[tuple[object, ...]]:
    rows = sql.execute("SELECT old_tallies.*, game FROM old_tallies JOIN tables ON id = table_id")
    for sitting, kind, key, table_id, times, cents, game in rows:
        with suppress(*UNREADABLE):
            key = _tally_key(kind, key, game, topics)
        yield sitting, kind, key, table_id, times, cents


def _tally_key(kind: str, key: str, game: str, topics: Topics) -> str:
    if kind == "faced":
        return situation_id(key)
    if kind == "habit":
        words, move, advised = key.split("|")
        habit = f"{situation_id(words)}|{move}|{advised}"
        topic = max(topics.of_habits[habit], key=topics.of_habits[habit].__getitem__, default="chart")
        return f"{habit}|{topic}||"
    if kind == "poker hand":
        return key.lower().replace(" ", "_")
    return f"{game}:{spot_id(key)}"


def count_ungraded(sql: sqlite3.Connection) -> None:
    """Format 1 summed a round's result only with its grades."""
    rows = sql.execute(
        "SELECT round, sitting, table_id, game, boxes, cards, results, net FROM ungraded "
        "JOIN rounds ON rounds.id = round JOIN tables ON tables.id = table_id"
    )
    for number, sitting, table_id, game, boxes, cards, results, net in rows:
        with suppress(*UNREADABLE):
            (bets,) = json.loads(boxes)
            place = {"id": number, "sitting": sitting, "table_id": table_id}
            sql.execute(_ADD_ROUND, place | {"wagered": 100 * sum(bets.values()), "net": net})
            for spot, chips in bets.items():
                won = sum(cents for _, of_spot, _, cents, *_ in json.loads(results) if of_spot == spot)
                _add(sql, sitting, table_id, "bet stake", f"{game}:{spot}", 1, 100 * chips)
                _add(sql, sitting, table_id, "bet net", f"{game}:{spot}", 1, won)
            if game == "poker":
                category = strength(parse_cards(cards)[:3]).category
                _add(sql, sitting, table_id, "poker hand", category.name.lower(), 1, 0)


def _add(
    sql: sqlite3.Connection, sitting: int, table_id: int, kind: str, key: str, times: int, cents: float
) -> None:
    sql.executemany(_ADD_TALLY, [(each, kind, key, table_id, times, cents) for each in (0, sitting)])
