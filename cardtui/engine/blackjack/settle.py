"""Pays a finished blackjack round, and says why."""

from cardtui.engine.blackjack.hand import Hand
from cardtui.engine.blackjack.play import Outcome, contested, insurance_odds, is_natural, payout
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.side_bets import side_bet_line
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.settlement import Result, Settlement, side_bet_odds


def side_results(rules: BlackjackRules, bets: Bets, dealt: Cards) -> tuple[Result, ...]:
    """The side bets' results, which the first three cards decide."""
    if len(dealt) < 3:
        return ()
    first, up, second = dealt[:3]
    results = []
    for spot, table in rules.side_bets.items():
        if stake := bets[spot] * CHIP:
            line = side_bet_line(spot, table, first, second, up)
            why = line.name if line else "No win"
            results.append(Result(rules.spot_name(spot), spot, stake, stake * side_bet_odds(line), why))
    return tuple(results)


def settle(
    rules: BlackjackRules, hands: tuple[Hand, ...], dealer: Tally, insurance: Cents, sides: tuple[Result, ...]
) -> Settlement:
    """The results in order: the hands, insurance, the side bets."""
    results = [
        Result(
            f"Hand {number}" if len(hands) > 1 else rules.main_bet_name,
            Spot.MAIN,
            hand.stake,
            int(hand.stake * payout(rules, hand.outcome(rules, dealer))),
            _why(rules, hand, dealer),
        )
        for number, hand in enumerate(hands, 1)
    ]
    if insurance:
        odds = insurance_odds(rules, dealer)
        why = "Dealer has blackjack" if odds > 0 else "No dealer blackjack"
        results.append(Result("Insurance", Spot.MAIN, insurance, insurance * odds, why))
    return Settlement(
        results[0].why if len(hands) == 1 else _summary(rules, hands, dealer), (*results, *sides)
    )


def _why(rules: BlackjackRules, hand: Hand, dealer: Tally) -> str:
    ours, result = hand.tally, hand.outcome(rules, dealer)
    if result is Outcome.SURRENDER:
        return "You surrender half"
    if result is Outcome.BUST:
        return f"You bust with {ours.total}"
    if result is Outcome.CHARLIE:
        return f"{ours.size}-card Charlie"
    if result is Outcome.BLACKJACK:
        return rules.pays_text.capitalize()
    if is_natural(rules, dealer):
        return "Both have blackjack" if is_natural(rules, ours) else "Dealer has blackjack"
    if dealer.bust:
        return f"Dealer busts with {dealer.total}"
    if ours.total == dealer.total:
        return f"Both have {ours.total}" if result is Outcome.PUSH else f"Dealer wins the tie at {ours.total}"
    if result is Outcome.WIN:
        return f"Your {ours.total} beats {dealer.total}"
    return f"Dealer's {dealer.total} beats {ours.total}"


def _summary(rules: BlackjackRules, hands: tuple[Hand, ...], dealer: Tally) -> str:
    if all(hand.tally.bust for hand in hands):
        return "Every hand busts"
    if is_natural(rules, dealer):
        return "Dealer has blackjack"
    if not any(contested(rules, hand.tally) for hand in hands):
        return "Dealer need not draw"
    return f"Dealer busts with {dealer.total}" if dealer.bust else f"Dealer has {dealer.total}"
