"""What a closed hand wins or loses, in opening bets."""

from fractions import Fraction

from cardtui.engine.blackjack.ending import BUST, Closed, Ending, Outcome
from cardtui.engine.blackjack.perks import BlackjackPerk
from cardtui.engine.blackjack.play import contested, is_charlie, is_natural, outcome, payout
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally

_SETTLED_AT_ONCE = (Outcome.BUST, Outcome.CHARLIE, Outcome.SURRENDER)


def closed_outcome(rules: BlackjackRules, hand: Closed, dealer: Tally) -> Outcome:
    return Outcome.SURRENDER if hand.surrendered else outcome(rules, hand.tally, dealer)


def only_opening_bet_lost(rules: BlackjackRules, hand: Closed, dealer: Tally) -> bool:
    """Whether a dealer's blackjack takes the box's opening bet, and returns whatever was added to it."""
    if not (rules.returns_added_bets and is_natural(rules, dealer)):
        return False
    return bool(hand.tally.split) or closed_outcome(rules, hand, dealer) in (Outcome.LOSE, Outcome.BUST)


def awaits_natural(rules: BlackjackRules, hand: Closed) -> bool:
    """Whether the result may turn on a dealer's blackjack, even if the dealer has no hand to beat."""
    if hand.surrendered:
        return False
    if is_natural(rules, hand.tally):
        return True
    if not rules.returns_added_bets:
        return False
    if hand.tally.split:
        return True
    return not is_charlie(rules, hand.tally) and (hand.doubled or bool(rules.perks))


def stake_net(rules: BlackjackRules, hand: Closed, dealer: Tally, *, first: bool = True) -> Fraction:
    """The result without perks. The `first` hand of a box carries its opening bet."""
    if only_opening_bet_lost(rules, hand, dealer):
        return Fraction(-1 if first else 0)
    pays = payout(rules, closed_outcome(rules, hand, dealer))
    return 2 * pays if hand.doubled else pays


def perks_paid(rules: BlackjackRules, hand: Closed, dealer: Tally) -> tuple[BlackjackPerk, ...]:
    """No perk pays on a hand that a dealer's blackjack decides."""
    if not rules.perks or only_opening_bet_lost(rules, hand, dealer):
        return ()
    result, tally = closed_outcome(rules, hand, dealer), hand.tally
    if is_natural(rules, dealer) and result not in _SETTLED_AT_ONCE:
        return ()
    if tally.bust:
        ending = Ending(result, hand.doubled)
    else:
        waited = contested(rules, tally) and not hand.surrendered
        ending = Ending(
            result,
            hand.doubled,
            total=tally.total,
            soft=tally.soft,
            cards=min(tally.size, rules.cards_counted),
            split=bool(tally.split),
            dealer=min(dealer.total, BUST) if waited else 0,
        )
    return tuple(perk for perk in rules.held_perks if perk.when(ending))


def net(rules: BlackjackRules, hand: Closed, dealer: Tally, *, first: bool = True) -> Fraction:
    """The whole result, perks included. It is a whole number of tenths."""
    perks = sum(perk.pays for perk in perks_paid(rules, hand, dealer))
    return stake_net(rules, hand, dealer, first=first) + perks
