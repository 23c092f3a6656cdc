"""The English that format 1 used as keys, and the ids that replace it."""

import re
from functools import cache

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
"""What a damaged value raises on the way."""

_CELL = re.compile(r"(?:(hard|soft) (\d+)|a (pair) of (\d+|ace)s) against an? (\d+|ace)")
_HIGH_CARD = re.compile(r"\w+-\w+-\w+")
_FACES = {"J": "11", "Q": "12", "K": "13", "A": "14"}
_SITUATIONS = {
    "an offer of insurance": "insurance",
    "a pair": "hand:pair",
    "a flush": "hand:flush",
    "a straight": "hand:straight",
    "three of a kind": "hand:three_of_a_kind",
    "a straight flush": "hand:straight_flush",
}
_SPOTS = {
    "Perfect Pairs": "perfect_pairs",
    "21+3": "twenty_one_plus_three",
    "Pair Plus": "pair_plus",
    "6 Card Bonus": "six_card_bonus",
}
_PARTS = {"Insurance": "insurance", "Ante": "ante", "Play": "play", "Ante Bonus": "ante_bonus"}


@cache
def situation_id(words: str) -> str:
    if cell := _CELL.fullmatch(words):
        return ":".join(part.replace("ace", "1") for part in cell.groups() if part)
    if _HIGH_CARD.fullmatch(words):
        return ":".join(("high", *(_FACES.get(rank, rank) for rank in words.split("-"))))
    return _SITUATIONS[words]


def spot_id(name: str) -> str:
    """The main bet went by the game's title."""
    return _SPOTS.get(name, "main")


def part_and_hand(bet: str, spot: str) -> tuple[str, int]:
    """What a result of this name was for, and which hand of a split."""
    if spot != "main":
        return "side", 0
    if bet.startswith("Hand "):
        return "hand", int(bet.removeprefix("Hand ")) - 1
    return _PARTS.get(bet, "hand"), 0
