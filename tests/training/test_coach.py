from math import isfinite
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets, Move
from cardtui.engine.record import Record
from cardtui.engine.shoe import key_from_seed
from cardtui.training.advice import advise
from cardtui.training.grading import review_round
from cardtui.training.prices import next_edge
from cardtui.training.verdict import verdict
from tests.support import blackjack_rules, played, poker_rules, reference, with_other_hidden_cards

# Farmer's values for 10 and 6 against a 10, and for 10 and 2 against a 4, from six fresh decks.
SIXTEEN, TWELVE = (case["ev"] for case in reference("hand_evs")["cases"][:2])


def advice(cards, moves="", game="blackjack", **options):
    return advise(played(game, cards, moves, **options).view())


def test_values_are_in_chips_and_the_best_comes_first():
    values = advice("T T 6 9", bets=Bets(25)).values
    assert list(values) == ["surrender", "hit", "stand", "double"]
    assert values == pytest.approx({move: 2500 * ev for move, ev in (SIXTEEN | {"surrender": -0.5}).items()})


def test_a_mistake_is_named_with_its_cost():
    cost = 10 * (-0.5 - SIXTEEN["stand"])
    expected = f"You stood on hard 16 against a 10. Surrendering is worth ${cost:.2f} more."
    assert verdict(advice("T T 6 9").grade(Move.STAND, "chart")) == expected


def test_following_the_chart_is_never_a_mistake_though_the_shoe_differs():
    twelve, gain = advice("T 4 2 9", bets=Bets(100)), 100 * (TWELVE["hit"] - TWELVE["stand"])
    grade = twelve.grade(Move.STAND, "chart")
    assert not grade.mistake
    assert verdict(grade).endswith(f"right by the chart. This shoe favours hitting by ${gain:.2f}.")
    assert not twelve.grade(Move.HIT, "chart").mistake
    assert twelve.grade(Move.STAND, "perfect").cost == pytest.approx(100 * gain)


def test_the_count_grades_by_its_indices():
    # Thirteen low cards more than high ones leave a double deck at a true count of +8.
    table = played(
        "blackjack", "2 3 4 5 6 2 3 6 4  5 3 4 5 6 4  T A 9 7", "hit hit hit stand", table="downtown"
    )
    table = table.apply(Bets(10)).apply(Move.STAND).apply(Bets(10))
    offer = advise(table.view())
    assert (offer.grade(Move.DECLINE, "chart").mistake, offer.grade(Move.DECLINE, "count").mistake) == (
        False,
        True,
    )


def test_a_decision_is_judged_alike_however_the_cards_fall():
    won, lost = (
        review_round(Record.of(played("blackjack", f"T T 6 9 {card}", "hit")), "chart") for card in "5K"
    )
    assert won == lost
    assert won.mistakes == pytest.approx(1000 * (SIXTEEN["hit"] + 0.5))


def test_folding_a_pair_forfeits_its_pair_plus_win():
    values = advice("Js Jd 4c", game="poker", bets=Bets(10, pair_plus=10)).values
    assert values[Move.FOLD] == -3000  # the Ante, the Pair Plus bet, and its win


@settings(max_examples=25)
@given(blackjack_rules() | poker_rules(), st.integers(0, 2**32))
def test_the_hole_card_and_the_order_of_the_shoe_change_no_advice(rules, seed):
    table = sit_down(rules, 100_000, key_from_seed(seed))
    for step in range(8):
        table = table.apply(table.legal[step % len(table.legal)] if table.in_round else Bets(10))
        if table.in_round:
            given_advice = advise.__wrapped__(table.view())
            assert advise.__wrapped__(with_other_hidden_cards(table, seed).view()) == given_advice
            assert set(given_advice.values) == set(table.legal)


@settings(max_examples=6)
@given(blackjack_rules(), st.integers(0, 2**32))
def test_every_round_can_be_graded_down_to_the_last_card(rules, seed):
    rules, random = rules.changed({"decks": 1, "penetration": 1}), Random(seed)
    table = sit_down(rules, 10**6, key_from_seed(seed))
    for _ in range(50):
        table = table.apply(random.choice(table.legal) if table.in_round else Bets(10))
        if table.settlement:
            review = review_round(Record.of(table), "perfect")
            assert [grade.move for grade in review.grades] == list(table.moves)
            assert all(isfinite(grade.cost) and verdict(grade) for grade in review.grades)
            assert isfinite(next_edge(rules, table.view().next_shoe, "chart"))


def test_a_near_charlie_is_named_as_the_reason_to_leave_the_chart():
    six = advice("2 T 3 T 2 A A A", "hit hit hit hit", table="gta")
    assert (six.best, six.chart, six.values[Move.HIT]) == ("hit", "stand", pytest.approx(1000))
    assert "7-card Charlie" in six.why
    assert "The Charlie rule favours hitting" in verdict(six.grade(Move.STAND, "chart"), six.cause)


def test_a_losing_double_is_not_called_the_favourite():
    aces = advice("A T A 7 5", "split", double_split_aces=True)
    assert (aces.best, aces.values[Move.DOUBLE] < 0, aces.bust) == ("double", True, None)
    assert "only a double gets a card" in aces.why


def test_a_fold_that_other_suits_would_play_says_so():
    assert "Q-6-3 in three suits is a play" in advice("Qs 6s 3d", game="poker", table="classic").why
