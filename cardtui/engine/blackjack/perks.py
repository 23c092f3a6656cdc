"""Blackjack's perks. Alone, each gives best play an edge of 25% to 40%; benchmarks/tour.py balances them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from cardtui.engine.blackjack.ending import BUST, Ending, Outcome
from cardtui.engine.perks import Perk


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
        "A double that wins pays 2.5 extra bets.",
        pays=Fraction(5, 2),
        when=lambda hand: hand.doubled and hand.won,
    ),
    BlackjackPerk(
        "safe-doubles",
        "Safe Doubles",
        "A double that loses without busting gets both bets back.",
        pays=2,
        when=lambda hand: hand.doubled and hand.outcome is Outcome.LOSE,
    ),
    BlackjackPerk(
        "five-alive",
        "Five Alive",
        "Five cards or more without a bust earn 10 bets.",
        pays=10,
        when=lambda hand: hand.cards >= 5,
        cards=5,
    ),
    BlackjackPerk(
        "long-haul",
        "Long Haul",
        "Four cards or more without a bust earn 2.5 bets.",
        pays=Fraction(5, 2),
        when=lambda hand: hand.cards >= 4,
        cards=4,
    ),
    BlackjackPerk(
        "hat-trick",
        "Hat Trick",
        "A win with exactly three cards pays 1.5 extra bets.",
        pays=Fraction(3, 2),
        when=lambda hand: hand.won and hand.cards == 3,
        cards=4,
    ),
    BlackjackPerk(
        "bullseye",
        "Bullseye",
        "A 21 of three cards or more earns 4 bets.",
        pays=4,
        when=lambda hand: hand.total == 21 and hand.cards >= 3,
        cards=3,
    ),
    BlackjackPerk(
        "royal-welcome",
        "Royal Welcome",
        "A blackjack that wins pays 7 extra bets.",
        pays=7,
        when=lambda hand: hand.outcome is Outcome.BLACKJACK,
    ),
    BlackjackPerk(
        "soft-touch",
        "Soft Touch",
        "A soft hand that wins pays 5 extra bets, blackjack aside.",
        pays=5,
        when=lambda hand: hand.soft and hand.won and hand.outcome is not Outcome.BLACKJACK,
    ),
    BlackjackPerk(
        "twin-peaks",
        "Twin Peaks",
        "Each split hand that wins pays 3 extra bets.",
        pays=3,
        when=lambda hand: hand.split and hand.won,
    ),
    BlackjackPerk(
        "cold-nerve",
        "Cold Nerve",
        "A win with 16 or less pays 2 extra bets.",
        pays=2,
        when=lambda hand: hand.won and hand.total <= 16,
    ),
    BlackjackPerk(
        "sweet-sixteen",
        "Sweet Sixteen",
        "Ending on 16 earns 2.5 bets, win or lose.",
        pays=Fraction(5, 2),
        when=lambda hand: hand.total == 16 and hand.outcome is not Outcome.SURRENDER,
    ),
    BlackjackPerk(
        "lucky-thirteen",
        "Lucky Thirteen",
        "Ending on 13 earns 2.5 bets, win or lose.",
        pays=Fraction(5, 2),
        when=lambda hand: hand.total == 13 and hand.outcome is not Outcome.SURRENDER,
    ),
    BlackjackPerk(
        "safety-net",
        "Safety Net",
        "A bust gets the bet back.",
        pays=1,
        when=lambda hand: hand.outcome is Outcome.BUST,
    ),
    BlackjackPerk(
        "tiebreaker",
        "Tiebreaker",
        "Matching the dealer's total earns 3 bets.",
        pays=3,
        when=lambda hand: hand.total == hand.dealer != BUST,
    ),
    BlackjackPerk(
        "house-fire",
        "House Fire",
        "A dealer who busts pays an extra bet.",
        pays=1,
        when=lambda hand: hand.dealer == BUST,
    ),
    BlackjackPerk(
        "photo-finish",
        "Photo Finish",
        "Losing by one point earns 4 bets.",
        pays=4,
        when=lambda hand: hand.outcome is Outcome.LOSE and hand.dealer == hand.total + 1,
    ),
    BlackjackPerk(
        "no-fives",
        "No Fives",
        "The shoe has no fives. A win with 20 pays 2 extra bets.",
        pays=2,
        when=lambda hand: hand.won and hand.total == 20,
        without=(5,),
    ),
    BlackjackPerk(
        "rich-shoe",
        "Rich Shoe",
        "No twos or threes. A win with 21 pays 2 extra bets.",
        pays=2,
        when=lambda hand: hand.won and hand.total == 21,
        without=(2, 3),
    ),
)
PERKS = {perk.id: perk for perk in _CATALOGUE}
