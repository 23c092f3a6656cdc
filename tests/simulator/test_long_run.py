"""Long runs against figures from outside, and the honesty of their errors."""

import threading
from dataclasses import replace
from statistics import mean, stdev

import pytest

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Bets
from cardtui.simulator import LongRun, Plan, simulate, stream
from cardtui.simulator.exact import Exact
from cardtui.simulator.long_run import play_block
from cardtui.simulator.tables import model_of
from cardtui.simulator.totals import Totals
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import parse_ramp
from cardtui.strategy.players import player
from tests.support import reference

POKER, EXTRAS = reference("three_card_poker"), reference("blackjack_extras")
RULE_SETS = {each["id"]: each for each in reference("house_edges")["rule_sets"]}
CASINO, STRIP = load_table("poker").rules, load_table("blackjack").rules


def assert_agrees(estimate, percent):
    assert abs(estimate.value - percent / 100) < 4 * estimate.error


def assert_matches(bet, figures):
    assert_agrees(bet.edge, figures["house_edge_pct"])
    assert bet.exact == pytest.approx(figures["house_edge_pct"] / 100, abs=1e-7)
    assert bet.std_dev == pytest.approx(figures["std_dev"], rel=0.05)


@pytest.mark.parametrize("name", ["1d-s17-das-doa-sp4-ls", "8d-h17-das-d10-sp4-ls"])
def test_the_edge_off_a_fresh_shoe_is_farmers(name):
    rules = BlackjackRules().changed(RULE_SETS[name]["rules"] | {"penetration": 0})
    result = simulate(LongRun(Plan(rules), 2e7, seed=1))
    assert_agrees(result.edge, RULE_SETS[name]["farmer"]["td_chart"])
    assert result.edge.error == pytest.approx(result.std_dev / 2e7**0.5)


def test_blackjack_side_bets_and_naturals():
    result = simulate(LongRun(Plan(STRIP.changed({"penetration": 0}), Bets(10, 2, 3)), 5e6, seed=2))
    _, pairs, three = result.bets
    assert_matches(pairs, EXTRAS["perfect_pairs"]["decks"]["6"]["tables"]["25-12-6"])
    assert_matches(three, EXTRAS["twenty_one_plus_three"]["decks"]["6"]["tables"]["9-9-9-9-9"])
    assert_agrees(result.edge, 100 * result.exact)
    assert result.frequencies[0].name == "Blackjack"
    assert result.frequencies[0].exact == pytest.approx(2 * 24 * 96 / (312 * 311))
    for each in result.frequencies:
        if each.exact is not None:
            assert abs(each.per_round - each.exact) < 4 * (each.exact / 5e6) ** 0.5


def test_poker_bets_rates_and_hands():
    result = simulate(LongRun(Plan(CASINO, Bets(10, pair_plus=10, six_card_bonus=1)), 2e7, seed=3))
    ante, pair_plus, six = result.bets
    assert_matches(ante, POKER["ante_play"]["ties_push"]["optimal"]["tables"]["5-4-1"])
    assert_matches(pair_plus, POKER["pair_plus"]["40-30-6-3-1"])
    assert_matches(six, POKER["six_card_bonus"]["tables"]["1000-200-100-20-15-10-7"])
    assert result.rates["fold"] == pytest.approx(7200 / 22100, abs=5e-4)
    assert sum(result.rates.values()) == pytest.approx(1)
    for each in result.frequencies[:6]:
        exact = POKER["hand_counts"][each.name.lower().replace(" ", "_")] / 22100
        assert each.exact == pytest.approx(exact)
        assert each.per_round == pytest.approx(exact, rel=0.02)


def test_two_poker_bets_swing_together():
    figures = POKER["ante_541_plus_equal_pair_plus_q64_ties_push"]["40-30-6-3-1"]
    result = simulate(LongRun(Plan(CASINO, Bets(10, pair_plus=10), "Q-6-4"), 1e7, seed=4))
    assert_agrees(result.edge, figures["house_edge_pct"])
    assert result.std_dev == pytest.approx(figures["std_dev"], rel=0.01)


def test_pair_plus_has_no_exact_edge_when_winners_are_folded():
    result = simulate(LongRun(Plan(CASINO, Bets(10, pair_plus=10), "8-8-2"), 1e5, seed=4))
    assert (result.exact, result.bets[1].exact) == (None, None)
    assert result.bets[1].edge.value > 0.2


@pytest.mark.parametrize("row", [0, 4, 7])
def test_the_covariance_of_two_boxes_is_the_wizards(row):
    figures = reference("counting")["variance_and_covariance"]
    given = dict(zip(figures["columns"], figures["rows"][row], strict=True))
    _, variance, covariance = (given.pop(name) for name in ("mean", "variance", "covariance"))
    one, two = (simulate(LongRun(Plan(STRIP.changed(given), boxes=boxes), 1e7, seed=6)) for boxes in (1, 2))
    assert one.std_dev**2 == pytest.approx(variance, abs=0.01)
    assert two.std_dev**2 / 2 - one.std_dev**2 == pytest.approx(covariance, abs=0.01)
    assert two.edge.value == pytest.approx(2 * two.bets[0].edge.value)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("early_surrender", {"early_surrender": "any"}),
        ("pays_2_to_1", {"blackjack_pays": "2:1"}),
        ("double_any_number", {"double_any_cards": True}),
        ("base", {"peek": False, "original_bets_only": True}),
    ],
)
def test_a_new_rule_at_a_shared_table_has_farmers_edge(name, changes):
    row = reference("counting")["new_rules"]["rows"][1]
    rules = BlackjackRules().changed(row["rules"] | changes | {"penetration": 0, "other_players": 1})
    assert_agrees(simulate(LongRun(Plan(rules), 1e7, seed=7)).edge, row[name])


def test_the_table_by_count_adds_up_to_the_whole():
    result = simulate(
        LongRun(Plan(STRIP, 10, player(STRIP, "ko", ramp=parse_ramp("0 -4:1 0:4")), boxes=2), 1e6)
    )
    win = sum(-at.share * at.bet * at.edge.value for at in result.by_count)
    square = sum(at.share * at.bet**2 * at.mean_square for at in result.by_count)
    assert 100 * win == pytest.approx(result.win_per_100.value)
    assert square - win**2 == pytest.approx((10 * result.std_dev) ** 2, rel=1e-5)
    assert sum(at.share for at in result.by_count if at.true_count < -4) == pytest.approx(
        result.rates["sat_out"]
    )


def test_counting_pays_and_the_indices_add_to_it():
    plain, indexed = (
        simulate(LongRun(Plan(STRIP, None, name), 3e7, seed=5)) for name in ("hilo", "hilo-indices")
    )
    assert 0 < plain.win_per_100.interval[0] < plain.win_per_100.interval[1] < indexed.win_per_100.value
    edges = {row.true_count: row.edge.value for row in plain.by_count}
    assert (edges[-3] - edges[3]) / 6 == pytest.approx(0.005, abs=0.001)  # half a percent a true count
    assert sum(row.share * row.bet for row in plain.by_count) == pytest.approx(plain.mean_bet)
    assert plain.exact is None


@pytest.mark.parametrize("enough", [2, 1000], ids=["by batches", "by rounds"])
def test_a_counters_standard_error_is_the_spread_between_runs(enough, monkeypatch):
    monkeypatch.setattr("cardtui.simulator.totals._ENOUGH_BATCHES", enough)
    model = model_of(Plan(BlackjackRules(decks=2, penetration=0.9), None, "hilo-indices"))
    edges = []
    for seed in range(400):
        totals = Totals(model, Exact())
        totals.add(play_block(model, seed, 0, 30_000))
        edges.append(totals.trace[-1][1])
    assert stdev(edge.value for edge in edges) == pytest.approx(mean(edge.error for edge in edges), rel=0.1)


@pytest.mark.parametrize("plan", [Plan(STRIP, Bets(10, 1, 1), "hilo-indices"), Plan(CASINO)])
def test_a_seed_gives_one_result_for_any_jobs(plan):
    runs = [(7, 1), (7, 2), (7, 5), (-7, 1)]
    one, two, five, other = (
        replace(simulate(LongRun(plan, 500_003, seed=seed, jobs=jobs)), seconds=1) for seed, jobs in runs
    )
    assert one == two == five != other
    assert one.rounds == one.trace[-1][0] == 500_003


def test_the_totals_hold_the_longest_run_at_the_highest_stakes():
    rules = CASINO.changed({"max_bet": 10**6, "max_side_bet": 10**6, "pair_plus": "10000-30-6-3-1"})
    model = model_of(Plan(rules, Bets(10**6, pair_plus=10**6)))
    played = play_block(model, 0, 0, 10**6)
    short, long = Totals(model, Exact()), Totals(model, Exact())
    short.add(played)
    long.add(played._replace(counts=played.counts * 10**7, by_side=played.by_side * 1e7))
    short, long = short.result(10**6, 1), long.result(10**13, 1)
    assert long.edge == pytest.approx((short.edge.value, short.edge.error / 10**3.5))
    assert long.std_dev == pytest.approx(short.std_dev)


def test_a_stream_that_is_dropped_stops_its_threads():
    before = threading.active_count()
    results = stream(LongRun(Plan(STRIP), 10**13))
    assert 0 < next(results).rounds < next(results).rounds < 10**13
    del results
    assert threading.active_count() == before
