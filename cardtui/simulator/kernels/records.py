"""The records that the kernels work on.

Their arrays have fixed sizes, so that a look-up is one pointer and constant strides.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Record = Any
Array = NDArray[Any]
Round = Callable[[Record, Array, Record, int], None]
"""Plays a round, given the tables, the lanes, the work and how many lanes are seated."""

LANES = 20
"""Shoes played side by side."""
ROW = 32
"""Room for a byte from each lane, filling a vector register."""
CARDS = 52
SHOE = 8 * CARDS
VALUES = 11
"""Card values run from 1."""
OPENINGS = VALUES * VALUES
"""The first card's value times VALUES, plus the second's."""
EVEN = 160
"""Added to a running count, which eight decks cannot take lower than its negative."""
LEVELS = 21
"""A level is a true count's place among those that are told apart."""
SUMS = 5

RESULTS, NO_RESULT = 256, 100
"""Room for every net result of a blackjack bet, and the place of zero among them."""
OUTCOMES = 24 * RESULTS + 24
"""The extra keeps the levels' rows from competing for the same cache lines."""

# A blackjack hand's state: an ending, SPLITTING plus a pair's value, or from DRAWING one that takes a card.
SPLITTING = 96
DRAWING = SPLITTING + VALUES
STATES = 1500
DEALERS = 64
"""The dealer's hands. One that takes a card has its need times this added."""
MOST_HANDS = 4
CONTEST, AWAITS_NATURAL, NEEDS = 1, 2, 4
"""Bits that say why the dealer may have to draw, and how many mixes of them there are."""

RANK_SETS = 455
TRIPLES = 5 * RANK_SETS
"""Three ranks, and which of the cards share a suit."""


def _record(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


_ACCOUNT = (("bank", "i8"), ("rounds", "i8"), ("wagered", "i8"), ("squares", "f8"))
END = _record(*_ACCOUNT)
"""How a session ended. `wagered` is in chips; `squares` adds up each round's net cents, squared."""

LANE = _record(
    ("start", "u4"),  # cards[start:dealt] are this round's
    ("dealt", "u4"),
    ("ready", "u4"),  # cards[:ready] are shuffled
    ("cut", "u4"),
    ("level", "u4"),  # as the bet was placed
    ("outcome", "u4"),
    ("opening", "u4"),
    ("state", "u4"),
    ("dealer", "u4"),
    ("facing", "u4"),
    ("hole_tag", "i4"),
    ("splits", "u1"),
    ("insured", "u1"),
    ("need", "u1"),  # from insurance and the hands before the last
    ("short", "u1"),  # the bank cannot cover another bet
    ("closed", "u2", MOST_HANDS - 1),
    ("bet", "i8"),  # chips
    ("stake", "i8"),  # cents, as is the next
    ("spare", "i8"),
    *_ACCOUNT,
    ("session", "u8"),
    ("rung", "u8"),
    ("next_note", "i8"),
    # The place in DECK in the high byte, the value in the low. A deal with no hole card reads one card on.
    ("cards", "u2", SHOE + 1),
    ("running", "u2", SHOE + 1),  # the count once so many cards are seen
)

WORK = _record(
    ("random", "u8", 4),
    ("seats", "u2", LANES),  # the lanes in this round
    ("dealt", "u1", (6, ROW)),  # poker's cards by place in `seats`
    ("suited", "u1", ROW),  # the most of them that share a suit
    ("openings", "i8", OPENINGS),
    ("endings", "i8", SPLITTING),
    ("split", "i8"),
    ("insured", "i8"),
    ("sessions", "i8"),  # begun
    ("batches", "i8"),
    ("sums", "i8", SUMS),  # of this batch; see measure.py
    ("products", "f8", (SUMS, SUMS)),  # of each batch's sums with one another
    ("counts", "i8", (LEVELS, OUTCOMES)),
)

_SHARED = (
    ("size", "u4"),
    ("cut", "u4"),
    ("batched", "?"),
    ("counting", "?"),
    ("side_bets", "?"),
    ("tag", "i1", VALUES),
    ("bet", "i8", LEVELS),  # chips
    ("pays", "i8", (3, OUTCOMES)),  # cents: per chip of the leading bet, then for each side bet as placed
    ("level", "u1", (SHOE + 1, 2 * EVEN + 1)),  # by cards unseen and running count
)

BLACKJACK = _record(
    *_SHARED,
    ("hole", "u1"),
    ("indices", "?"),
    ("opening", "u2", OPENINGS),
    ("dealer_opening", "u1", (VALUES, VALUES)),
    ("facing", "u1", (VALUES, VALUES)),  # the up card, or 0 when the peek ends the round
    ("insures", "u1", (LEVELS, VALUES)),
    ("insurance_price", "f8"),  # as a share of the stake
    ("insurance", "i2", DEALERS),
    ("split_hand", "u2", VALUES),
    ("need", "u1", SPLITTING),
    ("raised", "u1", SPLITTING),  # bets added to the hand
    ("dealer_start", "u1", (NEEDS, DEALERS)),
    ("dealer_after", "u1", (NEEDS * DEALERS, 16)),  # by value; a stride of 16 is a shift
    ("result", "i1", (SPLITTING, DEALERS)),  # added to the outcome
    ("after", "u2", (STATES, 16)),
    # `choice` and `after` in one, for a lone hand and no indices. A drawing state has facing * STATES added.
    ("quick_start", "u2", (2, VALUES, OPENINGS)),
    ("quick", "u2", (VALUES * STATES, 16)),
    ("side_outcome", "u1", (CARDS, CARDS, CARDS)),
    ("choice", "u2", (2, MOST_HANDS, LEVELS, VALUES, STATES)),  # by short, splits, level, facing and hand
)

POKER = _record(
    *_SHARED,
    ("six_card", "u2"),  # what each six-card hand adds to the outcome; 0 with no such bet
    ("least_suited", "u1"),  # with fewer cards of one suit, the ranks alone decide
    ("strength", "u2", TRIPLES),
    ("as_player", "u2", TRIPLES),  # these two and the hands' order add up to the outcome
    ("as_dealer", "u2", TRIPLES),
    ("triple", "u2", (CARDS, CARDS, CARDS)),
    ("ranks", "u2", TRIPLES),
    ("bit", "u8", CARDS),  # sixteen bits a suit
    ("by_ranks", "u1", (RANK_SETS, RANK_SETS)),
    ("by_suit", "u1", 1 << 13),
)
