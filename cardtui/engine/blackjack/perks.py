"""Blackjack's perks."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from cardtui.engine.blackjack.ending import BUST, Ending, Outcome
from cardtui.engine.perks import Perk

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class BlackjackPerk(Perk):
    pays: Fraction | int = 0
    """In opening bets, on top of the hand's own result. It is a whole number of tenths."""
    when: Callable[[Ending], bool] = lambda hand: False
    cards: int = 0
    """The most cards that `when` counts."""
    without: tuple[int, ...] = ()
    """The ranks that it takes out of the shoe."""


_CATALOGUE = (
    BlackjackPerk(
        "big-doubles",
        "Big Doubles",
        "A double that wins pays one more bet.",
        1,
        lambda h: h.doubled and h.won,
    ),
    BlackjackPerk(
        "safe-doubles",
        "Safe Doubles",
        "A double that loses gets half a bet back.",
        HALF,
        lambda h: h.doubled and h.lost,
    ),
    BlackjackPerk(
        "five-alive",
        "Five Alive",
        "A win with five cards or more pays four more bets.",
        4,
        lambda h: h.won and h.cards >= 5,
        cards=5,
    ),
    BlackjackPerk(
        "long-haul",
        "Long Haul",
        "Four cards or more without busting earn a bet.",
        1,
        lambda h: h.cards >= 4,
        cards=4,
    ),
    BlackjackPerk(
        "bullseye",
        "Bullseye",
        "A 21 of three cards or more earns a bet.",
        1,
        lambda h: h.total == 21 and h.cards >= 3,
    ),
    BlackjackPerk(
        "royal-welcome",
        "Royal Welcome",
        "A blackjack pays two more bets.",
        2,
        lambda h: h.outcome is Outcome.BLACKJACK,
    ),
    BlackjackPerk(
        "soft-touch", "Soft Touch", "A soft hand that wins pays one more bet.", 1, lambda h: h.soft and h.won
    ),
    BlackjackPerk(
        "twin-peaks",
        "Twin Peaks",
        "A split hand that wins pays one more bet.",
        1,
        lambda h: h.split and h.won,
    ),
    BlackjackPerk(
        "cold-nerve",
        "Cold Nerve",
        "A win on 16 or less pays one more bet.",
        1,
        lambda h: h.won and h.total <= 16,
    ),
    BlackjackPerk(
        "safety-net",
        "Safety Net",
        "A bust gets half a bet back.",
        HALF,
        lambda h: h.outcome is Outcome.BUST,
    ),
    BlackjackPerk(
        "tiebreaker",
        "Tiebreaker",
        "A tie with the dealer earns a bet.",
        1,
        lambda h: h.total == h.dealer != BUST,
    ),
    BlackjackPerk(
        "house-fire",
        "House Fire",
        "A dealer's bust pays half a bet more.",
        HALF,
        lambda h: h.dealer == BUST,
    ),
    BlackjackPerk(
        "photo-finish",
        "Photo Finish",
        "A loss by one point gets a bet back.",
        1,
        lambda h: h.outcome is Outcome.LOSE and h.dealer == h.total + 1,
    ),
    BlackjackPerk(
        "quick-exit",
        "Quick Exit",
        "A surrender costs only a tenth of the bet.",
        Fraction(2, 5),
        lambda h: h.outcome is Outcome.SURRENDER,
    ),
    BlackjackPerk("no-fives", "No Fives", "The shoe has no fives.", without=(5,)),
    BlackjackPerk("rich-shoe", "Rich Shoe", "The shoe has no threes or fours.", without=(3, 4)),
)
PERKS = {perk.id: perk for perk in _CATALOGUE}
