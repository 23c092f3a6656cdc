"""Sessions against exact chances, and the bets that progressions make."""

from collections import Counter
from dataclasses import replace

import pytest

from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Bets
from cardtui.simulator import Plan, Sessions, simulate
from cardtui.storage.tables import load_table
from cardtui.strategy.betting import PROGRESSIONS
from tests.support import reference

CASINO, STRIP = load_table("poker").rules, load_table("blackjack").rules


def exact_banks(nets, bank, rounds, least):
    """The chance of each final bank, in bets, for a player who needs `least` to go on."""
    banks = Counter({bank: 1.0})
    for _ in range(rounds):
        after = Counter()
        for held, chance in banks.items():
            for net, odds in nets.items() if held >= least else ((0, 1),):
                after[held + net] += chance * odds
        banks = after
    return banks


def test_the_chances_are_those_of_the_exact_walk():
    table = reference("three_card_poker")["ante_play"]["ties_push"]["optimal"]["tables"]["5-4-1"]
    nets = {int(net): count / table["total"] for net, count in table["net_counts"].items()}
    banks = exact_banks(nets, 20, 101, least=2)
    (flat,) = simulate(Sessions(Plan(CASINO, Bets(5)), 100, 101, 50_007, seed=1)).progressions
    for estimate, exact in (
        (flat.broke, sum(chance for bank, chance in banks.items() if bank < 2)),
        (flat.ahead, sum(chance for bank, chance in banks.items() if bank > 20)),
        (flat.mean_net, 5 * sum((bank - 20) * chance for bank, chance in banks.items())),
        (flat.edge, table["house_edge_pct"] / 100),
    ):
        assert abs(estimate.value - exact) < 4 * estimate.error
    assert flat.std_dev == pytest.approx(table["std_dev"], rel=0.01)
    for percentile, chips in flat.percentiles.items():
        below, up_to = (sum(p for bank, p in banks.items() if 5 * bank < chips + more) for more in (0, 1))
        assert below - 0.01 < percentile / 100 < up_to + 0.01
        assert flat.fan[percentile][0] == 100
        assert flat.fan[percentile][-1] == pytest.approx(chips, abs=10)
    assert (flat.marks[0], flat.marks[-1]) == (0, 101)
    behind = sum(
        share for edge, share in zip(flat.spread.edges, flat.spread.shares, strict=False) if edge < 100
    )
    assert behind == pytest.approx(sum(chance for bank, chance in banks.items() if bank < 20), abs=0.01)


def test_sessions_do_not_depend_on_jobs_or_on_what_they_are_compared_with():
    job = Sessions(Plan(STRIP), 300, 200, 3_001, ("flat", "martingale"), seed=2, jobs=1)
    flat, martingale = simulate(job).progressions
    assert simulate(replace(job, jobs=3, progressions=("Martingale",))).progressions == (martingale,)
    assert martingale.broke.interval[0] > flat.broke.interval[1]


def test_a_chance_that_never_came_up_still_has_an_error():
    (flat,) = simulate(Sessions(Plan(STRIP), 10**12, 1, 100, seed=0)).progressions
    assert flat.broke.value == 0 < flat.broke.error


@pytest.mark.parametrize(
    ("name", "results", "bets"),
    [
        ("flat", "LWW", [1, 1, 1, 1]),
        ("martingale", "LLLLLLW", [1, 2, 4, 8, 10, 10, 10, 1]),
        ("paroli", "WWWWL", [1, 2, 4, 1, 2, 1]),
        ("dalembert", "LLWWW", [1, 2, 3, 2, 1, 1]),
        ("fibonacci", "LLLLLWW", [1, 1, 2, 3, 5, 8, 3, 1]),
        ("1-3-2-6", "WWWWWL", [1, 3, 2, 6, 1, 3, 1]),
    ],
)
def test_a_progression_under_a_limit_of_ten_units(name, results, bets):
    ladder = PROGRESSIONS[name].ladder(10)
    rungs = [ladder[0]]
    for result in results:
        rungs.append(ladder[rungs[-1].after_win if result == "W" else rungs[-1].after_loss])
    assert [min(rung.units, 10) for rung in rungs] == bets


def test_plain_arguments_are_understood_or_named():
    table = load_table("poker")
    job = Sessions(Plan(table.rules, 25), 500, progressions="martingale")
    assert (job.plan.bets, job.progressions) == (Bets(25), ("martingale",))
    with pytest.raises(BadInput, match="`rules`, not a Table"):
        Plan(table)
