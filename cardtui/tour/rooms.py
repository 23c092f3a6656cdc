"""The Tour's map: its stops, their rooms, the house's twists and the levels."""

from enum import Enum
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules

BLACKJACK, POKER = BlackjackRules.game, PokerRules.game
HOUSE_RULES: dict[str, Rules] = {
    BLACKJACK: BlackjackRules(decks=2, penetration=0, max_hands=2, late_surrender=False, insurance=False),
    POKER: PokerRules(pair_plus=()),
}
"""Shuffled every round, so that the edge on a door holds for every round behind it."""
ROUNDS = 18


class Room(NamedTuple):
    id: str
    name: str
    game: str
    mood: str


class Stop(NamedTuple):
    """A place on the route, where the player chooses between two rooms."""

    rooms: tuple[Room, Room]
    min_bet: int
    max_bet: int
    stake: Cents
    """What a second chance starts with. It is the target of the stop before."""
    target: Cents


def _stop(bets: tuple[int, int], chips: tuple[int, int], left: Room, right: Room) -> Stop:
    stake, target = chips
    return Stop((left, right), *bets, stake * CHIP, target * CHIP)


STOPS = (
    _stop(
        (5, 15),
        (100, 150),
        Room("porch", "The Back Porch", BLACKJACK, "Moths, lemonade, a soft old deck."),
        Room("ferry", "The Night Ferry", BLACKJACK, "The chips slide with each wave."),
    ),
    _stop(
        (5, 20),
        (150, 250),
        Room("saloon", "The Dusty Saloon", POKER, "The piano stops as you walk in."),
        Room("train", "The Dining Car", POKER, "Three cards between two stations."),
    ),
    _stop(
        (10, 40),
        (250, 700),
        Room("riverboat", "The Riverboat", BLACKJACK, "A slow wheel and a fast dealer."),
        Room("cellar", "The Jazz Cellar", BLACKJACK, "Knock twice, and mind the bass."),
    ),
    _stop(
        (25, 100),
        (700, 2_000),
        Room("neon", "The Neon Mile", POKER, "No clocks, no windows, no dawn."),
        Room("ice", "The Ice Palace", POKER, "Even the dealer's smile is iced."),
    ),
    _stop(
        (50, 250),
        (2_000, 7_500),
        Room("orchid", "The Orchid House", BLACKJACK, "Rare flowers and rarer manners."),
        Room("airship", "The Airship", BLACKJACK, "High stakes, a mile up."),
    ),
    _stop(
        (100, 750),
        (7_500, 25_000),
        Room("penthouse", "The Penthouse", BLACKJACK, "The owner deals in person."),
        Room("vault", "The Vault", POKER, "The door locks behind you."),
    ),
)


class Prize(Enum):
    """For clearing a room that has a twist."""

    TIPS = "two more tips"
    PERK = "an extra perk"
    CHANCE = "a second chance"


PRIZE_TIPS = 2


class Twist(NamedTuple):
    name: str
    text: str
    prize: Prize
    games: tuple[str, ...]
    rules: tuple[tuple[str, str], ...] = ()
    fewer_rounds: int = 0
    top_bet_percent: int = 100


TWISTS = (
    Twist(
        "Six to Five",
        "Blackjack pays 6 to 5. The dealer hits soft 17.",
        Prize.TIPS,
        (BLACKJACK,),
        rules=(("blackjack_pays", "6:5"), ("h17", "true")),
    ),
    Twist(
        "House Ties",
        "The dealer wins every tie.",
        Prize.PERK,
        (BLACKJACK,),
        rules=(("dealer_wins_ties", "true"),),
    ),
    Twist(
        "Plain Dealing",
        "No doubling and no splitting.",
        Prize.CHANCE,
        (BLACKJACK,),
        rules=(("double", "none"), ("max_hands", "1")),
    ),
    Twist("No Bonus", "There is no Ante Bonus.", Prize.TIPS, (POKER,), rules=(("ante_bonus", "none"),)),
    Twist("Last Orders", "Five rounds fewer.", Prize.PERK, (BLACKJACK, POKER), fewer_rounds=5),
    Twist("Low Ceiling", "The top bet is 40% lower.", Prize.CHANCE, (BLACKJACK, POKER), top_bet_percent=60),
)


class Level(NamedTuple):
    """Each level keeps the hardships of those before it."""

    name: str
    hardship: str
    rounds: int = ROUNDS
    tips: int = 3
    second_chances: int = 1
    chart_in_rooms: bool = True
    plain_doors: bool = True


_TOURIST = Level("Tourist", "Three tips and a second chance.")
_REGULAR = _TOURIST._replace(name="Regular", hardship="Each room has two rounds fewer.", rounds=ROUNDS - 2)
_SHARP = _REGULAR._replace(
    name="Sharp", hardship="One tip, and no chart inside a room.", tips=1, chart_in_rooms=False
)
_HIGH_ROLLER = _SHARP._replace(name="High Roller", hardship="No second chance to start.", second_chances=0)
_LEGEND = _HIGH_ROLLER._replace(
    name="Legend", hardship="Every room has a twist, and no prize.", plain_doors=False
)
LEVELS = dict(enumerate((_TOURIST, _REGULAR, _SHARP, _HIGH_ROLLER, _LEGEND), 1))
