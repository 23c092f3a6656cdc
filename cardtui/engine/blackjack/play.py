"""The rules of play, as functions of tallies.

The snapshot deals by these, and the odds and the simulator fill their tables from them.
"""

from fractions import Fraction

from cardtui.engine.blackjack.ending import Outcome
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.moves import Move

HAND_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
INSURANCE_STAKE = Fraction(1, 2)
INSURANCE_PAYS = 2
_LOWEST_DOUBLE = {"9-11": 9, "10-11": 10}


def is_natural(rules: BlackjackRules, hand: Tally) -> bool:
    return rules.naturals and hand.size == 2 and hand.total == 21 and (not hand.split or rules.split_naturals)


def is_charlie(rules: BlackjackRules, hand: Tally) -> bool:
    return 0 < rules.charlie <= hand.size and not hand.bust


def insurance_offered(rules: BlackjackRules, up: int) -> bool:
    return rules.offers_insurance and up == 1


def surrenders_early(rules: BlackjackRules, up: int) -> bool:
    """Whether a surrender against this card costs half even if the dealer has blackjack."""
    return rules.early_surrender == "any" or (rules.early_surrender == "not-ace" and up != 1)


def surrender_offered(rules: BlackjackRules, up: int) -> bool:
    """Whether early surrender is a question of its own, because a peek or insurance comes before play."""
    return surrenders_early(rules, up) and (insurance_offered(rules, up) or (rules.peeks and up in (1, 10)))


def may_surrender_in_play(rules: BlackjackRules, up: int) -> bool:
    return rules.late_surrender or (surrenders_early(rules, up) and not surrender_offered(rules, up))


def fault(rules: BlackjackRules, hand: Tally, hands: int, move: Move, up: int = 0) -> str | None:
    """Why the rules forbid a move for an open hand that is one of `hands`, chips aside."""
    split_aces = hand.split == 1
    if move is Move.HIT and split_aces and not rules.hit_split_aces:
        return "Split aces get one card each."
    if move is Move.DOUBLE:
        if rules.double == "none":
            return "This table has no doubling."
        if hand.size != 2 and not (rules.double_any_cards and hand.size > 2):
            return "Only a hand of two cards may double."
        if hand.split and not rules.das:
            return "This table has no double after a split."
        if split_aces and not rules.double_split_aces:
            return "Split aces may not double."
        if rules.double != "any" and (hand.soft or not _LOWEST_DOUBLE[rules.double] <= hand.total <= 11):
            return f"This table doubles only on hard {rules.double}."
    if move is Move.SPLIT:
        if rules.max_hands == 1:
            return "This table has no splitting."
        if not hand.pair:
            return "Only two cards of equal value may be split."
        if hands >= rules.max_hands:
            return f"This table splits to {rules.max_hands} hands at most."
        if split_aces and not rules.resplit_aces:
            return "Aces may be split only once."
    if move is Move.SURRENDER:
        if not rules.offers_surrender:
            return "This table has no surrender."
        if not may_surrender_in_play(rules, up):
            passed = surrender_offered(rules, up)
            return "The offer to surrender has passed." if passed else "There is no surrender against an ace."
        if hand.size != 2 or hand.split:
            return "Only the first two cards may be surrendered."
    return None


def hand_moves(rules: BlackjackRules, hand: Tally, hands: int = 1, up: int = 0) -> tuple[Move, ...]:
    """The moves open to a hand of two cards or more, chips aside. None if it closes by itself.

    The up card matters only to early surrender. Left out, it is one that cannot make a blackjack.
    """
    if hand.total >= 21 or is_charlie(rules, hand):
        return ()
    moves = tuple(move for move in HAND_MOVES if not fault(rules, hand, hands, move, up))
    return () if moves == (Move.STAND,) else moves


def dealer_hits(rules: BlackjackRules, dealer: Tally) -> bool:
    return dealer.total < 17 or (rules.h17 and dealer.total == 17 and dealer.soft)


def contested(rules: BlackjackRules, hand: Tally) -> bool:
    """Whether the dealer must play out against this closed, unsurrendered hand."""
    return not (hand.bust or is_charlie(rules, hand) or is_natural(rules, hand))


def dealer_draws(rules: BlackjackRules, dealer: Tally, *, contest: bool, awaits_natural: bool) -> bool:
    """Whether the dealer takes a card. `awaits_natural`: a bet turns on a dealer's blackjack."""
    if contest:
        return dealer_hits(rules, dealer)
    return awaits_natural and dealer.size == 1 and any(is_natural(rules, dealer.add(v)) for v in VALUES)


def outcome(rules: BlackjackRules, hand: Tally, dealer: Tally) -> Outcome:
    """How a closed, unsurrendered hand fares against the dealer's final one."""
    if hand.bust:
        return Outcome.BUST
    if is_charlie(rules, hand):
        return Outcome.CHARLIE
    ours = (is_natural(rules, hand), hand.total)
    theirs = (is_natural(rules, dealer), 0 if dealer.bust else dealer.total)
    if ours > theirs:
        return Outcome.BLACKJACK if ours[0] else Outcome.WIN
    return Outcome.PUSH if ours == theirs and not rules.dealer_wins_ties else Outcome.LOSE


def payout(rules: BlackjackRules, result: Outcome) -> Fraction:
    """The net result per chip staked on the hand."""
    return rules.blackjack_pays if result is Outcome.BLACKJACK else _PAYOUTS[result]


def insurance_odds(rules: BlackjackRules, dealer: Tally) -> int:
    """The net result per chip of insurance."""
    return INSURANCE_PAYS if is_natural(rules, dealer) else -1


_PAYOUTS = {
    Outcome.CHARLIE: Fraction(1),
    Outcome.WIN: Fraction(1),
    Outcome.PUSH: Fraction(0),
    Outcome.SURRENDER: Fraction(-1, 2),
    Outcome.LOSE: Fraction(-1),
    Outcome.BUST: Fraction(-1),
}
