"""The rules of play, as functions of hand strengths.

The snapshot settles by these, and the odds and the simulator fill their tables from them.
"""

from enum import Enum

from cardtui.engine.cards import ACE, QUEEN
from cardtui.engine.moves import Spot
from cardtui.engine.poker.ranking import Category, Strength
from cardtui.engine.poker.rules import MINI_ROYAL, PokerRules
from cardtui.engine.poker.six_card import NOTHING, SIX_CARD_HANDS
from cardtui.engine.settlement import Line, best_line


class Showdown(Enum):
    """How a round can end. The value is the net result per chip of the Ante and of the Play bet."""

    FOLD = (-1, 0)
    NOT_QUALIFIED = (1, 0)
    WIN = (1, 1)
    TIE = (0, 0)
    LOSE = (-1, -1)


def qualifies(dealer: Strength) -> bool:
    return dealer.category > Category.HIGH_CARD or dealer.ranks[0] >= QUEEN


def compared(rules: PokerRules, *, qualified: bool, order: int) -> Showdown:
    """The showdown of a played hand. `order` is positive if it is the higher, negative if the lower."""
    if not qualified:
        return Showdown.NOT_QUALIFIED
    if order == 0:
        return Showdown.WIN if rules.player_wins_ties else Showdown.TIE
    return Showdown.WIN if order > 0 else Showdown.LOSE


def showdown(rules: PokerRules, player: Strength, dealer: Strength) -> Showdown:
    return compared(rules, qualified=qualifies(dealer), order=(player > dealer) - (player < dealer))


def ante_bonus_line(rules: PokerRules, player: Strength, *, folded: bool = False) -> Line | None:
    return None if folded else best_line(rules.ante_bonus_table, player.category.label)


def pair_plus_line(rules: PokerRules, player: Strength, *, folded: bool = False) -> Line | None:
    if folded and not rules.pair_plus_survives_fold:
        return None
    royal = player.category is Category.STRAIGHT_FLUSH and player.ranks[0] == ACE
    return best_line(rules.side_bets.get(Spot.PAIR_PLUS, ()), MINI_ROYAL * royal, player.category.label)


def six_card_line(rules: PokerRules, hand: int) -> Line | None:
    """The line for a `six_card_hand`. A fold does not change it."""
    table = rules.side_bets.get(Spot.SIX_CARD_BONUS, ())
    return None if hand == NOTHING else best_line(table, SIX_CARD_HANDS[hand])
