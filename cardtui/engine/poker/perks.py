"""Three-card poker's perks."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from cardtui.engine.cards import KING, QUEEN, TEN
from cardtui.engine.perks import Perk
from cardtui.engine.poker.ranking import Category, Strength
from cardtui.engine.poker.showdown import Showdown

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class PokerPerk(Perk):
    pays: Fraction | int = 0
    """In Antes, on top of the round's own result. It is a whole number of tenths."""
    when: Callable[[Strength, Showdown], bool] = lambda hand, end: False
    qualifier: int = QUEEN
    """The high card that the dealer needs."""


def _played(category: Category) -> Callable[[Strength, Showdown], bool]:
    return lambda hand, end: hand.category is category and end is not Showdown.FOLD


_CATALOGUE = (
    PokerPerk("king-to-open", "King to Open", "The dealer needs a king to qualify.", qualifier=KING),
    PokerPerk(
        "walkover",
        "Walkover",
        "A dealer who does not qualify pays half an Ante more.",
        HALF,
        lambda hand, end: end is Showdown.NOT_QUALIFIED,
    ),
    PokerPerk(
        "knockout",
        "Knockout",
        "Beating a qualified dealer pays half an Ante more.",
        HALF,
        lambda hand, end: end is Showdown.WIN,
    ),
    PokerPerk(
        "cheap-fold",
        "Cheap Fold",
        "A fold gets half the Ante back.",
        HALF,
        lambda hand, end: end is Showdown.FOLD,
    ),
    PokerPerk(
        "consolation",
        "Consolation",
        "A played hand that loses gets half an Ante back.",
        HALF,
        lambda hand, end: end is Showdown.LOSE,
    ),
    PokerPerk(
        "bluffer",
        "Bluffer",
        "Playing ten high or worse earns an Ante.",
        1,
        lambda hand, end: _played(Category.HIGH_CARD)(hand, end) and hand.ranks[0] <= TEN,
    ),
    PokerPerk("two-of-a-mind", "Two of a Mind", "A pair earns an Ante.", 1, _played(Category.PAIR)),
    PokerPerk("true-colours", "True Colours", "A flush earns three Antes.", 3, _played(Category.FLUSH)),
    PokerPerk("open-road", "Open Road", "A straight earns four more Antes.", 4, _played(Category.STRAIGHT)),
)
PERKS = {perk.id: perk for perk in _CATALOGUE}
