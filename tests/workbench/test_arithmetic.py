"""The arithmetic of a spread, on a published table by count."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.strategy.counting import parse_ramp
from cardtui.workbench import AtCount, CountTable, Game, Stakes, report, spread
from cardtui.workbench.sizing import best_units
from tests.support import reference

EXAMPLE = reference("counting")["bet_sizing"]["worked_example"]
TABLE = CountTable.of(AtCount(at, share * 1e9, edge, square) for at, share, edge, square in EXAMPLE["table"])
COUNTS = range(-10, 11)
GAME = Game(BlackjackRules(min_bet=5, max_bet=500))


@pytest.mark.parametrize("result", EXAMPLE["results"], ids=lambda result: result["name"])
def test_a_ramps_figures_are_the_references(result):
    worth = TABLE.worth(dict(zip(COUNTS, result["bets"], strict=True)))
    ours = (worth.win, worth.std_dev, worth.score, worth.n0, worth.kelly_bankroll)
    assert ours == pytest.approx(
        [result[key] for key in ("win", "std_dev", "score", "n0", "kelly_bank")], 1e-4
    )
    assert worth.risk_of_ruin(1000) == pytest.approx(result["ruin_1000"], abs=1e-5)
    assert worth.risk_within(200, 10_000) == pytest.approx(result["ruin_200_in_10000"], abs=1e-5)
    assert worth.bankroll_for(0.135335) == pytest.approx(result["kelly_bank"], 1e-4)


@pytest.mark.parametrize(("width", "sit_out_below", "result"), [(12, None, 1), (4, 2, 2)])
def test_the_best_bets_are_the_references(width, sit_out_below, result):
    bets, _ = best_units(TABLE, width, sit_out_below)
    assert list(bets.values()) == pytest.approx(EXAMPLE["results"][result]["bets"], abs=1e-3)


def test_the_best_ramp_is_in_real_chips_that_the_bankroll_bears():
    # The reference's best 1 to 12 bets 4.88 at +2, and needs 1,900 units.
    best = spread(GAME, TABLE, Stakes(bankroll=50_000))
    assert str(best.ramp) == "25 2:120 3:300 chips"
    assert best.risk_of_ruin == pytest.approx(0.349 ** (50_000 / 25 / 1000), abs=0.001)
    assert (
        str(spread(GAME, TABLE, Stakes(bankroll=100_000, kelly=0.5, chip=25)).ramp) == "25 2:125 3:300 chips"
    )


def test_a_small_bankroll_is_told_that_the_minimum_overbets_it():
    best = spread(GAME, TABLE, Stakes(bankroll=1_000))
    assert str(best.ramp) == "5 2:25 3:60 chips"
    assert "too large for the bankroll" in report.notes(best)[0]


def test_a_losing_game_has_certain_ruin_and_no_n0():
    flat = spread(GAME, TABLE, Stakes(spread=1))
    assert flat.worth.win == pytest.approx(-5 * 0.00679, abs=1e-4)
    assert (flat.risk_of_ruin, flat.worth.n0, flat.bankroll_for_risk) == (1, None, None)
    assert flat.worth.score < 0
    assert "lose" in report.notes(flat)[0]


def test_an_own_ramp_is_held_to_the_limits_and_says_so():
    own = spread(GAME, TABLE, Stakes(bankroll=10**6, ramp=parse_ramp("0 2:1.5 4:12"), bet=100))
    assert str(own.ramp) == "0 2:150 4:500 chips"
    assert "limits" in report.notes(own)[0]


def test_a_rare_counts_bad_luck_makes_no_dip_in_the_ramp():
    unlucky = CountTable((*TABLE.rows[:-1], TABLE.rows[-1]._replace(rounds=1000, edge=-0.2)))
    assert best_units(unlucky, 12)[0][10] == 12


@given(
    bankroll=st.integers(100, 10**8),
    width=st.floats(1, 200),
    lowest=st.sampled_from([1, 3, 5, 15, 25, 100]),
    highest=st.sampled_from([100, 333, 5_000]),
    sit_out_below=st.none() | st.integers(-10, 10),
)
def test_the_best_bets_rise_within_the_spread_and_the_limits(bankroll, width, lowest, highest, sit_out_below):
    game = Game(BlackjackRules(min_bet=lowest, max_bet=highest))
    best = spread(game, TABLE, Stakes(bankroll, width, sit_out_below=sit_out_below))
    bets = list(best.bets.values())
    placed = [bet for bet in bets if bet]
    assert bets == sorted(bets)
    assert bets.count(0) == (0 if sit_out_below is None else sit_out_below + 10)
    assert lowest <= placed[0] <= placed[-1] <= min(highest, placed[0] * width + 1e-6)
    assert 0 <= best.trip_risk <= best.risk_of_ruin + 1e-12
