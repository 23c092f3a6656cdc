"""A round of three-card poker in every seated lane.

The loops over a whole row of `work.dealt` have no branch, so they compile to vector instructions.
"""

from cardtui.simulator.kernels.generator import Random, load, pick, random_word, store, unfair
from cardtui.simulator.kernels.jit import apart, step, uint8, uint64, unlikely
from cardtui.simulator.kernels.records import CARDS, ROW, Array, Record

_DEALS = CARDS * (CARDS - 1) * (CARDS - 2) * (CARDS - 3) * (CARDS - 4) * (CARDS - 5)


@apart
def play_round(t: Record, lanes: Array, work: Record, seated: int) -> None:
    """Leaves each lane's outcome in it."""
    dealt, state = work.dealt, load(work)
    for place in range(seated):
        state = _pick_six(work, uint64(place), state)
    store(work, state)
    # A pick is a place among the cards left. Putting the earlier ones back, last first, makes it a card.
    for place in range(ROW):
        for earlier in range(4, -1, -1):
            for later in range(earlier + 1, 6):
                dealt[later, place] += dealt[later, place] >= dealt[earlier, place]
    if t.six_card:
        _count_suits(work)
    for place in range(seated):
        at = uint64(place)
        player = t.triple[dealt[0, at], dealt[1, at], dealt[2, at]]
        dealer = t.triple[dealt[3, at], dealt[4, at], dealt[5, at]]
        ours, theirs = t.strength[player], t.strength[dealer]
        outcome = uint64(t.as_player[player] + t.as_dealer[dealer] + (ours >= theirs) + (ours > theirs))
        if t.six_card:
            hand = t.by_ranks[t.ranks[player], t.ranks[dealer]]
            if unlikely(work.suited[at] >= t.least_suited):
                hand = min(hand, _by_suits(t, work, at))
            outcome += uint64(hand) * t.six_card
        lanes[work.seats[at]].outcome = outcome


@step
def _pick_six(work: Record, place: int, state: Random) -> Random:
    while True:
        word, state = random_word(state)
        for card in range(6):
            work.dealt[card, place], word = pick(word, CARDS - card)
        if not unfair(word, _DEALS):
            return state


@step
def _count_suits(work: Record) -> None:
    for place in range(ROW):
        most = uint8(0)
        for suit in range(4):
            cards = uint8(0)
            for card in range(6):
                cards = uint8(cards + (work.dealt[card, place] & 3 == suit))
            most = max(most, cards)
        work.suited[place] = most


@apart
def _by_suits(t: Record, work: Record, place: int) -> int:
    held = uint64(0)
    for card in range(6):
        held |= t.bit[work.dealt[card, place]]
    best: int = t.by_suit[0]
    for suit in range(4):
        best = min(best, t.by_suit[held >> uint64(16 * suit) & uint64(0xFFFF)])
    return best
