"""A blackjack table's rule keys."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from cardtui.engine.blackjack.perks import PERKS, BlackjackPerk
from cardtui.engine.blackjack.placard import blackjack_phrases
from cardtui.engine.blackjack.side_bets import PERFECT_PAIRS_HANDS, TWENTY_ONE_PLUS_THREE_HANDS
from cardtui.engine.blackjack.tally import Counts, count_values
from cardtui.engine.cards import DECK, Cards
from cardtui.engine.configuration import key
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.perks import PerkList
from cardtui.engine.rule_keys import Choice, Flag, Pays, Share, Whole
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import PayTable, pay_table
from cardtui.engine.wagers import FIRST_BASE, THIRD_BASE, Wagers

SEATS = 7
SEATS_FOR_ONE_DECK = 4
CARDS_KEPT_PER_HAND = 5
"""A crowded shoe is shuffled early unless this many cards are left for each box and for the dealer."""

_PAYS = Choice(
    "What a blackjack pays",
    {
        "3:2": Fraction(3, 2),
        "6:5": Fraction(6, 5),
        "1:1": Fraction(1),
        "2:1": Fraction(2),
        "7:5": Fraction(7, 5),
    },
    {"1.5": "3:2", "1.50": "3:2", "1.2": "6:5", "1.20": "6:5", "1": "1:1", "1.0": "1:1"}
    | {"2": "2:1", "2.0": "2:1", "1.4": "7:5", "1.40": "7:5"},
)
_DOUBLE = Choice(
    "The hands that may double: any two cards, or these hard totals",
    {word: word for word in ("any", "9-11", "10-11", "none")},
    {"false": "none", "9–11": "9-11", "10–11": "10-11"},
)
_EARLY_SURRENDER = Choice(
    "The up cards against which a hand may be given up before the dealer checks for blackjack",
    {word: word for word in ("none", "not-ace", "any")},
    {"false": "none", "no": "none", "off": "none", "true": "any", "yes": "any", "all": "any"}
    | {"not ace": "not-ace", "not_ace": "not-ace"},
)


@cache
def _deck_with(perks: tuple[str, ...]) -> Cards:
    gone = {rank for perk in perks for rank in PERKS[perk].without}
    return tuple(card for card in DECK if card.rank not in gone)


@dataclass(frozen=True, kw_only=True)
class BlackjackRules(Rules):
    game = "blackjack"
    title = "Blackjack"
    main_bet_name = "Bet"
    suits_matter = False

    decks: int = key(6, Whole("Decks in the shoe", 1, 8))
    penetration: float = key(0.75, Share("The share dealt before a shuffle; 0 shuffles every round"))
    h17: bool = key(False, Flag("The dealer hits soft 17"))
    blackjack_pays: Fraction = key(Fraction(3, 2), _PAYS)
    double: str = key("any", _DOUBLE)
    double_any_cards: bool = key(False, Flag("A hand of three cards or more may double too"))
    das: bool = key(True, Flag("A split hand may double"))
    max_hands: int = key(4, Whole("The most hands that splits can make; 1 forbids splitting", 1, 4))
    resplit_aces: bool = key(False, Flag("Split aces may be split again"))
    hit_split_aces: bool = key(False, Flag("Split aces may hit; otherwise they get one card each"))
    double_split_aces: bool = key(False, Flag("Split aces may double, where other split hands may"))
    late_surrender: bool = key(True, Flag("The first two cards may be given up for half the bet"))
    early_surrender: str = key("none", _EARLY_SURRENDER)
    peek: bool = key(True, Flag("The dealer has a hole card and checks it for blackjack"))
    original_bets_only: bool = key(
        False, Flag("With no hole card, a dealer's blackjack takes the opening bet alone")
    )
    insurance: bool = key(True, Flag("Insurance is offered under an ace"))
    charlie: int = key(0, Whole("This many cards without busting win at once", 3, 21, zero_is_off=True))
    naturals: bool = key(True, Flag("A two-card 21 is a blackjack; otherwise it is a plain 21"))
    split_naturals: bool = key(False, Flag("A two-card 21 after a split is a blackjack too"))
    dealer_wins_ties: bool = key(False, Flag("The dealer wins ties"))
    perfect_pairs: tuple[int, ...] = key(
        (), Pays("Perfect Pairs: perfect, coloured and mixed pair", "25-12-6", (3,))
    )
    twenty_one_plus_three: tuple[int, ...] = key(
        (), Pays("21+3: one pay, or suited trips, straight flush, trips, straight, flush", "9", (1, 5))
    )
    other_players: int = key(0, Whole("Computer players at the table", 0, SEATS - 1))
    max_boxes: int = key(3, Whole("The most boxes that you may play at once", 1, 3))
    perks: tuple[str, ...] = key((), PerkList(PERKS))

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.late_surrender and not self.peek:
            raise BadInput(
                "late_surrender needs the dealer's peek: with peek=false, set late_surrender=false."
            )
        if self.other_players >= self.seats:
            raise BadInput(
                f"One deck serves {self.seats} seats, so other_players is at most {self.seats - 1} here."
            )

    @property
    def held_perks(self) -> tuple[BlackjackPerk, ...]:
        return tuple(PERKS[perk] for perk in self.perks)

    @property
    def deck(self) -> Cards:
        return _deck_with(self.perks)

    @property
    def full_shoe(self) -> Counts:
        return tuple(count * self.decks for count in count_values(self.deck))

    @property
    def cards_counted(self) -> int:
        """Hands of this many cards or more differ only in their totals."""
        return max(3, self.charlie, *(perk.cards for perk in self.held_perks))

    @property
    def seats(self) -> int:
        return SEATS if self.decks > 1 else SEATS_FOR_ONE_DECK

    @property
    def most_boxes(self) -> int:
        return min(self.max_boxes, self.seats - self.other_players)

    @property
    def shoe_decks(self) -> int:
        return self.decks

    @property
    def cut(self) -> int:
        return round(self.penetration * len(self.deck) * self.decks)

    def cut_for(self, boxes: int) -> int:
        """The cut for a round of so many boxes, the other players' included."""
        if boxes <= 1:
            return self.cut
        return min(self.cut, len(self.deck) * self.decks - CARDS_KEPT_PER_HAND * (boxes + 1))

    def cut_before(self, wagers: Wagers) -> int:
        return self.cut_for(len(wagers.boxes) + self.other_players)

    @property
    def shuffles_every_round(self) -> bool:
        return self.cut <= 3  # no round uses fewer cards

    @property
    def peeks(self) -> bool:
        """Whether a dealer blackjack ends the round before the player acts."""
        return self.peek and self.naturals

    @property
    def offers_insurance(self) -> bool:
        return self.insurance and self.naturals

    @property
    def offers_surrender(self) -> bool:
        return self.late_surrender or self.early_surrender != "none"

    @property
    def returns_added_bets(self) -> bool:
        """Whether doubles and splits come back when the dealer turns out to have blackjack."""
        return self.original_bets_only and not self.peek and self.naturals

    @property
    def side_bets(self) -> dict[Spot, PayTable]:
        three = self.twenty_one_plus_three
        if len(three) == 1:
            three *= len(TWENTY_ONE_PLUS_THREE_HANDS)
        tables = {
            Spot.PERFECT_PAIRS: pay_table(PERFECT_PAIRS_HANDS, self.perfect_pairs),
            Spot.TWENTY_ONE_PLUS_THREE: pay_table(TWENTY_ONE_PLUS_THREE_HANDS, three),
        }
        return {spot: table for spot, table in tables.items() if table}

    def bets_fault(self, bets: Bets) -> str | None:
        return None if bets.main else f"Place a bet from {self.limits_text()}."

    def seating_fault(self, wagers: Wagers) -> str | None:
        if not wagers.boxes and not self.other_players:
            return "Nobody else is playing, so there is no round to sit out."
        if self.other_players and wagers.others is None:
            return "The other players need a chart to play by."
        if not FIRST_BASE <= wagers.seat <= THIRD_BASE:
            return f"The seats run from {FIRST_BASE} to {THIRD_BASE}."
        return self._boxes_fault(wagers)

    @property
    def decks_text(self) -> str:
        return "1 deck" if self.decks == 1 else f"{self.decks} decks"

    @property
    def dealer_text(self) -> str:
        return f"dealer {'hits' if self.h17 else 'stands on'} soft 17"

    @property
    def pays_text(self) -> str:
        pays = self.blackjack_pays
        return (
            f"blackjack pays {pays.numerator} to {pays.denominator}"
            if self.naturals
            else "no blackjack bonus"
        )

    def describe(self) -> tuple[str, ...]:
        return tuple(blackjack_phrases(self))
