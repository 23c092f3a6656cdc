"""Keeps a day's one scored attempt in the save."""

from datetime import date, timedelta

from cardtui.storage.database import Database
from cardtui.storage.documents import write_document
from cardtui.tour.daily.attempt import Attempt
from cardtui.tour.daily.score import Score
from cardtui.tour.standing import DAILY, DAILY_RECORDS, daily_document, daily_records


class DailyBook:
    def __init__(self, database: Database, day: date) -> None:
        self._database, self._day = database, day
        self._document = daily_document(database, day)

    @property
    def attempt(self) -> Attempt:
        return Attempt.replayed(self._day, self._document.body["rounds"])

    @property
    def score(self) -> Score | None:
        marks = self._document.body["marks"]
        return Score.from_plain(self._day, marks) if marks else None

    @property
    def streak(self) -> int:
        """The one that finishing this day made."""
        return int(self._document.body["streak"])

    def keep(self, attempt: Attempt) -> None:
        streak = 0
        if attempt.over:
            streak = 1 + daily_document(self._database, self._day - timedelta(days=1)).body["streak"]
        self._write(rounds=attempt.rounds, played=attempt.played, streak=streak)

    def keep_score(self, score: Score) -> None:
        """The records come first: if the program dies in between, the day is judged again."""
        old = daily_records(self._database).body
        new = {"best_score": score.clean, "best_streak": self.streak}
        write_document(self._database, *DAILY_RECORDS, {name: max(old[name], new[name]) for name in new})
        self._write(score=score.clean, marks=score.rounds)

    def _write(self, **changes: object) -> None:
        body, revision = self._document
        self._document = write_document(
            self._database, DAILY, self._day.isoformat(), body | changes, revision
        )
