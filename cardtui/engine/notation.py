"""Reads cards and moves as people type them."""

import re
import unicodedata
from collections import Counter

from cardtui.engine.cards import (
    DECK,
    KING,
    RANK_LETTERS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    TEN,
    Card,
    Cards,
    rank_label,
)
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.moves import Move

MAX_CHARACTERS = 10_000

_RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_RANK = "10|[2-9tjqka]"
# Suit symbols become letters; byte-order marks and emoji variation selectors vanish.
_PLAIN = str.maketrans(SUIT_SYMBOLS + "♤♡♢♧", SUIT_LETTERS * 2, "\ufeff\ufe0e\ufe0f")


def fold(text: str) -> str:
    """Text with case and full-width forms ironed out."""
    return unicodedata.normalize("NFKC", text).lower()


def parse_cards(text: str, decks: int = 1, *, need_suits: bool = True) -> Cards:
    """Read "As, 10♥ ♦K", checking that a shoe of `decks` holds them all.

    Unless `need_suits`, a bare rank takes a suit that is still free, and a bare ten any free ten-value card.
    """
    typed = [card for word in _words(text) for card in _read_word(word)]
    free = Counter(DECK * decks)
    shoe = "One deck holds" if decks == 1 else f"{decks} decks hold"
    for rank, suit in typed:
        if suit is not None:
            card = Card(rank, suit)
            if not free[card]:
                raise BadInput(f"{shoe} only {decks} of {card}, and more are given.")
            free[card] -= 1
        elif need_suits:
            raise BadInput(f"{rank_label(rank)} needs a suit here, as in {Card(rank, 0)}.")

    def suited(rank: int, place: int) -> Card:
        for stand_in in range(TEN, KING + 1) if rank == TEN else (rank,):
            for step in range(4):
                if free[card := Card(stand_in, (place + step) % 4)]:
                    free[card] -= 1
                    return card
        raise BadInput(f"{shoe} too few cards of rank {rank_label(rank)} for this list.")

    return tuple(
        suited(rank, place) if suit is None else Card(rank, suit) for place, (rank, suit) in enumerate(typed)
    )


def parse_moves(text: str) -> tuple[Move, ...]:
    """Read "hit, stand"."""
    words = _words(text)
    for word in words:
        if word not in tuple(Move):
            raise BadInput(f"{quoted(word)} is not a move. {nearest(word, map(str, Move))}")
    return tuple(map(Move, words))


def _words(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"The list is longer than the limit of {MAX_CHARACTERS:,} characters.")
    return re.findall(r"[^\s,;]+", fold(text).translate(_PLAIN))


def _read_word(word: str) -> list[tuple[int, int | None]]:
    if word in _RANKS:
        return [(_RANKS[word], None)]
    if re.fullmatch(f"(?:(?:{_RANK})[shdc])+|(?:[shdc](?:{_RANK}))+", word):
        pairs = zip(re.findall(_RANK, word), re.findall("[shdc]", word), strict=True)
        return [(_RANKS[rank], SUIT_LETTERS.index(suit)) for rank, suit in pairs]
    raise BadInput(
        f"{quoted(word)} is not a card. Write a rank (2-10, T, J, Q, K, A) and a suit (s, h, d, c), as in As."
    )
