"""Keeps the records and the badges in the save."""

from dataclasses import replace
from datetime import date

from cardtui.awards.badges import BADGES, Badge, Showing
from cardtui.awards.records import Records
from cardtui.storage.database import Database
from cardtui.storage.documents import read_document, write_document
from cardtui.storage.history import EVERYTHING, SavedRound, count_rounds, rounds_after, ungraded
from cardtui.tour.standing import daily_standing, tour_standing

LOOK_BACK = 10_000
"""A save from before there were records starts them from this many of its latest rounds."""
_DOCUMENT = ("awards", "book")
_UNWRITTEN_ROUNDS = 100
"""Rounds that set no record need no write: they can be counted again at the next launch."""


class AwardBook:
    def __init__(self, database: Database) -> None:
        self._database = database
        body = read_document(database, *_DOCUMENT).body
        if body:
            records = Records.from_plain(body["records"])
        else:
            records = Records(last_round=max(0, count_rounds(database) - LOOK_BACK))
        self._written = records
        self.showing = Showing(records)
        self.badges = frozenset[str](body["badges"] if body else ())

    def uncounted_rounds(self, limit: int) -> list[SavedRound]:
        """The next rounds, as far as the first that awaits its grades."""
        rounds = rounds_after(self._database, EVERYTHING, self.showing.records.last_round, limit)
        waiting = ungraded(self._database, 1)
        return [saved for saved in rounds if not waiting or saved.id < waiting[0].id]

    def count(self, records: Records) -> list[Badge]:
        """Take the records that more rounds have made. Returns the badges newly won."""
        self.showing = self.showing._replace(records=records)
        return self._award()

    def count_challenges(self) -> list[Badge]:
        """Take the results of the Tour and the daily shoe. Returns the badges newly won."""
        self.showing = self.showing._replace(
            tour_level_won=tour_standing(self._database).level_won,
            best_daily=daily_standing(self._database, date.today()).best_score,
        )
        return self._award()

    def _award(self) -> list[Badge]:
        won = [badge for badge in BADGES if badge.id not in self.badges and badge.earned_by(self.showing)]
        if won or self._worth_writing():
            badges = self.badges | {badge.id for badge in won}
            body = {"records": self.showing.records.plain(), "badges": sorted(badges)}
            # Another copy counts the same rounds to the same records, so either may write last.
            write_document(self._database, *_DOCUMENT, body)
            self.badges, self._written = badges, self.showing.records
        return won

    def _worth_writing(self) -> bool:
        now, written = self.showing.records, self._written
        bests_changed = replace(now, last_round=written.last_round, streak=written.streak) != written
        return bests_changed or now.last_round >= written.last_round + _UNWRITTEN_ROUNDS
