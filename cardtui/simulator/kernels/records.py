"""The records that the kernels work on.

Their arrays have fixed sizes, so that a look-up is one pointer and constant strides. Most of that room is
never touched, and so costs no memory.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Struct = Any
"""One element of a structured array. Numba reads its fields as attributes, which no type can describe."""
Round = Callable[[Struct, Array, Struct, int], None]
"""Plays a round, given the tables, the lanes, the work and how many lanes are seated."""

LANES = 20
"""Shoes played side by side."""
ROW = 32
"""Room for a byte from each lane, filling a vector register."""
CARDS = 52
SHOE = 8 * CARDS
VALUES = 11
"""Card values run from 1."""
PADDED_VALUES = 16
"""A stride that is a shift."""
OPENINGS = VALUES * VALUES
"""The first card's value times VALUES, plus the second's."""
LEVELS = 96
"""A level is a count's place among those that are told apart."""
RUNNING_COUNTS = 20 * SHOE + 1
"""Room for the range of a running count, in the whole numbers that the tags add."""

OUTCOMES = 2**15
"""An outcome fixes what the leading bet pays."""
SIDE_OUTCOMES = 2**14
"""A side outcome fixes what the side bets pay."""
SIDE_BETS = 2
ROUNDS, WAGERED, NET = range(3)
"""The places of some sums over rounds. From NET on they hold the net of each bet."""
SUMS = NET + 1 + SIDE_BETS
WON, LOST = NET + 1, NET + 2
"""Beside ROUNDS, WAGERED and NET in the sums that are kept for each side outcome."""

# A blackjack hand's state is an ending, SPLITTING plus a pair's value, or from DRAWING one that takes a card.
# That last kind has STATES times the dealer's up card added.
SPLITTING = 512
DRAWING = SPLITTING + VALUES
STATES = 3500
DECISIONS = 60_000
"""A counter's decision gives a state for each level. Rows of a power of two would compete in the cache."""
DEALERS = 64
"""The dealer's hands. One that takes a card has its need times this added."""
VOID = DEALERS - 1
"""Stands for the dealer's hand when the cards have run out."""
BOXES, OWN_BOXES, MOST_HANDS = 7, 3, 4
CONTEST, AWAITS_NATURAL, NEEDS = 1, 2, 4
"""Bits that say why the dealer may have to draw, and how many mixes of them there are."""
OWN, OWN_SHORT, OTHER = PLAYERS = range(3)
"""Who plays a box: the player, the player when the bank cannot cover another bet, or someone else."""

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
    ("side_outcome", "u4"),
    ("dealer", "u4"),
    ("facing", "u4"),
    ("hole_step", "u4"),  # what the hole card adds to `counted`
    ("need", "u1"),
    ("short", "u1"),  # OWN or OWN_SHORT
    ("insured", "u1"),  # boxes
    ("splits", "u1"),  # on the player's boxes
    ("void", "u1"),
    ("surrendered", "u1", BOXES),  # OPENINGS if the box was given up early, or 0
    ("state", "u2", BOXES),  # of each box's last hand
    ("closed", "u2", OWN_BOXES * (MOST_HANDS - 1)),  # the player's other hands
    ("bet", "i8"),  # chips
    ("stake", "i8"),  # cents, as is the next
    ("spare", "i8"),
    *_ACCOUNT,
    ("session", "u8"),
    ("rung", "u8"),
    ("next_note", "i8"),
    # The place in DECK in the high byte, the value in the low. A deal with no hole card reads one card on.
    ("cards", "u2", SHOE + 1),
    ("counted", "u4", SHOE + 1),  # the place in the tables' `level` once so many cards are seen
)

WORK = _record(
    ("random", "u8", 4),
    ("seats", "u2", LANES),  # the lanes in this round
    ("dealt", "u1", (6, ROW)),  # poker's cards by place in `seats`
    ("suited", "u1", ROW),  # the most of them that share a suit
    ("openings", "i8", 2 * OPENINGS),
    ("endings", "i8", SPLITTING),
    ("split", "i8"),
    ("insured", "i8"),
    ("sessions", "i8"),  # begun
    ("batches", "i8"),
    ("sums", "i8", SUMS),  # of this batch; see measure.py
    ("products", "f8", (SUMS, SUMS)),  # of each batch's sums with one another
)

_SHARED = (
    ("size", "u4"),
    ("cut", "u4"),
    ("ready", "u4"),  # the cards to shuffle at once
    ("batched", "?"),
    ("counting", "?"),
    ("side_bets", "?"),
    ("uncounted", "u4"),  # a lane's `counted` after a shuffle
    ("step", "u4", CARDS),  # what each card adds to a lane's `counted`: a row of `level`, and its tag
    ("bet", "i8", LEVELS),  # chips; 0 sits out
    ("pays", "i8", OUTCOMES),  # cents per chip of the leading bet
    ("side_pays", "i8", (SIDE_OUTCOMES, SIDE_BETS)),  # cents
    ("level", "u1", (SHOE + 1) * RUNNING_COUNTS),  # a row of running counts for each number of cards seen
)

BLACKJACK = _record(
    *_SHARED,
    ("hole", "u1"),
    ("own", "u1"),  # boxes, as are the next two
    ("others", "u1"),
    ("others_first", "u1"),
    ("sits_out", "?"),
    ("indices", "?"),
    ("early_surrender", "?"),
    ("no_result", "u4"),  # the outcome of a round that nets nothing
    ("side_base", "u4"),  # each box is a digit of the side outcome
    ("dealer_opening", "u1", (VALUES, VALUES)),
    ("facing", "u1", (VALUES, VALUES)),  # the up card, or 0 when the peek ends the round
    ("insures", "u1", (LEVELS, VALUES)),
    ("insurance_price", "f8"),  # as a share of the stake
    ("insurance", "i2", DEALERS),
    ("split_hand", "u2", VALUES),
    ("need", "u1", SPLITTING),
    ("raised", "u1", SPLITTING),  # bets added to the hand
    ("later", "u2", SPLITTING),  # the same ending, for a hand that is not its box's first
    ("dealer_start", "u1", (NEEDS, DEALERS)),
    ("dealer_after", "u1", (NEEDS * DEALERS, PADDED_VALUES)),
    ("result", "i2", (SPLITTING, DEALERS)),  # added to the outcome
    ("after", "u2", (STATES, PADDED_VALUES)),  # the hand that a card makes, before any choice
    ("surrenders", "u1", (len(PLAYERS), LEVELS, VALUES, OPENINGS)),  # early, by up card
    ("side_outcome", "u1", (CARDS, CARDS, CARDS)),
    # The next three give a state or, for a player with indices, a decision.
    ("choice", "u2", (len(PLAYERS), MOST_HANDS, VALUES, STATES)),  # by splits, facing and hand
    ("quick_start", "u2", (len(PLAYERS), VALUES, 2 * OPENINGS)),
    ("quick", "u2", (len(PLAYERS), VALUES * STATES, PADDED_VALUES)),  # `after`, then a lone hand's `choice`
    ("decided", "u2", (LEVELS, DECISIONS)),
)

POKER = _record(
    *_SHARED,
    ("deck", "u4"),  # its size; cards go by their place in it, and it holds whole ranks
    ("deals", "u8"),  # the ways to deal six of them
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
