"""A round of three-card poker in every seated lane.

The loops over a whole row of `work.dealt` have no branch, so they compile to vector instructions.
"""

from cardtui.simulator.kernels.generator import Random, load, pick, random_word, store, unfair
from cardtui.simulator.kernels.jit import step, subroutine, uint8, uint64, unlikely
from cardtui.simulator.kernels.records import ROW, Array, Struct


@subroutine
def play_round(tables: Struct, lanes: Array, work: Struct, seated: int) -> None:
    """Leaves each lane's outcomes in it."""
    dealt, state, deck, deals = work.dealt, load(work), tables.deck, tables.deals
    for place in range(seated):
        state = _pick_six(work, uint64(place), state, deck, deals)
    store(work, state)
    # A pick is a place among the cards left. Putting the earlier ones back, last first, makes it a card.
    for place in range(ROW):
        for earlier in range(4, -1, -1):
            for later in range(earlier + 1, 6):
                dealt[later, place] += dealt[later, place] >= dealt[earlier, place]
    if tables.six_card:
        _count_suits(work)
    for place in range(seated):
        at = uint64(place)
        player = tables.triple[dealt[0, at], dealt[1, at], dealt[2, at]]
        dealer = tables.triple[dealt[3, at], dealt[4, at], dealt[5, at]]
        ours, theirs = tables.strength[player], tables.strength[dealer]
        outcome = uint64(
            tables.as_player[player] + tables.as_dealer[dealer] + (ours >= theirs) + (ours > theirs)
        )
        if tables.six_card:
            hand = tables.by_ranks[tables.ranks[player], tables.ranks[dealer]]
            if unlikely(work.suited[at] >= tables.least_suited):
                hand = min(hand, _by_suits(tables, work, at))
            outcome += uint64(hand) * tables.six_card
        lane = lanes[work.seats[at]]
        lane.outcome = lane.side_outcome = outcome


@step
def _pick_six(work: Struct, place: int, state: Random, deck: int, deals: int) -> Random:
    while True:
        word, state = random_word(state)
        for card in range(6):
            work.dealt[card, place], word = pick(word, deck - card)
        if not unfair(word, deals):
            return state


@step
def _count_suits(work: Struct) -> None:
    for place in range(ROW):
        most = uint8(0)
        for suit in range(4):
            cards = uint8(0)
            for card in range(6):
                cards = uint8(cards + (work.dealt[card, place] & 3 == suit))
            most = max(most, cards)
        work.suited[place] = most


@subroutine
def _by_suits(tables: Struct, work: Struct, place: int) -> int:
    held = uint64(0)
    for card in range(6):
        held |= tables.bit[work.dealt[card, place]]
    best: int = tables.by_suit[0]
    for suit in range(4):
        best = min(best, tables.by_suit[held >> uint64(16 * suit) & uint64(0xFFFF)])
    return best
