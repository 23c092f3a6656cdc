"""The random words, the picks made from them, and the shuffle."""

from collections import Counter
from itertools import permutations
from math import sqrt

import numpy as np
import pytest
from numba import njit

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.poker.rules import PokerRules
from cardtui.simulator import Plan
from cardtui.simulator.kernels.generator import BITS, load, pick, random_word, store, unfair
from cardtui.simulator.kernels.records import LANES
from cardtui.simulator.tables import model_of
from cardtui.simulator.tables.model import new_work
from tests.simulator.twin import measure


@njit
def next_word(works):
    word, state = random_word(load(works[0]))
    store(works[0], state)
    return word


@njit
def two_picks(word, first, second):
    one, word = pick(word, first)
    other, word = pick(word, second)
    return one, other, unfair(word, first * second)


def assert_even(counts, cells):
    """Pearson's statistic is within four standard deviations of its mean."""
    expected = sum(counts.values()) / cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == cells
    assert abs(statistic - (cells - 1)) < 4 * sqrt(2 * (cells - 1))


def test_the_generator_is_numpys_sfc64():
    works, theirs = new_work(0, 0), np.random.SFC64(5)
    works["random"] = theirs.state["state"]["state"]
    assert [next_word(works) for _ in range(100)] == theirs.random_raw(100).tolist()


def test_every_pair_of_picks_has_the_same_number_of_words():
    ways, words = 52 * 51, 2**BITS
    for deal in range(ways):
        first, end = -(-deal * words // ways), -(-(deal + 1) * words // ways)
        picked = [two_picks(np.uint64(word), 52, 51) for word in (first, first + 1, end - 1)]
        assert {each[:2] for each in picked} == {divmod(deal, 51)}
        assert end - first - sum(each[2] for each in picked) == words // ways


def test_every_order_of_a_small_shoe_is_as_likely():
    model = model_of(Plan(BlackjackRules(decks=1, penetration=1)))
    lanes, works = model.lanes(), new_work(1, 0)
    fresh, places, orders = lanes.copy(), Counter(), Counter()
    for _ in range(3000):
        lanes[:] = fresh  # from the same order each time, so that no earlier shuffle can help
        measure(model, lanes, works, 1)
        for shoe in (lanes["cards"][:, :52] >> 8).tolist():
            places.update((place, shoe[place]) for place in (0, 1, 25, 50, 51))
            orders[tuple(card for card in shoe if card in (0, 1, 30, 50, 51))] += 1
    assert_even(places, 5 * 52)
    assert_even(orders, len(set(permutations(range(5)))))


@pytest.mark.parametrize("pair", [(0, 1), (2, 3), (0, 5), (4, 5)])
def test_poker_deals_six_different_cards_evenly(pair):
    model = model_of(Plan(PokerRules(), strategy="always"))
    lanes, works, pairs = model.lanes(), new_work(2, 0), Counter()
    for _ in range(3000):
        measure(model, lanes, works, LANES)
        for deal in works[0]["dealt"][:, :LANES].T.tolist():
            assert len(set(deal)) == 6
            pairs[deal[pair[0]], deal[pair[1]]] += 1
    assert_even(pairs, 52 * 51)
