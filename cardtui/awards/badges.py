"""Badges are for skill and for rare hands, never for time spent."""

from collections.abc import Callable
from typing import NamedTuple

from cardtui.awards.records import Feat, Records
from cardtui.engine.poker.ranking import Category


class Showing(NamedTuple):
    """All that a badge is judged by."""

    records: Records
    tour_level_won: int = 0
    best_daily: int = 0


class Badge(NamedTuple):
    id: str
    title: str
    task: str
    measure: Callable[[Showing], int]
    goal: int = 1

    def earned_by(self, showing: Showing) -> bool:
        return self.measure(showing) >= self.goal


def _feat(feat: Feat) -> Callable[[Showing], int]:
    return lambda showing: feat in showing.records.feats


def _dealt(category: Category) -> Callable[[Showing], int]:
    return lambda showing: category in showing.records.poker_categories


SKILL = (
    Badge("on_a_roll", "On a Roll", "25 right in a row", lambda each: each.records.longest_streak, 25),
    Badge("flawless", "Flawless", "150 right in a row", lambda each: each.records.longest_streak, 150),
    Badge("counter", "Counter", "5 plays by the count", lambda each: each.records.departures, 5),
    Badge("perfect_day", "Perfect Day", "A daily 20 of 20", lambda each: each.best_daily, 20),
    Badge("champion", "Champion", "Win the Tour", lambda each: each.tour_level_won),
    Badge("old_hand", "Old Hand", "Win Tour level 3", lambda each: each.tour_level_won, 3),
)
RARE_HANDS = (
    Badge("suited", "Well Suited", "A suited blackjack", _feat(Feat.SUITED_BLACKJACK)),
    Badge("long_21", "The Long Way", "21 in five cards", _feat(Feat.LONG_21)),
    Badge("sweep", "Clean Sweep", "Win three split hands", _feat(Feat.CLEAN_SWEEP)),
    Badge("sevens", "Lucky Sevens", "21 with three sevens", _feat(Feat.THREE_SEVENS)),
    Badge("trips", "Triplets", "Poker three of a kind", _dealt(Category.THREE_OF_A_KIND)),
    Badge("straight_flush", "Top Drawer", "A poker straight flush", _dealt(Category.STRAIGHT_FLUSH)),
)
BADGES = (*SKILL, *RARE_HANDS)

BADGES_FOR_BACK = {"classic": 0, "ocean": 1, "forest": 2, "sunset": 4, "royal": 6, "starlight": 9, "gold": 12}
"""How many badges unlock each card back."""


def unlocked_backs(badges: int) -> tuple[str, ...]:
    return tuple(back for back, needed in BADGES_FOR_BACK.items() if needed <= badges)
