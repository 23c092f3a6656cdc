"""Several boxes, other players and the rarer rules. Each expected result follows from the written rules."""

from fractions import Fraction
from itertools import product

import pytest

from cardtui.engine.blackjack import payouts
from cardtui.engine.blackjack.ending import Closed
from cardtui.engine.blackjack.perks import PERKS
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Tally
from cardtui.engine.cards import spell
from cardtui.engine.errors import BadInput, IllegalMove
from cardtui.engine.games import sit_down, with_shoe
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.poker.perks import PERKS as POKER_PERKS
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.settlement import Part
from cardtui.engine.shoe import Shoe
from cardtui.engine.wagers import Wagers
from tests.support import EAGER_CHART, played

NO_HOLE_CARD = {"peek": False, "late_surrender": False}


def boxes(*bets, seat=7):
    return Wagers(tuple(bet if isinstance(bet, Bets) else Bets(bet) for bet in bets), seat, EAGER_CHART)


def blackjack(cards, moves="", **options):
    return played("blackjack", cards, moves, **options)


def nets(table):
    return [result.net / 100 for result in table.settlement.results]


def test_each_box_gets_a_card_then_the_dealer_then_each_box_again():
    table = blackjack("2s 3s 4s 9h 5s 6s 7s Td", bets=boxes(10, 20, 30))
    assert [spell(box.hands[0].cards) for box in table.boxes] == ["2s 5s", "3s 6s", "4s 7s"]
    assert (spell(table.dealer), spell(table.hole)) == ("9h", "Td")


def test_each_box_has_its_own_bet_and_splits_and_the_dealer_plays_once():
    table = blackjack("8 6 7 8 5 T  T 9  T", "split stand stand double", bets=boxes(10, 25))
    assert str(table.settlement) == "Dealer has 17: Box 1 hand 1 +$10, Box 1 hand 2 pushes, Box 2 +$50"
    assert table.bank == 106_000


def test_insurance_is_offered_box_by_box_at_each_boxs_price():
    table = blackjack("T T A 9 9 K", "insure decline", bets=boxes(20, 50))
    assert nets(table) == [-20, 20, -50]


def test_side_bets_go_by_each_boxs_own_cards():
    table = blackjack("8s 2h 3h 8s 4h Td", "stand stand", bets=boxes(Bets(10, 1, 1), Bets(10, 1, 2)))
    sides = [(result.box, result.net) for result in table.settlement.results if result.part is Part.SIDE]
    assert sides == [(0, 2500), (0, -100), (1, -100), (1, 1800)]


def test_a_side_bets_cards_are_known_after_the_last_hand_is_split_again():
    view = blackjack("8s 7h 8c Td  Kd 8d Qd Jd", "split stand split stand stand", bets=Bets(10, 1)).view()
    assert spell(view.winning_cards(view.settlement.results[-1])) == "8s 8c"


@pytest.mark.parametrize(("seat", "own"), [(1, 0), (2, 1), (3, 2), (7, 2)])
def test_the_seat_is_the_players_place_in_the_playing_order(seat, own):
    table = blackjack("T T T 9 T T T 9", bets=boxes(10, seat=seat), other_players=2)
    assert [box.own for box in table.boxes].index(True) == own == table.turn


def test_other_players_follow_their_chart_and_never_touch_the_bank():
    table = blackjack("6 T 7 5 9 T  K", "stand", bets=boxes(10), other_players=1)
    (doubled,) = table.boxes[0].hands
    assert (doubled.doubled, doubled.tally.total, table.bank, table.moves) == (True, 21, 101_000, ("stand",))


def test_the_dealer_draws_for_another_player_after_the_player_busts():
    table = blackjack("T T 6 T 5 T  T 5", "hit", bets=boxes(10), other_players=1)
    assert (len(table.dealer), nets(table)) == (3, [-10])


def test_sitting_out_deals_the_round_and_stakes_nothing():
    table = blackjack("T 9 9 9", bets=boxes(), other_players=1)
    assert (table.in_round, table.bank, table.settlement.results, len(table.view().seen)) == (
        False,
        100_000,
        (),
        4,
    )


@pytest.mark.parametrize(
    ("wagers", "rules", "cause"),
    [
        (boxes(), {}, "Nobody else is playing"),
        (boxes(10, 10), {"other_players": 6}, "room for one box"),
        (boxes(10, 10, 10), {"max_boxes": 2}, "room for 2 boxes"),
        (boxes(10, 10, 10), {"decks": 1, "other_players": 2}, "room for 2 boxes"),
        (boxes(10, 4), {}, "Box 2: Bet takes whole chips"),
        (boxes(500, 500, 5), {}, r"needs \$1,005"),
        (Wagers((Bets(10),)), {"other_players": 1}, "need a chart"),
    ],
)
def test_wagers_that_the_table_cannot_take_are_refused(wagers, rules, cause):
    with pytest.raises(IllegalMove, match=cause):
        blackjack("", bets=wagers, **rules)


def test_one_deck_seats_four():
    with pytest.raises(BadInput, match="at most 3"):
        BlackjackRules(decks=1, other_players=4)


def test_a_crowded_shoe_is_shuffled_before_it_runs_low():
    table = sit_down(BlackjackRules(decks=2, penetration=1, other_players=6), 0, b"key").apply(boxes())
    for _ in range(30):
        due = table.view().shuffles_before(0)
        table = table.apply(boxes())
        assert len(table.opening.cards) > 35
        assert due == (len(table.opening.cards) == 104)


def test_a_round_that_uses_every_card_is_void():
    shoe = Shoe(parse_cards("5s 5h 9d 6s 6h 8c Ks"), b"")
    table = with_shoe(BlackjackRules(penetration=1), 100_000, shoe).apply(boxes(10, 20))
    table = table.apply(Move.DOUBLE).apply(Move.DOUBLE)
    assert (table.in_round, table.bank, nets(table)) == (False, 100_000, [0, 0])
    assert "void" in table.settlement.headline


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "net"),
    [
        ("T A 6 K", "surrender", {"early_surrender": "any"}, -5),
        ("T A 6 K", "decline decline", {"early_surrender": "any"}, -10),
        ("T A 6 K", "decline insure", {"early_surrender": "any"}, 0),
        ("T K 6 A", "surrender", {"early_surrender": "not-ace"}, -5),
        ("T A 6 K", "decline", {"early_surrender": "not-ace"}, -10),
        ("T A 6 9", "decline surrender", {"early_surrender": "not-ace"}, -5),
        ("T 9 6 9", "surrender", {"early_surrender": "any", "late_surrender": False}, -5),
        ("A K K 9", "", {"early_surrender": "any"}, 15),
        ("T K 6 A", "surrender", {"early_surrender": "any", **NO_HOLE_CARD}, -5),
        ("T A 6 K", "surrender", {"early_surrender": "any", **NO_HOLE_CARD}, -5),
        ("6 K 5 9 A", "double", NO_HOLE_CARD, -20),
        ("6 K 5 9 A", "double", {"original_bets_only": True, **NO_HOLE_CARD}, -10),
        ("6 K 6 K A", "double", {"original_bets_only": True, **NO_HOLE_CARD}, -10),
        ("6 K 6 K 9", "double", {"original_bets_only": True, **NO_HOLE_CARD}, -20),
        ("8 K 8 7 K 7 K A", "split hit hit", {"original_bets_only": True, **NO_HOLE_CARD}, -10),
        ("8 K 8 7 K 7 K 9", "split hit hit", {"original_bets_only": True, **NO_HOLE_CARD}, -20),
        ("2 9 3 9 6 K", "hit double", {"double_any_cards": True}, 20),
        ("A 9 K 9", "", {"blackjack_pays": "2:1"}, 20),
        ("A 9 K 9", "", {"blackjack_pays": "7:5"}, 14),
    ],
)
def test_a_rule_settles_as_its_placard_says(cards, moves, rules, net):
    assert blackjack(cards, moves, **rules).settlement.net == net * 100


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "cause"),
    [
        ("T K 6 9", "decline surrender", {"early_surrender": "any", "late_surrender": False}, "has passed"),
        ("T A 6", "decline surrender", {"early_surrender": "not-ace", **NO_HOLE_CARD}, "against an ace"),
        ("T K 6 9", "hit", {"early_surrender": "any"}, "First surrender or decline"),
        ("2 9 3 9 3", "hit double", {"double_any_cards": True, "double": "9-11"}, "only on hard 9-11"),
    ],
)
def test_a_move_against_the_rules_says_why(cards, moves, rules, cause):
    with pytest.raises(IllegalMove, match=cause):
        blackjack(cards, moves, **rules)


def test_a_perk_pays_on_a_line_of_its_own():
    table = blackjack("6 9 5 9 K", "double", perks="big-doubles")
    paid = table.settlement.results[1]
    assert (nets(table)[0], paid.perk, paid.net) == (20, "big-doubles", PERKS["big-doubles"].pays * 1000)


def test_a_perk_takes_its_ranks_out_of_the_shoe():
    rules = BlackjackRules(decks=2, perks=("no-fives",))
    assert [card for card in sit_down(rules, 0, b"").shoe.cards if card.rank == 5] == []
    with pytest.raises(BadInput, match="takes 5s out"):
        sit_down(rules, 0, b"", parse_cards("5s"))


def test_perks_read_alike_in_any_order_and_belong_to_one_game():
    first, second = list(PERKS)[:2]
    assert BlackjackRules().changed({"perks": f"{second.upper()}, {first}"}).perks == (first, second)
    with pytest.raises(BadInput, match="not a perk of this game"):
        PokerRules().changed({"perks": first})


def test_every_result_is_a_whole_number_of_tenths():
    assert all(
        (Fraction(perk.pays) * 10).denominator == 1 for perk in (*PERKS.values(), *POKER_PERKS.values())
    )
    rules = BlackjackRules(blackjack_pays=Fraction(7, 5), perks=tuple(PERKS))
    for cards, dealer in product(
        ((1, 10), (10, 6), (2, 3, 4, 5, 7), (10, 9, 9)), ((10, 7), (1, 10), (10, 6, 9))
    ):
        assert (payouts.net(rules, Closed(Tally.of(cards)), Tally.of(dealer)) * 10).denominator == 1


@pytest.mark.parametrize(
    ("cards", "winners"),
    [
        ("7s 7h 2c 7d Kd 9c", "7d 7h 7s"),
        ("2h 5h 9h Jh Kh As", "Kh Jh 9h 5h 2h"),
        ("As 2h 3c 4d 5s Kd", "As 5s 4d 3c 2h"),
    ],
)
def test_the_6_card_bonus_names_the_cards_that_won_it(cards, winners):
    view = played("poker", cards, "play", bets=Bets(10, six_card_bonus=1)).view()
    assert spell(view.winning_cards(view.settlement.results[-1])) == winners
