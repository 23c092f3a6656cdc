"""Rounds written as text: the cards in dealing order, then the moves."""

import pytest

from cardtui.engine.errors import IllegalMove
from cardtui.engine.moves import Bets, Move
from tests.support import played


def blackjack(cards, moves="", **options):
    return played("blackjack", cards, moves, **options)


@pytest.mark.parametrize(
    ("cards", "moves", "options", "net"),
    [
        ("T 6 7 A", "stand", {}, 0),  # the dealer stands on soft 17
        ("A 7 K 4", "", {"blackjack_pays": "6:5"}, 12),
        ("A A K Q", "decline", {}, 0),
        ("A A K 9", "insure", {}, 10),  # even money
        ("A A K Q", "insure", {}, 10),
        ("T A 9 8", "insure stand", {}, -5),
        ("K 6 T T 9 9 T", "split stand stand", {}, 20),  # a king splits with a ten
        ("8 6 8 T 3 T 2 9 T", "split double double", {}, 40),
        ("A 6 A T A 9 9 9 T", "split split", {"resplit_aces": True}, 30),
        ("A T A T 2 5 9", "split hit stand stand", {"hit_split_aces": True}, -10),
        ("A T A T 5 5 9", "split double stand", {"double_split_aces": True}, 20),
        ("2 T 2 T 2 2 2", "hit hit hit", {"charlie": 5}, 10),
        ("A T K A", "", {"table": "classic"}, -10),  # 21 ties 21, and the dealer wins ties
        ("A T K 9", "", {"table": "classic"}, 10),
        ("5 A 6 K T", "hit", {"table": "classic"}, -10),  # nothing is settled early
        ("A T A 6 K 5 5", "split stand", {"table": "gta"}, 5),  # a split blackjack beats a drawn 21
        ("A T K A", "", {"table": "european"}, 0),
        ("8 T 8 T T A", "split stand stand", {"table": "european"}, -20),
        ("T A 6 T K", "insure hit", {"table": "european"}, 0),
        ("2 T 2 2 A", "hit", {"table": "european", "charlie": 3}, 10),
    ],
)
def test_round(cards, moves, options, net):
    assert blackjack(cards, moves, **options).settlement.net == net * 100


@pytest.mark.parametrize(
    ("cards", "moves", "options", "dealer_cards"),
    [
        ("T 6 6 5 T", "hit", {}, 2),  # the hole card turns, and no more
        ("T 6 6 5", "surrender", {}, 2),
        ("T 6 6 T", "hit", {"table": "european"}, 1),
        ("A 9 K", "", {"table": "european"}, 1),
        ("A T K 2", "", {"table": "european"}, 2),
        ("T A 6 T 2", "insure hit", {"table": "european"}, 2),
    ],
)
def test_the_dealer_draws_only_what_the_result_needs(cards, moves, options, dealer_cards):
    assert len(blackjack(cards, moves, **options).view().dealer) == dealer_cards


@pytest.mark.parametrize(
    ("cards", "moves", "options", "legal"),
    [
        ("A 6 8 T", "", {"double": "9-11"}, "hit stand surrender"),  # soft 19 is no hard 9
        ("4 6 5 T", "", {"double": "9-11"}, "hit stand double surrender"),
        ("4 6 5 T", "", {"double": "10-11"}, "hit stand surrender"),
        ("8 6 8 T 8", "split", {"max_hands": 2}, "hit stand double"),
        ("8 6 8 T 8 8 8", "split split split", {}, "hit stand double"),
        ("A 6 A T 5", "split", {"hit_split_aces": True}, "hit stand"),
        ("A 6 A T A", "split", {"resplit_aces": True}, "stand split"),
        ("8 6 8 T", "", {"table": "classic"}, "hit stand"),
        ("8 6 8 T", "", {"bank": 15}, "hit stand surrender"),
        ("8 A 8 T", "", {}, "insure decline"),
        ("8 A 8 T", "", {"bank": 14}, "decline"),
        ("8 A 8 9", "", {"table": "gta"}, "hit stand double split"),
    ],
)
def test_legal_moves(cards, moves, options, legal):
    assert " ".join(blackjack(cards, moves, **options).legal) == legal


def test_the_first_split_hand_is_played_out_before_the_second_gets_a_card():
    table = blackjack("8 6 8 T 2 3", "split hit")
    assert [len(hand.cards) for hand in table.hands] == [3, 1]


def test_an_illegal_move_is_refused_with_its_reason():
    with pytest.raises(IllegalMove, match="Only two cards of equal value"):
        blackjack("9 6 8 T").apply(Move.SPLIT)


@pytest.mark.parametrize(
    ("cards", "pairs", "three"),
    [
        ("8s 2h 8s", 25, -1),
        ("8s 2h 8c", 12, -1),
        ("8s 8h 8d", 6, 9),
        ("8s 2s 8s", 25, 9),  # a suited pair with a third of its suit is a flush
        ("Ks Qh Td", -1, -1),
        ("As 2h 3d", -1, 9),
        ("Ks Ah 2d", -1, -1),
    ],
)
def test_side_bets(cards, pairs, three):
    view = blackjack(cards + " 7c", bets=Bets(10, 1, 1)).view()
    assert [side.net for side in view.box.sides] == [pairs * 100, three * 100]


def test_side_bets_are_paid_beside_a_lost_hand():
    settlement = blackjack("8s Ts 8s Ah", bets=Bets(10, 5, 5)).settlement
    assert str(settlement) == "Dealer has blackjack: Bet -$10, Perfect Pairs +$125, 21+3 +$45"


def test_a_shoe_that_runs_out_is_refilled_from_the_discards_alone():
    table = blackjack("", decks=1, penetration=1, late_surrender=False, insurance=False, bank=10_000)
    while not table.shoe.refilled:
        before = table
        table = table.apply(Move.STAND if table.in_round else Bets(10))
    assert len(set(table.shoe.dealt)) == len(table.shoe.dealt)
    assert len(table.shoe.cards) + len(table.shoe.dealt) == 52
    assert len(before.shoe.cards) < 10
    assert table.view().shuffle_due
