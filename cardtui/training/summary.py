"""The statistics in words, for the screen and the command line alike."""

from collections.abc import Mapping

from cardtui import odds
from cardtui.engine.moves import Spot
from cardtui.engine.poker.ranking import Category
from cardtui.engine.poker.rules import PokerRules

PART_NAMES = {"edge": "House edge", "mistakes": "Your decisions", "luck": "Luck"}


def poker_hands(seen: Mapping[str, int]) -> list[tuple[str, int, float, float]]:
    """Each kind of hand: the times it was dealt, the times expected, and its chance."""
    chances = dict(odds.side_bet(PokerRules(), Spot.PAIR_PLUS).frequencies)
    chances[Category.HIGH_CARD.label] = 1 - sum(chances.values())
    return [
        (name, seen.get(name, 0), chance * sum(seen.values()), chance) for name, chance in chances.items()
    ]
