import pytest

from cardtui import odds
from cardtui.engine.moves import Move
from cardtui.storage.tables import load_table
from cardtui.strategy import hilo
from tests.support import played, reference

EXTRAS = reference("blackjack_extras")
HANDS = {
    "16": "T 6",
    "15": "T 5",
    "14": "T 4",
    "13": "T 3",
    "12": "T 2",
    "11": "6 5",
    "10": "6 4",
    "9": "5 4",
}
HANDS |= {"T,T": "T T", "insurance": "T 9"}


def move(hand, up, count, **rules):
    first, second = hand.split()
    view = played("blackjack", f"{first} {up} {second} 7", **rules).view()
    return hilo.indexed_move(view.rules, odds.chart(view.rules), view.hand.tally, view.up, view.legal, count)


def test_the_tags_are_the_published_ones():
    assert tuple(EXTRAS["hi_lo"]["tags"][rank] for rank in "A23456789T") == hilo.TAGS


@pytest.mark.parametrize(("name", "surrender"), [("illustrious_18", False), ("fab_4", True)])
def test_each_index_turns_at_its_published_count(name, surrender):
    for play in EXTRAS["indices"][name]:
        rules = {"late_surrender": surrender, "insurance": play["hand"] == "insurance"}
        moves = [move(HANDS[play["hand"]], play["up"], play["index"] + step, **rules) for step in (0, -1)]
        assert moves == [play["at_or_above"], play["below"]], play


def test_surrender_and_the_charts_splits_come_before_the_other_indices():
    assert move("T 6", "T", 5) is Move.SURRENDER
    assert move("8 8", "T", 5) is Move.SPLIT


@pytest.mark.parametrize(
    ("running", "unseen", "true"), [(7, 104, 3), (-7, 104, -4), (-1, 311, -1), (6, 156, 2)]
)
def test_the_true_count_rounds_down(running, unseen, true):
    assert hilo.true_count(running, unseen) == true


def test_the_hole_card_counts_only_once_it_turns():
    table = played("blackjack", "T 9 9 5 6")
    assert hilo.running_count(table.view().unseen) == -1
    assert hilo.running_count(table.apply(Move.STAND).view().unseen) == 1


def test_the_indices_are_offered_only_where_they_fit():
    names = ("strip", "downtown", "single-deck", "european", "gta", "classic")
    assert [name for name in names if hilo.indices(load_table("blackjack", name).rules)] == [
        "strip",
        "downtown",
    ]
