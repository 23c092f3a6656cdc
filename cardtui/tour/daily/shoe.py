"""A date's rounds.

Everything here is frozen: a change to a list, its order, a rule or a word given to `lots` changes the shoe
of every date, and players on different versions could no longer compare results.
"""

from collections.abc import Callable
from datetime import date
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from cardtui.engine.blackjack.hand import tally
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import DECK, RANK_LETTERS, Cards
from cardtui.engine.games import with_shoe
from cardtui.engine.money import Cents
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.engine.shoe import Shoe, shuffle
from cardtui.engine.snapshot import Snapshot
from cardtui.tour.lots import in_drawn_order, key_for

BET = 10
BLACKJACK = BlackjackRules(
    min_bet=BET,
    max_bet=BET,
    decks=6,
    penetration=0,
    h17=False,
    blackjack_pays=Fraction(3, 2),
    double="any",
    das=True,
    max_hands=4,
    late_surrender=True,
)
POKER = PokerRules(min_bet=BET, max_bet=BET, ante_bonus=(5, 4, 1), pair_plus=())
GAMES: tuple[Rules, ...] = (BLACKJACK,) * 10 + (POKER,) * 5 + (BLACKJACK,) * 5
ROUNDS = len(GAMES)

# In dealing order: the player's card, the up card, the player's second card. A T is any card worth ten.
TRICKY_BLACKJACK = """
    T22 923 T32 834 T42 745 T62 T23 924 T75 T86 976 T96 9T7 TT6 TA6 TT5 9T6 T95 TA5 TT4 T77
    A27 A37 A67 A77 A87 A97 AT7 AA7 A68 A58 A26 A36 A76 A35 A45 A34 A44 A43 A53 A42 A52
    524 633 574 563 692 6T4 7A3 694 7T4 6A5 8T3
    222 272 282 323 373 383 444 454 464 595 565 626 676 777 787 8T8 8A8 898 929 979 989 999 9T9 T6T T5T AAA
""".split()  # noqa: SIM905
TRICKY_POKER = """
    Q64 Q63 Q62 Q65 Q54 Q53 Q52 Q43 Q42 Q32 Q72 Q73 Q74 Q82 Q92 JT8 JT7 J98 K32 K42
""".split()  # noqa: SIM905


class Deal(NamedTuple):
    rules: Rules
    cards: Cards
    """The round's own shoe, in dealing order."""
    tricky: bool
    """It opens on a decision that is close or often misplayed."""

    def table(self, bank: Cents) -> Snapshot:
        return with_shoe(self.rules, bank, Shoe(self.cards, b""))


class _Game(NamedTuple):
    tricky_openings: list[str]
    tricky_rounds: int
    letters: dict[int, str]
    """The letter by which an opening asks for each rank."""
    has_decision: Callable[[Cards], bool]


def _nobody_has_21(cards: Cards) -> bool:
    first, up, second, hole = cards[:4]
    return 21 not in (tally((first, second)).total, tally((up, hole)).total)


def _not_one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards[:3]}) > 1


_BY_VALUE = {rank: "T" if letter in "JQK" else letter for rank, letter in RANK_LETTERS.items()}
_GAMES: dict[Rules, _Game] = {
    BLACKJACK: _Game(TRICKY_BLACKJACK, 11, _BY_VALUE, _nobody_has_21),
    POKER: _Game(TRICKY_POKER, 3, RANK_LETTERS, _not_one_suit),
}


@lru_cache(4)
def _openings(day: date) -> dict[int, str]:
    """The tricky rounds by their number, each with a different opening."""
    openings: dict[int, str] = {}
    for rules, game in _GAMES.items():
        numbers = [number for number in range(ROUNDS) if GAMES[number] is rules]
        chosen = in_drawn_order(numbers, "daily", day, rules.game, "rounds")[: game.tricky_rounds]
        hands = in_drawn_order(game.tricky_openings, "daily", day, rules.game, "openings")
        openings.update(zip(chosen, hands, strict=False))
    return openings


def deal(day: date, number: int) -> Deal:
    """A round of the day, counted from 0. It is shuffled again until the player has something to decide."""
    rules, opening = GAMES[number], _openings(day).get(number, "")
    game = _GAMES[rules]
    keys = (key_for("daily", day, number, attempt) for attempt in count())
    shoes = (_opening_with(opening, shuffle(DECK * rules.shoe_decks, key)[0], game) for key in keys)
    return Deal(rules, next(filter(game.has_decision, shoes)), bool(opening))


def _opening_with(opening: str, cards: Cards, game: _Game) -> Cards:
    """Take the opening's cards from the bottom of the shoe, which leaves the next cards as they fell."""
    rest, top = list(reversed(cards)), []
    for letter in opening:
        top.append(next(card for card in rest if game.letters[card.rank] == letter))
        rest.remove(top[-1])
    return (*top, *reversed(rest))
