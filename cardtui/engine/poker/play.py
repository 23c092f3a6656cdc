"""The rules of play, as functions of hand strengths.

The snapshot settles by these, and the odds and the simulator fill their tables from them.
"""

from fractions import Fraction

from cardtui.engine.cards import ACE
from cardtui.engine.moves import Spot
from cardtui.engine.poker.perks import PokerPerk
from cardtui.engine.poker.ranking import Category, Strength
from cardtui.engine.poker.rules import MINI_ROYAL, PokerRules
from cardtui.engine.poker.showdown import Showdown
from cardtui.engine.poker.six_card import NOTHING, SIX_CARD_HANDS
from cardtui.engine.settlement import Line, best_line


def qualifies(dealer: Strength, qualifier: int) -> bool:
    return dealer.category > Category.HIGH_CARD or dealer.ranks[0] >= qualifier


def compared(rules: PokerRules, *, qualified: bool, order: int) -> Showdown:
    """The showdown of a played hand. `order` is positive if it is the higher, negative if the lower."""
    if not qualified:
        return Showdown.NOT_QUALIFIED
    if order == 0:
        return Showdown.WIN if rules.player_wins_ties else Showdown.TIE
    return Showdown.WIN if order > 0 else Showdown.LOSE


def showdown(rules: PokerRules, player: Strength, dealer: Strength) -> Showdown:
    qualified = qualifies(dealer, rules.qualifier)
    return compared(rules, qualified=qualified, order=(player > dealer) - (player < dealer))


def ante_bonus_line(rules: PokerRules, player: Strength, *, folded: bool = False) -> Line | None:
    return None if folded else best_line(rules.ante_bonus_table, player.category.label)


def perks_paid(rules: PokerRules, player: Strength, end: Showdown) -> tuple[PokerPerk, ...]:
    return tuple(perk for perk in rules.held_perks if perk.when(player, end))


def net(rules: PokerRules, player: Strength, end: Showdown) -> Fraction | int:
    """The result per Ante, with the Play bet, the Ante Bonus and perks. It is a whole number of tenths."""
    bonus = ante_bonus_line(rules, player, folded=end is Showdown.FOLD)
    perks = sum(perk.pays for perk in perks_paid(rules, player, end))
    return sum(end.value) + (bonus.pays if bonus else 0) + perks


def pair_plus_line(rules: PokerRules, player: Strength, *, folded: bool = False) -> Line | None:
    if folded and not rules.pair_plus_survives_fold:
        return None
    royal = player.category is Category.STRAIGHT_FLUSH and player.ranks[0] == ACE
    hands = (MINI_ROYAL, player.category.label) if royal else (player.category.label,)
    return best_line(rules.side_bets.get(Spot.PAIR_PLUS, ()), *hands)


def six_card_line(rules: PokerRules, hand: int) -> Line | None:
    """The line for a `six_card_hand`. A fold does not change it."""
    table = rules.side_bets.get(Spot.SIX_CARD_BONUS, ())
    return None if hand == NOTHING else best_line(table, SIX_CARD_HANDS[hand])
