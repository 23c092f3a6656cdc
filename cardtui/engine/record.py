"""A round reduced to what rebuilds it."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from cardtui.engine.cards import DECK, Cards
from cardtui.engine.games import with_shoe
from cardtui.engine.money import Cents
from cardtui.engine.moves import Bets, Move
from cardtui.engine.rules import Rules
from cardtui.engine.shoe import Shoe
from cardtui.engine.snapshot import Snapshot


def opening_bank(snapshot: Snapshot) -> Cents:
    """A bank with which the round replays: the real one, unless chips moved at another table meanwhile."""
    net = snapshot.settlement.net if snapshot.settlement else 0
    return max(snapshot.bank + snapshot.staked - net, snapshot.rules.cover(snapshot.bets))


def play_through(table: Snapshot, bets: Bets, moves: tuple[Move, ...]) -> tuple[Snapshot, ...]:
    """The table after the deal and after each move, so that `moves[i]` was chosen at item `i`."""
    return tuple(accumulate(moves, Snapshot.apply, initial=table.apply(bets)))


@dataclass(frozen=True, slots=True)
class Record:
    """A finished round. It knows what the shoe held but not in what order."""

    rules: Rules
    bank: Cents
    held: tuple[int, ...]
    """How many of each card of DECK the shoe held before the deal."""
    cards: Cards
    """In dealing order."""
    bets: Bets
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, finished: Snapshot) -> "Record":
        assert finished.opening and finished.settlement
        counts = Counter(finished.opening.cards)
        held = tuple(counts[card] for card in DECK)
        return cls(
            finished.rules, opening_bank(finished), held, finished.shoe.dealt, finished.bets, finished.moves
        )

    def snapshots(self) -> tuple[Snapshot, ...]:
        """The round played again; see `play_through`."""
        counts = tuple(zip(DECK, self.held, strict=True))
        cards = tuple(card for card, count in counts for _ in range(count))
        discards = tuple(card for card, count in counts for _ in range(self.rules.shoe_decks - count))
        shoe = Shoe(cards, b"", discards=discards, stacked=self.cards)
        return play_through(with_shoe(self.rules, self.bank, shoe), self.bets, self.moves)
