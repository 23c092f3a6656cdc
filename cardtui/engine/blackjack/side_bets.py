"""Perfect Pairs and 21+3."""

from cardtui.engine.cards import Card
from cardtui.engine.moves import Spot
from cardtui.engine.poker.ranking import Category, strength
from cardtui.engine.settlement import Line, PayTable, best_line

PERFECT_PAIRS_HANDS = ("Perfect pair", "Coloured pair", "Mixed pair")
TWENTY_ONE_PLUS_THREE_HANDS = (
    "Suited trips",
    *(
        category.label
        for category in (Category.STRAIGHT_FLUSH, Category.THREE_OF_A_KIND, Category.STRAIGHT, Category.FLUSH)
    ),
)


def perfect_pairs_hand(first: Card, second: Card) -> str:
    """The pair that the two cards make, or "" for none."""
    if first.rank != second.rank:
        return ""
    return PERFECT_PAIRS_HANDS[0 if first == second else 1 if first.red == second.red else 2]


def twenty_one_plus_three_hand(first: Card, second: Card, up: Card) -> str:
    if first == second == up:
        return TWENTY_ONE_PLUS_THREE_HANDS[0]
    return strength((first, second, up)).category.label


def side_bet_line(spot: Spot, table: PayTable, first: Card, second: Card, up: Card) -> Line | None:
    """The line that a side bet wins with the player's two cards and the up card."""
    if spot is Spot.PERFECT_PAIRS:
        return best_line(table, perfect_pairs_hand(first, second))
    return best_line(table, twenty_one_plus_three_hand(first, second, up))
