"""Pays a finished poker round, and says why."""

from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.poker.play import (
    ante_bonus_line,
    pair_plus_line,
    perks_paid,
    showdown,
    six_card_line,
)
from cardtui.engine.poker.ranking import Strength, strength
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown
from cardtui.engine.poker.six_card import six_card_hand
from cardtui.engine.settlement import Part, Result, Settlement, perk_result, side_result

PLAY_BET, ANTE_BONUS = "Play", "Ante Bonus"


def settle(rules: PokerRules, bets: Bets, player: Cards, dealer: Cards, *, folded: bool) -> Settlement:
    ours, theirs = strength(player), strength(dealer)
    headline = str(ours)
    results = []
    if ante := bets.main * CHIP:
        end = Showdown.FOLD if folded else showdown(rules, ours, theirs)
        headline = _why(end, ours, theirs)
        results.append(Result(rules.main_bet_name, Spot.MAIN, ante, ante * end.value[0], headline, Part.ANTE))
        if not folded:
            results.append(Result(PLAY_BET, Spot.MAIN, ante, ante * end.value[1], headline, Part.PLAY))
        if (bonus := ante_bonus_line(rules, ours, folded=folded)) and bonus.pays:
            results.append(Result(ANTE_BONUS, Spot.MAIN, 0, ante * bonus.pays, bonus.name, Part.ANTE_BONUS))
        results += [perk_result(perk, int(ante * perk.pays)) for perk in perks_paid(rules, ours, end)]
    for spot in rules.side_bets:
        if stake := bets[spot] * CHIP:
            if spot is Spot.PAIR_PLUS:
                line = pair_plus_line(rules, ours, folded=folded)
                miss = "Lost with the fold" if pair_plus_line(rules, ours) else "No win"
            else:
                line, miss = six_card_line(rules, six_card_hand(player + dealer)), "No win"
            results.append(side_result(rules.spot_name(spot), spot, stake, line, miss))
    return Settlement(headline, tuple(results))


def _why(end: Showdown, ours: Strength, theirs: Strength) -> str:
    if end is Showdown.FOLD:
        return "You fold"
    if end is Showdown.NOT_QUALIFIED:
        return "Dealer does not qualify"
    if ours == theirs:
        return "You win the tie" if end is Showdown.WIN else "The hands tie"
    high, low = max(ours, theirs), min(ours, theirs)
    if high.category is not low.category:
        names = high.category.label.lower(), low.category.noun
    else:
        names = high.ranks_text, low.ranks_text
    whose = "Your" if end is Showdown.WIN else "Dealer's"
    return f"{whose} {names[0]} beats {names[1]}"
