"""Poker's perks. Alone, each gives best play an edge of 35% to 50%; benchmarks/tour.py balances them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from cardtui.engine.cards import ACE, KING, QUEEN, TEN
from cardtui.engine.perks import Perk
from cardtui.engine.poker.ranking import Category, Strength
from cardtui.engine.poker.showdown import Showdown

Condition = Callable[[Strength, Showdown], bool]
_LOW_ACE = 1
_QUEEN_HIGH = Strength(Category.HIGH_CARD, (QUEEN, 3, 2))


@dataclass(frozen=True)
class PokerPerk(Perk):
    pays: Fraction | int = 0
    """In Antes, on top of the round's own result. It is a whole number of tenths."""
    when: Condition = lambda hand, end: False
    qualifier: int = QUEEN
    """The high card that the dealer needs."""


def _ending_in(showdown: Showdown) -> Condition:
    return lambda hand, end: end is showdown


def _playing(fits: Callable[[Strength], bool]) -> Condition:
    return lambda hand, end: end is not Showdown.FOLD and fits(hand)


def _folding(fits: Callable[[Strength], bool]) -> Condition:
    return lambda hand, end: end is Showdown.FOLD and fits(hand)


_CATALOGUE = (
    PokerPerk(
        "king-to-open",
        "King to Open",
        "The dealer needs a king to qualify, or pays an extra Ante.",
        pays=1,
        when=_ending_in(Showdown.NOT_QUALIFIED),
        qualifier=KING,
    ),
    PokerPerk(
        "walkover",
        "Walkover",
        "A dealer who does not qualify pays 1.5 extra Antes.",
        pays=Fraction(3, 2),
        when=_ending_in(Showdown.NOT_QUALIFIED),
    ),
    PokerPerk(
        "knockout",
        "Knockout",
        "Beating a dealer who qualifies pays 2 extra Antes.",
        pays=2,
        when=_ending_in(Showdown.WIN),
    ),
    PokerPerk(
        "cheap-fold",
        "Cheap Fold",
        "A fold gets the Ante back.",
        pays=1,
        when=_ending_in(Showdown.FOLD),
    ),
    PokerPerk(
        "consolation",
        "Consolation",
        "Losing with queen high or better gets 2 Antes back.",
        pays=2,
        when=lambda hand, end: end is Showdown.LOSE and hand >= _QUEEN_HIGH,
    ),
    PokerPerk(
        "hero-fold",
        "Hero Fold",
        "Folding king high earns 3.5 Antes.",
        pays=Fraction(7, 2),
        when=_folding(lambda hand: hand.category is Category.HIGH_CARD and hand.ranks[0] == KING),
    ),
    PokerPerk(
        "duck",
        "Duck",
        "Folding a hand with a two earns 2.5 Antes.",
        pays=Fraction(5, 2),
        when=_folding(lambda hand: 2 in hand.ranks),
    ),
    PokerPerk(
        "bluffer",
        "Bluffer",
        "Playing ten high or worse earns 2 Antes, win or lose.",
        pays=2,
        when=_playing(lambda hand: hand.category is Category.HIGH_CARD and hand.ranks[0] <= TEN),
    ),
    PokerPerk(
        "lucky-seven",
        "Lucky Seven",
        "Playing a hand with a seven earns 2 Antes, win or lose.",
        pays=2,
        when=_playing(lambda hand: 7 in hand.ranks),
    ),
    PokerPerk(
        "ace-up",
        "Ace Up",
        "Playing a hand with an ace earns 2 Antes, win or lose.",
        pays=2,
        when=_playing(lambda hand: ACE in hand.ranks or _LOW_ACE in hand.ranks),
    ),
    PokerPerk(
        "two-of-a-mind",
        "Two of a Mind",
        "Playing a pair earns 2.5 Antes, win or lose.",
        pays=Fraction(5, 2),
        when=_playing(lambda hand: hand.category is Category.PAIR),
    ),
    PokerPerk(
        "true-colours",
        "True Colours",
        "Playing a flush earns 10 Antes, win or lose.",
        pays=10,
        when=_playing(lambda hand: hand.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)),
    ),
    PokerPerk(
        "open-road",
        "Open Road",
        "Playing a straight earns 15 Antes, win or lose.",
        pays=15,
        when=_playing(lambda hand: hand.category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)),
    ),
)
PERKS = {perk.id: perk for perk in _CATALOGUE}
