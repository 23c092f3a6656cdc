"""Where the player stands in the Tour and the daily shoe. It loads no game, to keep the launch quick."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from cardtui.engine.money import Cents
from cardtui.storage.database import Database
from cardtui.storage.documents import Document, read_document

TOUR = ("tour", "book")
DAILY = "daily"
DAILY_RECORDS = (DAILY, "records")
ROOMS = 6


class Reached(NamedTuple):
    """How far a run got. The greater one is the better."""

    level: int
    rooms: int
    """The rooms cleared."""
    chips: Cents

    @property
    def won(self) -> bool:
        return self.rooms == ROOMS


class TourStanding(NamedTuple):
    playing: Reached | None
    """The unfinished run that was played last."""
    best: Reached | None
    runs: int
    wins: int
    level_won: int
    """The highest, or 0."""


class DailyStanding(NamedTuple):
    streak: int
    """Days finished in a row, up to today or, while today's is open, up to yesterday."""
    played: int
    """Today's finished rounds."""
    score: int | None
    """Today's, once it is judged."""
    best_score: int
    best_streak: int


def tour_document(database: Database) -> Document:
    empty: dict[str, Any] = {
        "unfinished": [],
        "last": None,
        "best": None,
        "runs": 0,
        "wins": 0,
        "level_won": 0,
    }
    return read_document(database, *TOUR, empty)


def tour_standing(database: Database) -> TourStanding:
    book = tour_document(database).body
    playing = Reached(*book["unfinished"][0]["reached"]) if book["unfinished"] else None
    best = Reached(*book["best"]) if book["best"] else None
    return TourStanding(playing, best, book["runs"], book["wins"], book["level_won"])


def daily_document(database: Database, day: date) -> Document:
    """A finished day holds the streak that it made."""
    empty: dict[str, Any] = {"rounds": [], "played": 0, "streak": 0, "score": None, "marks": None}
    return read_document(database, DAILY, day.isoformat(), empty)


def daily_records(database: Database) -> Document:
    return read_document(database, *DAILY_RECORDS, {"best_score": 0, "best_streak": 0})


def daily_standing(database: Database, today: date) -> DailyStanding:
    attempt = daily_document(database, today).body
    streak = attempt["streak"] or daily_document(database, today - timedelta(days=1)).body["streak"]
    return DailyStanding(streak, attempt["played"], attempt["score"], **daily_records(database).body)
