"""The names under which hands are counted."""

from cardtui.engine.blackjack.play import is_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.poker.showdown import Showdown

OPENINGS = "First two cards"
ENDINGS = "In play"
POKER_HANDS = "Your hand"
SHOWDOWNS = "Showdown"

_HARD = {8: "Hard 5-8", 11: "Hard 9-11", 16: "Hard 12-16", 19: "Hard 17-19"}
OPENING_NAMES = ("Blackjack", "Pair", "Soft", *_HARD.values())
SHOWDOWN_NAMES = {
    Showdown.WIN: "Beat the dealer",
    Showdown.NOT_QUALIFIED: "Dealer unqualified",
    Showdown.TIE: "Tie",
    Showdown.LOSE: "Beaten",
    Showdown.FOLD: "Fold",
}


def opening_name(rules: BlackjackRules, hand: Tally) -> str:
    if is_natural(rules, hand):
        return "Blackjack"
    if hand.pair or hand.soft:
        return "Pair" if hand.pair else "Soft"
    return next(name for highest, name in _HARD.items() if hand.total <= highest)
