"""A three-card poker table's rule keys."""

from dataclasses import dataclass

from cardtui.engine.cards import QUEEN
from cardtui.engine.configuration import key
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.perks import PerkList
from cardtui.engine.poker.perks import PERKS, PokerPerk
from cardtui.engine.poker.ranking import Category
from cardtui.engine.poker.six_card import SIX_CARD_HANDS
from cardtui.engine.rule_keys import Flag, Pays
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import PayTable, pay_table
from cardtui.engine.wagers import Wagers

MINI_ROYAL = "Mini royal"
_BEST_FIRST = tuple(category.label for category in reversed(Category))
ANTE_BONUS_HANDS = _BEST_FIRST[:3]
PAIR_PLUS_HANDS = (MINI_ROYAL, *_BEST_FIRST[:5])


@dataclass(frozen=True, kw_only=True)
class PokerRules(Rules):
    game = "poker"
    title = "Three-card poker"
    main_bet_name = "Ante"
    suits_matter = True

    ante_bonus: tuple[int, ...] = key(
        (5, 4, 1), Pays("Ante Bonus: straight flush, three of a kind, straight", "5-4-1", (3,))
    )
    pair_plus: tuple[int, ...] = key(
        (40, 30, 6, 3, 1),
        Pays(
            "Pair Plus: straight flush down to a pair; a sixth pay first is suited A-K-Q",
            "40-30-6-3-1",
            (5, 6),
        ),
    )
    six_card_bonus: tuple[int, ...] = key(
        (), Pays("6 Card Bonus: royal flush down to three of a kind", "1000-200-100-20-15-10-7", (7,))
    )
    player_wins_ties: bool = key(False, Flag("The player wins ties; otherwise they push"))
    pair_plus_survives_fold: bool = key(False, Flag("Pair Plus is paid after a fold too"))
    perks: tuple[str, ...] = key((), PerkList(PERKS))

    @property
    def held_perks(self) -> tuple[PokerPerk, ...]:
        return tuple(PERKS[perk] for perk in self.perks)

    @property
    def qualifier(self) -> int:
        """The high card that the dealer needs."""
        return max((perk.qualifier for perk in self.held_perks), default=QUEEN)

    @property
    def shoe_decks(self) -> int:
        return 1

    @property
    def cut(self) -> int:
        return 0

    @property
    def ante_bonus_table(self) -> PayTable:
        return pay_table(ANTE_BONUS_HANDS, self.ante_bonus)

    @property
    def side_bets(self) -> dict[Spot, PayTable]:
        tables = {
            Spot.PAIR_PLUS: pay_table(PAIR_PLUS_HANDS, self.pair_plus),
            Spot.SIX_CARD_BONUS: pay_table(SIX_CARD_HANDS, self.six_card_bonus),
        }
        return {spot: table for spot, table in tables.items() if table}

    def cover(self, bets: Bets | Wagers) -> Cents:
        return (bets.total + bets.placed.get(Spot.MAIN, 0)) * CHIP

    def bets_fault(self, bets: Bets) -> str | None:
        if bets.six_card_bonus and not bets.main:
            return "The 6 Card Bonus needs an Ante."
        return None if bets.total else f"Place an Ante from {self.limits_text()}."

    def describe(self) -> tuple[str, ...]:
        plain = self.plain()
        phrases = (
            (f"Pair Plus {plain['pair_plus']}", bool(self.pair_plus)),
            (f"Ante Bonus {plain['ante_bonus']}", True),
            ("you win ties" if self.player_wins_ties else "ties push", True),
            ("Pair Plus survives a fold", bool(self.pair_plus) and self.pair_plus_survives_fold),
            ("6 Card Bonus", bool(self.six_card_bonus)),
        )
        return tuple(phrase for phrase, applies in phrases if applies) + self.perk_phrases()
