import csv
import io

import pytest

from tests.support import reference

COUNTING = reference("counting")
QUICK = ("--rounds", "2e6", "--seed", "1")


def test_systems_are_compared_as_the_reference_has_them(cli):
    result = cli("systems", "--rule", "late_surrender=false", "--json").json
    assert result["effects_of_removal_percent"] == pytest.approx(
        COUNTING["effects_of_removal"]["rows"][3]["optimal"], abs=1e-6
    )
    for ours, row in zip(result["systems"], COUNTING["systems"]["rows"].values(), strict=True):
        computed = row.get("computed_by_colour", row["computed"])
        assert ours["tags"] == row["tags"]
        assert ours["betting_correlation"] == pytest.approx(computed["bc_6d_s17"], abs=0.004)
        assert ours["insurance_correlation"] == pytest.approx(computed["ic"], abs=1e-4)
        published = row["published"] or row["from_memory"]
        assert ours["playing_efficiency"] == pytest.approx(published["pe"], abs=0.03)


def test_a_file_of_tags_is_compared_and_scored(cli, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('name = "[b]Mine"\ntags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]')
    run = cli("systems", "--system", path, "--system", "hilo", "--score", *QUICK, "--json")
    mine, hilo = run.json["systems"]
    assert mine["betting_correlation"] == hilo["betting_correlation"]
    assert mine["score_interval"][0] < hilo["score"] < mine["score_interval"][1]
    assert "[b]Mine" in cli("systems", "--system", path).out


def test_hi_lo_lists_the_published_indices_by_gain(cli):
    result = cli("indices", "--system", "hilo", "--json").json
    gains = [play.pop("gain") for play in result["plays"]]
    assert (result["insurance"], result["source"], len(gains)) == (3, "published", 21)
    assert gains == sorted(gains, reverse=True)
    assert {"hand": "pair 10", "up": "5", "index": 5, "at_or_above": "split", "below": "stand"} in result[
        "plays"
    ]


def test_indices_are_generated_on_request(cli):
    result = cli("indices", "--generate", "--all", "--json").json
    assert result["source"] == "generated"
    assert len(result["plays"]) > 200


def test_an_exported_list_is_edited_imported_and_reset(cli, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(cli("indices", "--best", "3", "--csv").out.replace("insurance,A,3", "insurance,A,4"))
    assert cli("indices", "--import", path).code == 0
    own = cli("indices", "--json").json
    assert (own["insurance"], own["source"], len(own["plays"])) == (4, "edited", 2)
    assert cli("indices", "--reset", "--json").json["insurance"] == 3


def test_a_spreads_figures_fit_together(cli):
    result = cli("spread", "--bankroll", "20k", "--ramp", "1:2 3:8", "--bet", "25", *QUICK, "--json").json
    rows = result["by_true_count"]
    win = sum(row["share"] * row["bet"] * row["player_edge_percent"] / 100 for row in rows)
    assert result["ramp"] == "25 1:50 3:200 chips"
    assert (result["win_per_round"], result["win_per_hour"]) == pytest.approx((win, 100 * win))
    assert result["score"] == pytest.approx(1e6 * (win / result["std_dev_per_round"]) ** 2)
    listed = list(csv.DictReader(io.StringIO(cli("spread", *QUICK, "--csv").out)))
    assert [float(row["share"]) for row in listed] == pytest.approx([row["share"] for row in rows])


def test_the_best_ramp_is_printed_and_taken_to_the_table(cli, home):
    run = cli("spread", "--bankroll", "20000", "--spread", "1-12", *QUICK, "--take")
    (kept,) = (home / "counting").iterdir()
    assert f'The best ramp: "{kept.read_text().strip()}"' in run.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("spread --table gta", "shuffled every round"),
        ("spread --bankroll 0", "The bankroll must be"),
        ("spread --bankroll 3", "does not cover"),
        ("spread --spread 0.5", "The spread must be"),
        ("spread --spread nan", "not a spread"),
        ("spread --risk 100", "The risk must be"),
        ("spread --bet 1000", "takes bets from"),
        ("spread --boxes 4", "boxes"),
        ("spread --sit-out-below 40", "counts run from"),
        ("spread --ramp 12:4", "counts run from"),
        ("spread --rounds 5", "rounds or more"),
        ("spread --indices -1", "not a number of indices"),
        ("spread --json --csv", "not both"),
        ("indices --system zem", "Did you mean 'zen'"),
        ("indices --import nowhere.csv", "Cannot read"),
        ("systems --seed 3", "go with --score"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, arguments, cause):
    run = cli(*arguments.split())
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
