import csv
import json
import signal
import subprocess
import sys

import pytest

from cardtui.simulator import long_run
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Chart
from cardtui.strategy.chart_csv import format_chart
from cardtui.strategy.counting import published_indices
from cardtui.strategy.counting.index_csv import format_indices


def figures(cli, *arguments):
    result = cli("simulate", *arguments, "--seed", 1, "--json").json
    assert result.pop("rounds_per_second") > 0
    return result


def test_the_default_is_a_flat_bet_by_the_chart(cli):
    result = figures(cli, "blackjack", "--rounds", "1e6")
    assert (result["rounds"], result["bets"], result["finished"]) == (10**6, {"main": 10}, True)
    assert result["std_dev"] == pytest.approx(1.14, abs=0.01)
    assert result["standard_error_percent"] == pytest.approx(0.114, abs=0.003)
    assert abs(result["house_edge_percent"] - 0.35) < 4 * result["standard_error_percent"]
    assert result == figures(cli, "blackjack", "--rounds", "1,000,000", "--jobs", 1)


@pytest.mark.parametrize(("strategy", "percent"), [("mimic", 5.5), ("Never bust", 3.9)])
def test_rules_of_thumb_cost_far_more_than_the_chart(cli, strategy, percent):
    result = figures(cli, "blackjack", "--rounds", "2m", "--strategy", strategy, "--rule", "penetration=0")
    assert result["house_edge_percent"] > percent - 0.3
    assert result["house_edge_percent"] == pytest.approx(result["exact_house_edge_percent"], abs=0.3)
    assert {"Split", "Double", "Surrender"}.isdisjoint(each["name"] for each in result["frequencies"])
    assert ("Bust" in {each["name"] for each in result["frequencies"]}) == (strategy == "mimic")


def test_the_chart_as_a_file_plays_like_the_chart(cli, tmp_path):
    path = tmp_path / "[b]mine.csv"
    path.write_text(cli("chart", "blackjack", "--csv").out, encoding="utf-8-sig")
    own = figures(cli, "blackjack", "--rounds", "50k", "--chart", path)
    assert own == figures(cli, "blackjack", "--rounds", "50k") | {"strategy": "Your own chart"}
    path.write_text(format_chart(Chart.build(lambda cell: "S")))
    assert figures(cli, "blackjack", "--rounds", "50k", "--strategy", path)["house_edge_percent"] > 12


def test_the_text_sets_the_exact_figures_beside_the_simulated(cli):
    run = cli("simulate", "poker", "--rounds", 5000, "--pair-plus", 5, "--six-card-bonus", 1, "--seed", 1)
    for text in (
        "Ante $10, Pair Plus $5",
        "5,000 rounds, seed 1",
        "3.37%",
        "7.28%",
        "8.56%",
        "16.941%",
        "Fold",
    ):
        assert text in run.out
    assert run.code == 0


def test_pair_plus_alone_never_folds(cli):
    result = figures(cli, "poker", "--rounds", "1e5", "--bet", 0, "--pair-plus", 5, "--strategy", "A-A-K")
    assert result["exact_house_edge_percent"] == pytest.approx(7.276018)
    assert result["rates_percent"]["fold"] == 0


def test_a_counter_bets_by_the_ramp_up_to_the_limit(cli):
    result = figures(cli, "blackjack", "--rounds", "1e5", "--strategy", "Hi-Lo", "--ramp", "2:3 4:99")
    bets = {row["true_count"]: row["bet"] for row in result["by_true_count"]}
    assert [bets[count] for count in range(5)] == [10, 10, 30, 30, 500]


def test_a_counter_is_told_when_counting_cannot_help(cli):
    assert (
        "cannot help"
        in cli("simulate", "blackjack", "--table", "gta", "--strategy", "hilo", "--rounds", 9).out
    )


def test_the_report_gives_chips_and_the_bets_that_were_really_made(cli):
    arguments = ("blackjack", "--strategy", "hilo", "--bet", 100, "--rounds", "1e5")
    result, text = figures(cli, *arguments), cli("simulate", *arguments, "--seed", 1).out
    assert result["std_dev_chips"] == pytest.approx(100 * result["std_dev"])
    assert result["strategy"] == "Hi-Lo, ramp 100 1:200 2:400 3:500 chips"
    assert f"${result['std_dev_chips']:.2f} a round" in text
    for words in ("Bet $100 to $500", "$100 up to 0, $200 at +1, $400 at +2, $500 from +3", "caps the ramp"):
        assert words in " ".join(text.split())
    assert figures(cli, *arguments, "--bet", 10)["strategy"] == "Hi-Lo, ramp 1:2 2:4 3:8 4:12"


def test_a_counters_sessions_are_not_called_flat(cli):
    arguments = ("blackjack", "--strategy", "hilo", "--bankroll", 2000, "--sessions", 20)
    assert "flat" not in cli("simulate", *arguments).out
    (only,) = figures(cli, *arguments)["progressions"]
    assert (only["name"], only["betting"]) == ("flat", "ramp")


def test_a_ramp_takes_fractions_chips_and_sitting_out(cli):
    for ramp in ("0 1:1 2:2.5", "0 1:$10 2:$25"):
        result = figures(cli, "blackjack", "--rounds", "1e5", "--strategy", "hilo", "--ramp", ramp)
        bets = {row["true_count"]: row["bet"] for row in result["by_true_count"]}
        assert [bets[count] for count in range(4)] == [0, 10, 25, 25]
        assert 65 < result["rates_percent"]["sat_out"] < 80


def test_a_file_of_tags_plays_like_the_system_that_has_them(cli, tmp_path):
    path = tmp_path / "Mine.toml"
    path.write_text('name = "[b]Mine"\ntags = [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2]\n')
    zen, own = (
        figures(cli, "blackjack", "--rounds", "1e5", "--strategy", f"{it}-indices") for it in ("zen", path)
    )
    assert (own["indices"], own["house_edge_percent"]) == (22, zen["house_edge_percent"])
    assert "[b]Mine. Bet" in cli("simulate", "blackjack", "--rounds", 1, "--strategy", path).out


def test_indices_come_by_number_or_from_a_file(cli, tmp_path):
    def run(*more):
        return figures(cli, "blackjack", "--rounds", "1e5", "--strategy", "hilo", *more)

    path = tmp_path / "indices.csv"
    path.write_text(format_indices(published_indices(load_table("blackjack").rules)))
    assert run("--indices", path)["house_edge_percent"] == run("--indices", 22)["house_edge_percent"]
    assert run("--indices", 0) == run()
    assert run("--indices", "all")["indices"] > 100
    assert "22 indices (generated)" in run("--generate")["notes"][-1]


@pytest.mark.parametrize("table", ["single-deck", "european"])
def test_a_counter_has_indices_where_no_published_list_fits(cli, table):
    result = figures(cli, "blackjack", "--table", table, "--rounds", "1e5", "--strategy", "hilo-indices")
    assert result["indices"] == 22


def test_boxes_and_the_seat_are_named(cli):
    run = cli("simulate", "blackjack", "--rounds", 99, "--boxes", 2, "--seat", 2, "--rule", "other_players=3")
    assert "Bet $10 on each of 2 boxes, seat 2 with 3 other players" in " ".join(run.out.split())


def test_csv_holds_the_same_figures_as_json(cli):
    def table(*arguments):
        return list(csv.DictReader(cli("simulate", *arguments, "--seed", 1, "--csv").out.splitlines()))

    arguments = ("blackjack", "--rounds", "1e5", "--strategy", "hilo", "--perfect-pairs", 2)
    result, (whole, _, pairs, *counts) = figures(cli, *arguments), table(*arguments)
    assert float(whole["std_dev_chips"]) == result["std_dev_chips"]
    assert float(pairs["house_edge_percent"]) == result["spots"][1]["house_edge_percent"]
    assert [(int(row["name"]), int(row["bet"])) for row in counts] == [
        (row["true_count"], row["bet"]) for row in result["by_true_count"]
    ]
    sessions = ("poker", "--bankroll", 200, "--sessions", 100, "--progression", "all")
    assert [float(row["broke_percent"]) for row in table(*sessions)] == [
        each["broke_percent"] for each in figures(cli, *sessions)["progressions"]
    ]


def test_sessions_compare_progressions(cli):
    arguments = ("blackjack", "--bankroll", 200, "--sessions", 500, "--progression", "flat")
    result = figures(cli, *arguments, "--progression", "D'Alembert")
    assert [each["name"] for each in result["progressions"]] == ["flat", "dalembert"]
    assert (result["sessions"], result["session_rounds"]) == (500, 300)
    assert "Go broke" in cli("simulate", *arguments).out


@pytest.mark.parametrize("game", ["blackjack", "poker"])
@pytest.mark.parametrize("more", [(), ("--bankroll", 20, "--sessions", 1)])
def test_one_round_is_enough(cli, game, more):
    result = figures(cli, game, "--rounds", 1, *more)
    assert result["rounds"] == 1
    assert any("small a sample" in note for note in result["notes"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("blackjack --rounds 0", "from 1 to 10,000,000,000,000"),
        ("blackjack --rounds 1e999", "from 1 to"),
        ("blackjack --rounds -5", "from 1 to"),
        ("blackjack --rounds 1.5", "not a whole number"),
        ("blackjack --rounds nan", "not a whole number"),
        ("blackjack --jobs 0", "Jobs"),
        ("blackjack --bet 501", "$5 to $500"),
        ("blackjack --bet 0", "Place a bet"),
        ("blackjack --pair-plus 5", "no Pair Plus"),
        ("blackjack --strategy hillo", "Did you mean 'hilo'?"),
        ("blackjack --ramp 2:4", "strategy that counts"),
        ("blackjack --strategy mimik", "Did you mean 'mimic'?"),
        ("blackjack --strategy missing.toml", "missing.toml"),
        ("blackjack --strategy hilo --ramp 11:2", "-10 to +10"),
        ("blackjack --strategy hilo --ramp 0:0", "never bets"),
        ("blackjack --strategy hilo --ramp 0:0,1:1 --table gta", "never bet"),
        ("blackjack --indices 5", "strategy that counts"),
        ("blackjack --strategy hilo --indices -1", "not a number of indices"),
        ("blackjack --boxes 0", "Boxes must be"),
        ("blackjack --boxes 4", "3 boxes"),
        ("blackjack --boxes 2 --rule other_players=6", "box"),
        ("blackjack --boxes 3 --bankroll 25", "needs $30"),
        ("blackjack --seat 8", "from 1 to 7"),
        ("blackjack --csv --json", "Choose one"),
        ("poker --boxes 2", "box"),
        ("blackjack --chart missing.csv", "missing.csv"),
        ("blackjack --progression martingale", "need a bankroll"),
        ("blackjack --bankroll 100 --progression martingal", "Did you mean 'martingale'?"),
        ("blackjack --bankroll 100 --rounds 1e8", "Rounds in a session"),
        ("blackjack --bankroll 100 --sessions 1e7", "1,000,000"),
        ("poker --bankroll 15", "Play bet included"),
        ("poker --strategy Q-6", "three cards"),
        ("poker --strategy hilo", "not a poker strategy"),
        ("poker --bet 0 --six-card-bonus 1", "needs an Ante"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    run = cli("simulate", *arguments.split())
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_ctrl_c_prints_the_results_so_far(cli, monkeypatch):
    whole = long_run.block_sizes

    def interrupted(rounds):
        for number, size in enumerate(whole(rounds)):
            if number == 1000:
                signal.raise_signal(signal.SIGINT)
            yield min(size, 1000)

    monkeypatch.setattr(long_run, "block_sizes", interrupted)
    run = cli("simulate", "blackjack", "--rounds", "1e12", "--json")
    result = json.loads(run.out)
    assert (run.code, result["finished"]) == (130, False)
    assert 0 < result["rounds"] <= 10**6


def test_a_refusal_loads_neither_numpy_nor_numba():
    command = (sys.executable, "-X", "importtime", "-m", "cardtui", "simulate", "poker", "--rounds", "1e99")
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 2
    assert "cardtui.simulator.plan" in run.stderr
    assert "numpy" not in run.stderr


def test_one_round_claims_no_margin(cli):
    assert "± 0" not in cli("simulate", "poker", "--rounds", 1).out
