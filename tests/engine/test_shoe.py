import hashlib
from collections import Counter

from cardtui.engine.cards import DECK
from cardtui.engine.moves import Bets, Move
from cardtui.engine.shoe import key_from_seed, shuffle
from tests.support import played


def test_a_seed_gives_the_order_that_the_docs_specify():
    stream = hashlib.shake_256(hashlib.sha256(b"cardtui 7").digest()).digest(32 + 16 * 52)
    names = [rank + suit for rank in "23456789TJQKA" for suit in "shdc"]
    tickets = {name: int.from_bytes(stream[32 + 16 * at :][:16]) for at, name in enumerate(names)}
    cards, next_key = shuffle(DECK, key_from_seed(7))
    assert list(map(str, cards)) == sorted(names, key=tickets.get)
    assert next_key == stream[:32]


def test_every_order_is_as_likely():
    key, orders = key_from_seed(1), Counter()
    for _ in range(12_000):
        cards, key = shuffle(DECK[:4], key)
        orders[cards] += 1
    assert len(orders) == 24
    # 49.7 is the 99.9th percentile of chi-squared with 23 degrees of freedom.
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7


def test_the_shoe_is_shuffled_after_the_round_in_which_the_cut_card_comes_out():
    table, shuffles = played("blackjack", "", decks=1, penetration=0.5, insurance=False), 0
    for _ in range(60):
        if table.in_round:
            table = table.apply(Move.STAND)
            continue
        used, table = 52 - len(table.shoe.cards), table.apply(Bets(5))
        assert table.view().shuffled == (used >= 26)
        shuffles += used >= 26
    assert shuffles > 2
