"""Reads cards and moves as people type them."""

import re
import unicodedata
from collections import Counter

from cardtui.engine.cards import (
    ACE,
    DECK,
    KING,
    RANK_LETTERS,
    RANKS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    TEN,
    Card,
    Cards,
    pretty,
    rank_label,
)
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.moves import Move

MAX_CHARACTERS = 10_000

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_SPELLINGS = {
    **{letter.lower(): rank for rank, letter in RANK_LETTERS.items()},
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    "deuce": 2,
    "10": TEN,
    "1": ACE,
    "11": ACE,
}
_RANK = "10|[2-9tjqka]"
_SUIT_IN_WORDS = r"(?:of )?(spade|heart|diamond|club)s?\b"
# Suit symbols become letters; byte-order marks and emoji variation selectors vanish.
_PLAIN = str.maketrans(SUIT_SYMBOLS + "♤♡♢♧", SUIT_LETTERS * 2, "\ufeff\ufe0e\ufe0f")


def normalised(text: str) -> str:
    """Text with case and full-width forms ironed out."""
    return unicodedata.normalize("NFKC", text).lower()


def parse_cards(text: str, decks: int = 1, *, need_suits: bool = True) -> Cards:
    """Read "As, 10♥ ♦K", checking that a shoe of `decks` holds them all.

    Unless `need_suits`, a bare rank takes a suit that is still free, and a bare ten any free ten-value card.
    """
    typed = _typed_cards(text)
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


def parse_poker_hand(text: str) -> tuple[Cards, str | None]:
    """Read "Qs 6h 4d", or "Q-6-4" with a note to the user that its suits were taken to differ."""
    if any(suit is not None for _, suit in _typed_cards(text)):
        return parse_cards(text), None
    cards = parse_cards(text, need_suits=False)
    return cards, f"No suits are given, so the hand is taken to have three suits: {pretty(cards)}."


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
    words = re.findall(r"""[^\s,;、/+&\-–—\[\](){}'"]+""", normalised(text).translate(_PLAIN))
    return [word for word in words if word != "and"]


def _typed_cards(text: str) -> list[tuple[int, int | None]]:
    """Each card's rank, and its suit if it has one."""
    cards: list[tuple[int, int | None]] = []
    for suit_word, word in re.findall(rf"{_SUIT_IN_WORDS}|(\S+)", " ".join(_words(text))):
        if suit_word and cards and cards[-1][1] is None:
            cards[-1] = (cards[-1][0], SUIT_LETTERS.index(suit_word[0]))
        else:
            cards += _read_word(word or suit_word)
    return cards


def _read_word(word: str) -> list[tuple[int, int | None]]:
    if word in RANK_SPELLINGS:
        return [(RANK_SPELLINGS[word], None)]
    ranks = [RANK_SPELLINGS[rank] for rank in re.findall(_RANK, word)]
    if re.fullmatch(f"(?:{_RANK})+", word):
        return [(rank, None) for rank in ranks]
    if re.fullmatch(f"(?:(?:{_RANK})[shdc])+|(?:[shdc](?:{_RANK}))+", word):
        return list(zip(ranks, map(SUIT_LETTERS.index, re.findall("[shdc]", word)), strict=True))
    raise BadInput(
        f"{quoted(word)} is not a card. Write a rank (2-10, T, J, Q, K, A) and a suit (s, h, d, c), as in As."
    )
