"""Grades saved rounds by the player's options. It loads the odds, so the app calls it in its child."""

from collections.abc import Iterable
from functools import cache

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.record import Record, ReplayMismatch
from cardtui.engine.review import Review
from cardtui.engine.rules import Rules
from cardtui.storage.settings import Settings
from cardtui.strategy.counting import Counter


def grade_records(records: Iterable[Record], settings: Settings) -> list[Review]:
    """A round that cannot be replayed gets no grades, so that its whole result stays luck."""
    from cardtui.training.grading import review_round

    @cache
    def counter(rules: Rules) -> Counter | None:
        if settings.grading != "count" or not isinstance(rules, BlackjackRules):
            return None
        from cardtui.workbench.own import own_counter

        return own_counter(rules, settings)

    def review(record: Record) -> Review:
        try:
            return review_round(record, settings.grading, counter(record.rules))
        except ReplayMismatch:
            return Review(0.0, ())

    return list(map(review, records))
