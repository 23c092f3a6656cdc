"""The games on offer, by name."""

from pkgutil import resolve_name

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import Cards, spell
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.money import Cents
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.engine.shoe import Shoe
from cardtui.engine.snapshot import Snapshot

GAMES: dict[str, tuple[type[Rules], str]] = {
    BlackjackRules.game: (BlackjackRules, "cardtui.engine.blackjack.snapshot:BlackjackSnapshot"),
    PokerRules.game: (PokerRules, "cardtui.engine.poker.snapshot:PokerSnapshot"),
}
"""A game's rules, and where its snapshot is. That is imported on first use, which keeps the launch short."""


def default_rules(game: str) -> Rules:
    """The values that a table's keys have unless it sets them."""
    if game not in GAMES:
        raise BadInput(f"{quoted(game)} is not a game. {nearest(game, GAMES)}")
    return GAMES[game][0]()


def with_shoe(rules: Rules, bank: Cents, shoe: Shoe) -> Snapshot:
    """An empty table that will deal from `shoe`."""
    snapshot: type[Snapshot] = resolve_name(GAMES[rules.game][1])
    return snapshot(rules=rules, bank=bank, shoe=shoe)


def sit_down(rules: Rules, bank: Cents, key: bytes, stacked: Cards = ()) -> Snapshot:
    """An empty table with a shoe shuffled by `key`, and `stacked` on top of it."""
    if gone := sorted(set(stacked) - set(rules.deck)):
        raise BadInput(f"A perk takes {spell(gone)} out of this shoe.")
    return with_shoe(rules, bank, Shoe.new(rules.shoe_decks, key, stacked, rules.deck))
