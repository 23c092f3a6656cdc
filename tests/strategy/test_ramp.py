import pytest

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.strategy.betting import parse_ramp
from cardtui.strategy.counting import HILO, Counter, Indices, Ramp

RULES = BlackjackRules(min_bet=10, max_bet=2000)


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("flat", [20, 20, 20, 20, 20]),
        ("1:2 3:4", [20, 20, 40, 40, 80]),
        ("+3 = 4, −1:2; ２:3", [40, 40, 40, 60, 80]),
        ("1:1.5 2:2.25 3:999", [20, 20, 30, 45, 2000]),
        ("0:0 1:1 2:3", [0, 0, 20, 60, 60]),
        ("0 2:1 3:2", [0, 0, 0, 20, 40]),
        ("0:.1 1:1", [10, 10, 20, 20, 20]),
        ("2:$50 3:$1,000", [20, 20, 20, 50, 1000]),
        ("15 1:30,2:100,3:125 chips", [15, 15, 30, 100, 125]),
        ("$25", [25, 25, 25, 25, 25]),
    ],
)
def test_a_ramp_bets_whole_chips_within_the_limits(text, bets):
    ramp = parse_ramp(text)
    assert [ramp.chips(count, 20, RULES) for count in range(-1, 4)] == bets
    assert parse_ramp(str(ramp)) == ramp


@pytest.mark.parametrize(
    "text", ["", "2", "2:0", "2:2 2:4", "2:x", "2:-1", "2:$2.50", "chips", "1:2 3", "1:" + "9" * 5000]
)
def test_a_bad_ramp_is_refused(text):
    with pytest.raises(BadInput, match="ramp"):
        parse_ramp(text)


def test_a_step_beyond_the_systems_counts_is_refused():
    with pytest.raises(BadInput, match=r"-10 to \+10 with Hi-Lo"):
        parse_ramp("11:2").check(HILO, RULES)


def test_a_count_beyond_those_told_apart_bets_as_the_nearest():
    assert Counter(HILO, Indices(), parse_ramp("-10:3")).bet(RULES, -14) == 30


def test_a_bet_for_each_count_becomes_steps():
    assert str(Ramp.of_chips({-1: 0, 0: 0, 1: 10, 2: 10, 3: 40})) == "0 1:10 3:40 chips"


def test_a_fraction_of_a_unit_may_be_written_as_one():
    assert parse_ramp("1/2 1:3/2 2:¾") == parse_ramp("0.5 1:1.5 2:0.75")


@pytest.mark.parametrize(
    ("text", "cause"), [("1:2 2:$50", "mixes chips"), ("1:1½", "1.5"), ("1:1/0", "not a ramp")]
)
def test_a_ramp_that_could_be_misread_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_ramp(text)
