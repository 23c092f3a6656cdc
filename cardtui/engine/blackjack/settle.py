"""Pays a finished blackjack round, and says why."""

from collections.abc import Iterator

from cardtui.engine.blackjack.box import Box
from cardtui.engine.blackjack.ending import Outcome
from cardtui.engine.blackjack.hand import Hand
from cardtui.engine.blackjack.payouts import only_opening_bet_lost, perks_paid, stake_net
from cardtui.engine.blackjack.play import contested, insurance_odds, is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.side_bets import side_bet_line
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.cards import Card
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.engine.settlement import Part, Result, Settlement, perk_result, side_result

_VOID = "The cards ran out, so the round is void"
_DEALER_BLACKJACK = "Dealer has blackjack"


def side_results(rules: BlackjackRules, box: Box, up: Card) -> tuple[Result, ...]:
    """For a box that has just been dealt its second card."""
    first, second = box.hands[0].cards
    return tuple(
        side_result(
            rules.spot_name(spot), spot, stake, side_bet_line(spot, table, first, second, up)
        )._replace(box=box.number or 0)
        for spot, table in rules.side_bets.items()
        if (stake := box.bets[spot] * CHIP)
    )


def box_results(rules: BlackjackRules, box: Box, dealer: Tally | None) -> tuple[Result, ...]:
    """In order: each hand with its perks, insurance, the side bets. With no dealer it is void."""
    results = [result for at in range(len(box.hands)) for result in _hand_results(rules, box, at, dealer)]
    if box.insurance:
        if dealer is None:
            odds, why = 0, _VOID
        else:
            odds = insurance_odds(rules, dealer)
            why = _DEALER_BLACKJACK if odds > 0 else "No dealer blackjack"
        results.append(
            Result("Insurance", Spot.MAIN, box.insurance, box.insurance * odds, why, Part.INSURANCE)
        )
    return tuple(result._replace(box=box.number or 0) for result in (*results, *box.sides))


def settlement(rules: BlackjackRules, boxes: tuple[Box, ...], dealer: Tally | None) -> Settlement:
    """Of the player's own boxes, whose results are in."""
    own = [box for box in boxes if box.own]
    results = [result for box in own for result in box.results]
    hands = [hand for box in own for hand in box.hands]
    if dealer is None:
        headline = _VOID
    elif not own:
        headline = "You sit this round out"
    else:
        headline = results[0].why if len(hands) == 1 else _summary(rules, hands, dealer)
    if len(own) > 1:
        results = [result._replace(bet=_name_with_box(result, own[result.box])) for result in results]
    return Settlement(headline, tuple(results))


def _name_with_box(result: Result, box: Box) -> str:
    if result.part is not Part.HAND:
        return f"Box {result.box + 1} {result.bet}"
    return f"Box {result.box + 1} hand {result.hand + 1}" if len(box.hands) > 1 else f"Box {result.box + 1}"


def _hand_results(rules: BlackjackRules, box: Box, at: int, dealer: Tally | None) -> Iterator[Result]:
    hand, bet = box.hands[at], box.bets.main * CHIP
    name = f"Hand {at + 1}" if len(box.hands) > 1 else rules.main_bet_name
    if dealer is None:
        yield Result(name, Spot.MAIN, hand.stake, 0, _VOID, Part.HAND, hand=at)
        return
    net = int(bet * stake_net(rules, hand.closed, dealer, first=at == 0))
    yield Result(name, Spot.MAIN, hand.stake, net, _why(rules, hand, dealer), Part.HAND, hand=at)
    for perk in perks_paid(rules, hand.closed, dealer):
        yield perk_result(perk, int(bet * perk.pays))._replace(hand=at)


def _why(rules: BlackjackRules, hand: Hand, dealer: Tally) -> str:
    ours, result = hand.tally, hand.outcome(rules, dealer)
    if (hand.split or hand.doubled) and only_opening_bet_lost(rules, hand.closed, dealer):
        return "Dealer's blackjack takes the opening bet alone"
    if result is Outcome.SURRENDER:
        return "You surrender half"
    if result is Outcome.BUST:
        return f"You bust with {ours.total}"
    if result is Outcome.CHARLIE:
        return f"{ours.size}-card Charlie"
    if result is Outcome.BLACKJACK:
        return rules.pays_text.capitalize()
    if is_natural(rules, dealer):
        return "Both have blackjack" if is_natural(rules, ours) else _DEALER_BLACKJACK
    if dealer.bust:
        return f"Dealer busts with {dealer.total}"
    if ours.total == dealer.total:
        return f"Both have {ours.total}" if result is Outcome.PUSH else f"Dealer wins the tie at {ours.total}"
    if result is Outcome.WIN:
        return f"Your {ours.total} beats {dealer.total}"
    return f"Dealer's {dealer.total} beats {ours.total}"


def _summary(rules: BlackjackRules, hands: list[Hand], dealer: Tally) -> str:
    if is_natural(rules, dealer) and rules.returns_added_bets:
        return _DEALER_BLACKJACK
    if all(hand.tally.bust for hand in hands):
        return "Every hand busts"
    if is_natural(rules, dealer):
        return _DEALER_BLACKJACK
    if not any(contested(rules, hand.tally) and not hand.surrendered for hand in hands):
        return "Dealer need not draw" if dealer.size <= 2 else "Your hands are settled"
    return f"Dealer busts with {dealer.total}" if dealer.bust else f"Dealer has {dealer.total}"
