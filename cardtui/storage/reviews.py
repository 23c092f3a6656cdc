"""Stores the coach's review of a round, and adds it to the running sums and the errors to drill."""

import sqlite3
from collections.abc import Iterable, Iterator

from cardtui.engine.money import CHIP
from cardtui.engine.record import Record
from cardtui.engine.review import Grade, Review, Topic
from cardtui.storage import codec
from cardtui.storage.database import Database
from cardtui.storage.history import SavedRound
from cardtui.storage.progress import note_error
from cardtui.storage.sums import BETS, Kind, Place, Tally, add_tallies, add_to_block
from cardtui.strategy.situations import index_situation


def store_reviews(database: Database, reviewed: Iterable[tuple[SavedRound, Review]]) -> None:
    with database.transaction(write=True) as sql:
        for saved, review in reviewed:
            # Another copy may have graded it meanwhile.
            if sql.execute("DELETE FROM ungraded WHERE round = ?", (saved.id,)).rowcount:
                _store(sql, saved, review)


def _store(sql: sqlite3.Connection, saved: SavedRound, review: Review) -> None:
    (table_id,) = sql.execute("SELECT table_id FROM rounds WHERE id = ?", (saved.id,)).fetchone()
    place = Place(saved.id, saved.sitting, table_id)
    sums = {
        "edge": review.edge,
        "mistakes": review.mistakes,
        "decisions": len(review.grades),
        "errors": review.errors,
        "sizing": review.sizing,
    }
    bet = codec.to_json(review.bet) if review.bet else None
    sql.execute(
        "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (saved.id, *sums.values(), saved._replace(review=review).faulted, codec.to_json(review.grades), bet),
    )
    add_to_block(sql, place, graded=1, **sums)
    add_tallies(sql, place, _tallies(review))
    for number, grade in enumerate(review.grades):
        if lapse := _lapse(grade):
            share = grade.cost / (_bet_in_play(saved.record, number) * CHIP)
            note_error(sql, saved.table.game, lapse, share, saved.at)


def _by_the_count(grade: Grade) -> bool:
    return grade.count is not None and grade.topic is not Topic.CHART


def _lapse(grade: Grade) -> str | None:
    """What the drills should bring back. A missed index is an error only at such a count."""
    if not grade.mistake:
        return None
    if _by_the_count(grade):
        return index_situation(grade.situation)
    return None if grade.move is grade.chart else grade.situation


def _bet_in_play(record: Record, move: int) -> int:
    boxes = record.wagers.boxes
    return boxes[0].main if len(boxes) == 1 else record.snapshots()[move].bets.main


def _tallies(review: Review) -> Iterator[Tally]:
    for grade in review.grades:
        yield Kind.FACED, grade.situation, grade.cost
        yield Kind.TOPIC, grade.topic, 0
        if grade.mistake:
            count = f"{grade.system}|{grade.count}" if _by_the_count(grade) else "|"
            habit = f"{grade.situation}|{grade.move}|{grade.advised}|{grade.topic}|{count}"
            yield Kind.HABIT, habit, grade.cost
            yield Kind.TOPIC_ERROR, grade.topic, grade.cost
    if review.bet:
        yield Kind.TOPIC, BETS, 0
        if review.bet.mistake:
            yield Kind.TOPIC_ERROR, BETS, review.bet.cost
