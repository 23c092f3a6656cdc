import pytest

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.moves import Move
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import SYSTEMS, Index, Indices, published_indices
from tests.support import played, reference

HIT, STAND, DOUBLE, SPLIT, SURRENDER = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER
HANDS = {"16": "T 6", "15": "T 5", "14": "T 4", "13": "T 3", "12": "T 2", "11": "6 5", "10": "6 4"}
HANDS |= {"9": "5 4", "T,T": "T T", "insurance": "T 9"}


def move(hand, up, count, indices=None, **rules):
    first, second = hand.split()
    view = played("blackjack", f"{first} {up} {second} 7", **rules).view()
    if indices is None:
        indices = published_indices(view.rules)
    return indices.move(odds.chart(view.rules), view.hand.tally, view.up, view.legal, count)


@pytest.mark.parametrize(("name", "surrender"), [("illustrious_18", False), ("fab_4", True)])
def test_each_published_index_turns_at_its_count(name, surrender):
    for play in reference("blackjack_extras")["indices"][name]:
        rules = {"late_surrender": surrender, "insurance": play["hand"] == "insurance"}
        moves = [move(HANDS[play["hand"]], play["up"], play["index"] + step, **rules) for step in (0, -1)]
        assert moves == [play["at_or_above"], play["below"]], play


def test_surrender_and_the_charts_splits_come_before_the_other_indices():
    assert move("T 6", "T", 5) is SURRENDER
    assert move("8 8", "T", 5) is SPLIT


def test_a_pair_that_is_not_split_follows_its_total():
    assert [move("5 5", "T", count) for count in (3, 4)] == [HIT, DOUBLE]
    assert [move("7 7", "T", count) for count in (2, 3)] == [HIT, SURRENDER]


def test_a_pair_with_a_play_of_its_own_ignores_its_totals_index():
    indices = Indices((Index(Cell("hard", 14, 10), 15, STAND, HIT),))
    one_deck = {"decks": 1, "late_surrender": False}
    assert move("7 7", "T", 0, indices, **one_deck) is STAND
    assert move("T 4", "T", 0, indices, **one_deck) is HIT


def test_an_index_may_give_up_a_split_as_the_count_rises():
    indices = Indices((Index(Cell("pair", 8, 10), 9, STAND, SPLIT),))
    assert [move("8 8", "T", count, indices, late_surrender=False) for count in (8, 9)] == [SPLIT, STAND]


def test_a_cell_may_have_two_indices():
    cell = Cell("soft", 18, 2)
    indices = Indices((Index(cell, 1, DOUBLE, STAND), Index(cell, -17, STAND, HIT)))
    assert [move("A 7", "2", count, indices) for count in (-18, 0, 1)] == [HIT, STAND, DOUBLE]


def test_an_index_for_a_forbidden_move_leaves_the_chart():
    rules = BlackjackRules()
    hand = Tally.of((2, 3, 5))
    assert published_indices(rules).move(odds.chart(rules), hand, 10, (HIT, STAND), 9) is HIT


def test_insurance_is_the_first_of_the_best():
    indices = published_indices(BlackjackRules())
    assert [len(indices.best(how_many)) for how_many in (0, 1, 18, 99)] == [0, 1, 18, 22]
    assert indices.best(1) == Indices(insurance=3)
    assert move("T 9", "A", 9, indices.best(0)) is Move.DECLINE


def test_the_published_list_is_offered_only_where_it_fits():
    names = ("strip", "downtown", "single-deck", "european", "gta", "classic")
    fitting = [name for name in names if published_indices(load_table("blackjack", name).rules)]
    assert fitting == ["strip", "downtown"]
    assert published_indices(BlackjackRules(early_surrender="any")) is None
    assert published_indices(BlackjackRules(), SYSTEMS["zen"]) is None
