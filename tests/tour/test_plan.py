import re

import pytest

from cardtui import odds
from cardtui.engine.moves import Move
from cardtui.strategy.chart import Cell, code_moves
from cardtui.tour.plan import plan
from cardtui.tour.prices import change_by
from cardtui.tour.rooms import BLACKJACK, HOUSE_RULES, POKER
from cardtui.tour.route import GAME_OF, house_rules

UPS = [*"23456789", "10", "A"]


def plan_with(*perks):
    game = GAME_OF[perks[0]]
    return plan(HOUSE_RULES[game], house_rules(game, perks))


@pytest.mark.parametrize(
    ("perk", "sentence"),
    [
        ("twin-peaks", "Split every pair."),
        ("lucky-thirteen", "Stand on hard 13."),
        ("sweet-sixteen", "Stand on hard 16 or more."),
        ("five-alive", "With 5+ cards, stand on hard 12 or more."),
        ("walkover", "Play every hand."),
    ],
)
def test_the_plan_says_what_a_perk_is_for(perk, sentence):
    assert sentence in plan_with(perk)


def test_a_perk_that_pays_before_any_decision_needs_no_plan():
    assert plan_with("royal-welcome") == ()


def test_poker_always_has_its_strategy():
    assert plan(HOUSE_RULES[POKER], HOUSE_RULES[POKER]) == ("Play Q-6-4 or better. Fold the rest.",)


@pytest.mark.parametrize(
    "perks", [("safety-net",), ("big-doubles", "bullseye"), ("photo-finish", "no-fives")]
)
def test_a_sentence_holds_for_every_hand_that_it_names(perks):
    chart, checked = odds.chart(house_rules(BLACKJACK, perks)), 0
    form = r"(\w+)(?: on)? (hard|soft) (\d+) (?:to|or) (\d+)(?: against (\w+)(?: (?:to|or) (\w+))?)?\."
    for said in filter(None, (re.fullmatch(form, sentence) for sentence in plan_with(*perks))):
        verb, section, low, high, first, last = said.groups()
        ups = UPS[UPS.index(first) : UPS.index(last or first) + 1] if first else UPS
        for row in range(int(low), int(high) + 1):
            for up in ups:
                cell = Cell(section, row, 1 if up == "A" else int(up))
                assert code_moves(chart[cell])[0] is Move(verb.lower())
                checked += 1
    assert checked


@pytest.mark.parametrize(
    ("perk", "words"), [("twin-peaks", "Split every pair."), ("walkover", "Play every hand."), ("ace-up", "")]
)
def test_an_offer_names_its_main_change(perk, words):
    assert change_by((), perk) == words
