from dataclasses import replace

import pytest

from cardtui.simulator import LongRun, Plan, Sessions, simulate
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import HILO, Counter, Indices, parse_ramp, published_indices
from cardtui.strategy.players import BlackjackPlayer
from cardtui.workbench import Game, Stakes, remote, spread, survey, surveying

STRIP = load_table("blackjack", "strip").rules
GAME = Game(STRIP)


@pytest.fixture
def no_simulator(monkeypatch):
    def forbid():
        monkeypatch.setattr("cardtui.workbench.surveys._simulate", None)

    return forbid


def test_a_game_is_simulated_once_whatever_its_limits(no_simulator):
    first = survey(GAME, rounds=100_000)
    no_simulator()
    again = survey(Game(replace(STRIP, min_bet=25, max_bet=5_000)), rounds=100_000)
    assert [row.edge for row in again.rows] == pytest.approx([row.edge for row in first.rows])


def test_a_kept_table_is_shown_at_once_and_then_sharpened():
    survey(GAME, rounds=1_000_000)
    tables = list(surveying(GAME, rounds=1_300_000))
    assert (tables[0].rounds, tables[-1].rounds) == (1_000_000, 1_300_000)


@pytest.mark.parametrize(
    "other", [Game(replace(STRIP, penetration=0.5)), Game(STRIP, indices=Indices()), Game(STRIP, boxes=2)]
)
def test_another_game_has_a_table_of_its_own(other):
    survey(GAME, rounds=200_000)
    assert survey(other, rounds=10_000).rounds == 10_000


def test_a_seed_gives_the_same_table_whatever_was_kept(home):
    seeded = survey(GAME, rounds=50_000, seed=4)
    for path in (home / "surveys").iterdir():
        path.write_text("[[0, 1")
    survey(GAME, rounds=200_000)
    assert survey(GAME, rounds=50_000, seed=4) == seeded


@pytest.mark.parametrize(("boxes", "others"), [(2, 0), (1, 2)])
def test_the_figures_agree_with_playing_the_ramp_and_sitting_out(boxes, others):
    ramp = parse_ramp("0 0:10 2:40 3:80 chips")
    game = Game(replace(STRIP, other_players=others), boxes=boxes).for_stakes(Stakes(ramp=ramp))
    ours = spread(game, survey(game, 10**7, seed=1), Stakes(ramp=ramp)).worth
    player = BlackjackPlayer("Counter", counter=Counter(HILO, published_indices(STRIP), ramp))
    played = simulate(LongRun(Plan(game.rules, 10, player, boxes=boxes), 10**7, seed=2))
    assert ours.std_dev == pytest.approx(10 * played.std_dev, rel=0.01)
    assert 100 * ours.win == pytest.approx(played.win_per_100.value, abs=2 * played.win_per_100.margin)


def test_a_trips_risk_agrees_with_simulated_sessions():
    ramp = parse_ramp("10 1:20 2:40 3:80 4:120 chips")
    ours = spread(GAME, survey(GAME, 3 * 10**7, seed=1), Stakes(bankroll=2_500, ramp=ramp, hours=30))
    player = BlackjackPlayer("Counter", counter=Counter(HILO, published_indices(STRIP), ramp))
    played = simulate(Sessions(Plan(STRIP, 10, player), 2_500, rounds=3_000, sessions=8_000, seed=2))
    assert ours.trip_risk == pytest.approx(played.progressions[0].broke.value, abs=0.025)


def test_a_caller_that_missed_the_last_table_is_given_it_again(monkeypatch):
    monkeypatch.setattr("cardtui.workbench.surveys.MOST_ROUNDS", 10_000)
    missed = remote.sharper(GAME)
    assert remote.sharper(GAME) == (missed.table, True)
