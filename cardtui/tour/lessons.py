"""The guided first hand of each game: known cards, and a sentence or two for each step."""

from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.games import sit_down
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.engine.snapshot import Snapshot
from cardtui.tour.lots import key_for

BET = Bets(10)
_BANK = 100 * CHIP


class Step(NamedTuple):
    caption: str
    move: Move | Bets
    otherwise: str = ""
    """The answer to any other move."""


class Lesson(NamedTuple):
    rules: Rules
    cards: str
    steps: tuple[Step, ...]
    ending: str

    def table(self) -> Snapshot:
        return sit_down(self.rules, _BANK, key_for("lesson"), parse_cards(self.cards))

    def step_at(self, table: Snapshot) -> Step | None:
        if table.settlement:
            return None
        return self.steps[1 + len(table.moves) if table.in_round else 0]


_BLACKJACK = Lesson(
    BlackjackRules(min_bet=BET.main, max_bet=BET.main, double="10-11", late_surrender=False),
    "7s Kd 5h 6c 8d 9s",
    (
        Step("Get closer to 21 than the dealer, without going over. Deal the cards to begin.", BET),
        Step(
            "Your 7 and 5 make 12. The dealer's king counts 10, and 12 is too little against it. "
            "Hit to take a card; a click on your cards does it too.",
            Move.HIT,
            "The dealer draws to 17 or more, so 12 wins only if the dealer goes over 21. Try Hit.",
        ),
        Step(
            "20! Only an ace, worth 1 or 11, would not take you over. Stand, and the dealer plays.",
            Move.STAND,
            "Twelve cards in thirteen would take you over 21, and that loses at once. Try Stand.",
        ),
    ),
    "The dealer must draw below 17 and went over, so you win. At a real table you can also double your bet "
    "or split a pair, and the coach will tell you when.",
)
_POKER = Lesson(
    PokerRules(min_bet=BET.main, max_bet=BET.main, pair_plus=()),
    "9h Th Jc Kd Ks 4c",
    (
        Step(
            "Your three cards against the dealer's, with one decision. Your first bet is the Ante. Deal!", BET
        ),
        Step(
            "Three in a row is a straight, which beats a flush, a pair or a high card. "
            "Play matches your Ante and sees the dealer's cards; Fold gives the Ante up.",
            Move.PLAY,
            "Fold only hands below queen, six, four. This one is far better. Try Play.",
        ),
    ),
    "Your straight beats the kings: both bets win, and a straight earns a bonus. A dealer with less than "
    "queen high pays only the Ante. From now on, play Q-6-4 or better.",
)
LESSONS = {lesson.rules.game: lesson for lesson in (_BLACKJACK, _POKER)}
