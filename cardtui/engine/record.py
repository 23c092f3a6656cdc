"""A round reduced to what rebuilds it, and to what a replay is checked against."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine.cards import DECK, Cards
from cardtui.engine.errors import CardtuiError, IllegalMove
from cardtui.engine.games import with_shoe
from cardtui.engine.money import Cents
from cardtui.engine.moves import Bets, Move
from cardtui.engine.rules import Rules
from cardtui.engine.settlement import Settlement
from cardtui.engine.shoe import Shoe
from cardtui.engine.snapshot import Snapshot
from cardtui.engine.wagers import Wagers

if TYPE_CHECKING:
    from cardtui.engine.blackjack.snapshot import BlackjackSnapshot
    from cardtui.engine.poker.snapshot import PokerSnapshot

DEALING = 1
"""Raise this with any change that makes the same shoe, rules, wagers and moves deal another round."""


class ReplayMismatch(CardtuiError):
    def __init__(self, message: str = "This version deals that round differently, so it cannot be replayed."):
        super().__init__(message)


def _blackjack_hands(table: "BlackjackSnapshot") -> tuple[Cards, ...]:
    return (table.dealer, *(hand.cards for box in table.boxes if box.own for hand in box.hands))


def _poker_hands(table: "PokerSnapshot") -> tuple[Cards, ...]:
    return (table.dealer, table.player)


_HANDS: dict[str, Callable[[Any], tuple[Cards, ...]]] = {
    "blackjack": _blackjack_hands,
    "poker": _poker_hands,
}


class Trace(NamedTuple):
    """Where a round had got to. None is a part that was not recorded, and so is not compared."""

    dealing: int
    cards: Cards | None
    """In dealing order."""
    hands: tuple[Cards, ...] | None
    """The dealer's, then each of the player's own."""
    staked: Cents
    net: Cents | None

    @classmethod
    def of(cls, table: Snapshot) -> "Trace":
        net = table.settlement.net if table.settlement else None
        return cls(DEALING, table.shoe.dealt, _HANDS[table.rules.game](table), table.staked, net)

    def is_of(self, table: Snapshot) -> bool:
        return all(kept in (None, now) for kept, now in zip(self, Trace.of(table), strict=True))


def play_through(
    table: Snapshot, wagers: Bets | Wagers, moves: Sequence[Move], banks: Sequence[Cents] = ()
) -> tuple[Snapshot, ...]:
    """The table after the deal and after each move, so that `moves[i]` was chosen at item `i`.

    `banks[i]`, where given, is the bank at that choice: play at another table may have changed it.
    """
    tables = [table.apply(wagers)]
    for number, move in enumerate(moves):
        if number < len(banks):
            tables[-1] = replace(tables[-1], bank=banks[number])
        tables.append(tables[-1].apply(move))
    return tuple(tables)


def checked_replay(
    table: Snapshot, wagers: Wagers, moves: Sequence[Move], banks: Sequence[Cents], trace: Trace
) -> tuple[Snapshot, ...]:
    """As `play_through`, but ReplayMismatch unless the round ends as it was recorded."""
    try:
        tables = play_through(table, wagers, moves, banks)
    except (IllegalMove, ValueError):  # the second is a recorded card that the shoe no longer holds
        raise ReplayMismatch from None
    if not trace.is_of(tables[-1]):
        raise ReplayMismatch
    return tables


@dataclass(frozen=True, slots=True)
class Record:
    """A finished round. It knows what the shoe held but not in what order."""

    rules: Rules
    banks: tuple[Cents, ...]
    """The bank before the deal, then before each move. The first release kept only the first."""
    held: tuple[int, ...]
    """How many of each card of DECK the shoe held before the deal."""
    cards: Cards
    """In dealing order."""
    wagers: Wagers
    moves: tuple[Move, ...]
    settlement: Settlement
    """What was paid. It stands, whatever a replay makes of the round."""
    hands: tuple[Cards, ...] | None
    dealing: int
    first_wagers: Wagers | None = field(default=None, compare=False)
    """Those of the shoe's first round, where they have been looked up for grading."""

    @classmethod
    def of(cls, finished: Snapshot) -> "Record":
        assert finished.opening and finished.settlement
        counts = Counter(finished.opening.cards)
        return cls(
            rules=finished.rules,
            banks=finished.banks,
            held=tuple(counts[card] for card in DECK),
            cards=finished.shoe.dealt,
            wagers=finished.wagers,
            moves=finished.moves,
            settlement=finished.settlement,
            hands=Trace.of(finished).hands,
            dealing=DEALING,
        )

    def before(self) -> Snapshot:
        """The empty table, with the shoe as it was when the bets were placed."""
        held = Counter(dict(zip(DECK, self.held, strict=True)))
        discards = Counter(self.rules.deck * self.rules.shoe_decks) - held
        shoe = Shoe(tuple(held.elements()), b"", discards=tuple(discards.elements()), stacked=self.cards)
        return with_shoe(self.rules, self.banks[0], shoe)

    def snapshots(self) -> tuple[Snapshot, ...]:
        """The round played again, as `play_through` gives it, or ReplayMismatch."""
        trace = Trace(self.dealing, self.cards, self.hands, staked=0, net=self.settlement.net)
        *tables, last = checked_replay(self.before(), self.wagers, self.moves, self.banks[1:], trace)
        return (*tables, replace(last, settlement=self.settlement))
