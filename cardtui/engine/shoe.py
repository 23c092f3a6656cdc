"""The shoe, and the shuffle that fills it."""

from dataclasses import dataclass, replace
from hashlib import sha256, shake_256

from cardtui.engine.cards import DECK, Card, Cards

KEY_BYTES = 32
_TICKET_BYTES = 16


class OutOfCards(Exception):
    """Every card of the shoe is on the table."""


def cut_card_is_out(dealt: int, cut: int) -> bool:
    return dealt >= max(cut, 1)


def key_from_seed(seed: int) -> bytes:
    return sha256(f"cardtui {seed}".encode()).digest()


def shuffle(cards: Cards, key: bytes) -> tuple[Cards, bytes]:
    """The cards in a random order, and the key for the next shuffle.

    Specified here so that a seed means the same on every Python: SHAKE-256 of the key yields the next key,
    then a 128-bit ticket for each card in sorted order, and the cards are dealt by rising ticket.
    """
    stream = shake_256(key).digest(KEY_BYTES + _TICKET_BYTES * len(cards))
    tickets = (stream[at : at + _TICKET_BYTES] for at in range(KEY_BYTES, len(stream), _TICKET_BYTES))
    return tuple(card for _, card in sorted(zip(tickets, sorted(cards), strict=True))), stream[:KEY_BYTES]


@dataclass(frozen=True, slots=True)
class Shoe:
    cards: Cards
    """Still to be dealt, the next one first."""
    key: bytes
    dealt: Cards = ()
    """This round's cards, in dealing order."""
    discards: Cards = ()
    stacked: Cards = ()
    """Cards to come out first, across shuffles too: for practice and replays."""
    refilled: bool = False
    """The shoe ran out in this round, and the discards were shuffled in."""

    @classmethod
    def new(cls, decks: int, key: bytes, stacked: Cards = (), deck: Cards = DECK) -> "Shoe":
        return cls(*shuffle(deck * decks, key), stacked=stacked)

    def draw(self) -> tuple[Card, "Shoe"]:
        if not self.cards:
            if not self.discards:
                raise OutOfCards
            cards, key = shuffle(self.discards, self.key)
            return replace(self, cards=cards, key=key, discards=(), refilled=True).draw()
        at = self.cards.index(self.stacked[0]) if self.stacked else 0
        card, rest = self.cards[at], self.cards[:at] + self.cards[at + 1 :]
        return card, Shoe(rest, self.key, (*self.dealt, card), self.discards, self.stacked[1:], self.refilled)

    def shuffle_due(self, cut: int) -> bool:
        """Whether the cut card, `cut` cards in, has come out."""
        return self.refilled or cut_card_is_out(len(self.dealt) + len(self.discards), cut)

    def for_next_round(self, cut: int) -> "Shoe":
        if self.shuffle_due(cut):
            return Shoe(*shuffle(self.cards + self.dealt + self.discards, self.key), stacked=self.stacked)
        return replace(self, dealt=(), discards=self.discards + self.dealt)
