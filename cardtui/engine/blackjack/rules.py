"""A blackjack table's rule keys."""

from dataclasses import dataclass
from fractions import Fraction

from cardtui.engine.blackjack.side_bets import PERFECT_PAIRS_HANDS, TWENTY_ONE_PLUS_THREE_HANDS
from cardtui.engine.cards import DECK
from cardtui.engine.errors import BadInput
from cardtui.engine.keyed import key
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.rule_keys import Choice, Flag, Pays, Share, Whole
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import PayTable, pay_table

_PAYS = Choice(
    "What a blackjack pays",
    {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5), "1:1": Fraction(1)},
    {"1.5": "3:2", "1.50": "3:2", "1.2": "6:5", "1.20": "6:5", "1": "1:1", "1.0": "1:1"},
)
_DOUBLE = Choice(
    "The hands that may double: any two cards, or these hard totals",
    {word: word for word in ("any", "9-11", "10-11", "none")},
    {"false": "none", "9–11": "9-11", "10–11": "10-11"},
)


@dataclass(frozen=True, kw_only=True)
class BlackjackRules(Rules):
    game = "blackjack"
    title = "Blackjack"
    main_bet_name = "Bet"

    decks: int = key(6, Whole("Decks in the shoe", 1, 8))
    penetration: float = key(0.75, Share("The share dealt before a shuffle; 0 shuffles every round"))
    h17: bool = key(False, Flag("The dealer hits soft 17"))
    blackjack_pays: Fraction = key(Fraction(3, 2), _PAYS)
    double: str = key("any", _DOUBLE)
    das: bool = key(True, Flag("A split hand may double"))
    max_hands: int = key(4, Whole("The most hands that splits can make; 1 forbids splitting", 1, 4))
    resplit_aces: bool = key(False, Flag("Split aces may be split again"))
    hit_split_aces: bool = key(False, Flag("Split aces may hit; otherwise they get one card each"))
    double_split_aces: bool = key(False, Flag("Split aces may double, where other split hands may"))
    late_surrender: bool = key(True, Flag("The first two cards may be given up for half the bet"))
    peek: bool = key(True, Flag("The dealer has a hole card and checks it for blackjack"))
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

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.late_surrender and not self.peek:
            raise BadInput(
                "late_surrender needs the dealer's peek: with peek=false, set late_surrender=false."
            )

    @property
    def shoe_decks(self) -> int:
        return self.decks

    @property
    def cut(self) -> int:
        return round(self.penetration * len(DECK) * self.decks)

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

    @property
    def decks_text(self) -> str:
        return f"{self.decks} deck{'s' * (self.decks > 1)}"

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
        splits, doubles = self.max_hands > 1, self.double != "none"
        aces = [
            verb
            for verb, allowed in (
                ("hit", self.hit_split_aces),
                ("double", self.double_split_aces and self.das and self.double == "any"),
                ("resplit", self.resplit_aces and self.max_hands > 2),
            )
            if allowed
        ]
        phrases = (
            (self.decks_text, True),
            ("dealer wins ties", self.dealer_wins_ties),
            (f"{self.charlie} cards win", self.charlie > 0),
            ("shuffled every round", self.shuffles_every_round),
            (self.dealer_text, True),
            (self.pays_text, True),
            ("no hole card", not self.peek),
            ("double any two cards" if self.double == "any" else f"double on {self.double}", doubles),
            ("no doubling", not doubles),
            (f"{'' if self.das else 'no '}double after a split", doubles and splits),
            (f"split to {self.max_hands} hands" if splits else "no splitting", True),
            (f"split aces may {' and '.join(aces)}", splits and bool(aces)),
            ("a split 21 is a blackjack", splits and self.naturals and self.split_naturals),
            ("late surrender" if self.late_surrender else "no surrender", True),
            ("no insurance", self.naturals and not self.insurance),
            (" and ".join(map(self.spot_name, self.side_bets)), bool(self.side_bets)),
        )
        return tuple(phrase for phrase, applies in phrases if applies)
