import math
import pickle
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets, Move
from cardtui.engine.shoe import key_from_seed
from tests.support import blackjack_rules, played

STRIP = BlackjackRules()


def assert_sound(found, legal):
    assert tuple(found.ev) == legal
    assert all(math.isfinite(value) and abs(value) <= 8 for value in found.ev.values())
    assert 0 <= found.bust <= 1
    assert sum(found.dealer.values()) == pytest.approx(1)
    assert min(found.dealer.values()) >= 0


@settings(max_examples=25)
@given(blackjack_rules(), st.integers(0, 1000))
def test_every_position_to_the_end_of_a_deck_has_an_answer(rules, seed):
    random = Random(seed)
    table = sit_down(rules.changed({"decks": 1, "penetration": 1}), 10**7, key_from_seed(seed))
    for _ in range(25):
        table = table.apply(Bets(10))
        while legal := table.legal:
            assert_sound(odds.decision(table.view()), legal)
            table = table.apply(Move.SPLIT if Move.SPLIT in legal else random.choice(legal))


@given(
    st.lists(st.integers(0, 2), min_size=10, max_size=10).filter(lambda shoe: any(shoe[1:9])),
    st.sampled_from(["A A", "2 2", "T T", "T 6", "A 2 3"]),
    st.integers(1, 10),
)
def test_a_tiny_shoe_has_an_answer(shoe, player, up):
    found = odds.blackjack_odds(STRIP, player, up, shoe)
    assert_sound(found, tuple(found.ev))


def test_only_the_moves_that_a_short_shoe_might_not_last_for_use_the_discards():
    found = odds.blackjack_odds(STRIP, "T 8", "T", (0, 0, 0, 0, 0, 0, 1, 0, 0, 0))
    assert found.short
    assert (found.ev[Move.STAND], found.dealer["17"]) == (1, 1)
    assert found.ev[Move.HIT] == odds.blackjack_odds(STRIP, "T 8", "T").ev[Move.HIT]


def test_a_short_shoe_still_deals_the_player_its_own_cards():
    found = odds.blackjack_odds(STRIP, "T 6", "2", (0, 0, 0, 0, 0, 0, 0, 0, 0, 2))
    assert (found.bust, found.ev[Move.HIT], found.ev[Move.DOUBLE], found.short) == (1, -1, -2, False)


def test_even_money_is_worth_exactly_the_bet():
    # Declined, it pushes against the 95 tens among the 309 unseen cards and otherwise wins 3 to 2.
    assert odds.blackjack_odds(STRIP, "A K", "A").ev == pytest.approx(
        {"insure": 1, "decline": 1.5 * 214 / 309}
    )


def test_the_peek_changes_the_chance_of_busting():
    # The hole card is not the ace, so it is one of the two tens and the next card is the other or the ace.
    shoe = (1, 0, 0, 0, 0, 0, 0, 0, 0, 2)
    assert odds.blackjack_odds(STRIP, "T 6", "T", shoe).bust == pytest.approx(1 / 2)
    assert odds.blackjack_odds(STRIP, "T 6", "9", shoe).bust == pytest.approx(2 / 3)


def test_a_dealer_blackjack_is_listed_only_while_it_is_possible():
    offer = odds.decision(played("blackjack", "T A 6 5").view())
    assert offer.dealer["blackjack"] == pytest.approx(95 / 309)
    assert offer.best is Move.DECLINE
    assert "blackjack" not in odds.decision(played("blackjack", "T A 6 5", "decline").view()).dealer
    no_hole_card = odds.decision(played("blackjack", "T T 6", table="european").view())
    assert no_hole_card.dealer["blackjack"] == pytest.approx(24 / 309)


def test_a_move_that_the_bank_cannot_cover_is_not_priced():
    found = odds.decision(played("blackjack", "8 6 8 T", bank=10).view())
    assert set(found.ev) == {Move.HIT, Move.STAND, Move.SURRENDER}


def test_a_finished_round_has_no_decision():
    with pytest.raises(BadInput, match="no hand is in play"):
        odds.decision(played("blackjack", "T T T T", "stand").view())


def test_cards_seen_leave_the_shoe():
    shoe = (24, 24, 24, 24, 22, 23, 24, 24, 24, 93)
    assert odds.blackjack_odds(STRIP, "T 6", "K", seen="5 5 Q") == odds.blackjack_odds(
        STRIP, (10, 6), 10, shoe
    )


def test_results_load_without_numpy():
    results = (odds.blackjack_odds(STRIP, "8 8", "A"), odds.house_edge(STRIP), odds.cell_values(STRIP))
    code = "import pickle, sys; pickle.load(sys.stdin.buffer); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], input=pickle.dumps(results)).returncode == 0
