import pytest

from tests.support import reference

FARMER = {case["id"]: case.get("farmer") for case in reference("house_edges")["rule_sets"]}


def test_blackjack_with_its_side_bets(cli):
    result = cli("edge", "blackjack", "--rule", "late_surrender=false", "--json").json
    farmer = FARMER["6d-s17-das-doa-sp4"]
    assert result["house_edge_percent"] == pytest.approx(
        {"basic": farmer["td_chart"], "optimal": farmer["cd_CDZ-"]}
    )
    sides = {spot: round(bet["house_edge_percent"], 2) for spot, bet in result["side_bets"].items()}
    assert sides == {"perfect_pairs": 6.11, "twenty_one_plus_three": 3.24}


def test_poker_with_its_side_bets(cli):
    result = cli("edge", "poker", "--json").json
    assert result["house_edge_percent"] == pytest.approx({"basic": 3.372981, "optimal": 3.372981})
    assert result["std_dev"] == pytest.approx(1.639253)
    text = cli("edge", "poker").out
    assert all(figure in text for figure in ("3.3730%", "7.2760%", "8.5614%", "1000 to 1"))


def test_an_edited_chart_is_priced(cli, tmp_path):
    # Hitting a three-card 16 against a ten gives the reference's chart.
    path = tmp_path / "mine.csv"
    path.write_text(
        cli("chart", "blackjack", "--csv").out.replace("Rh,Rs,Rh", "Rh,Rh,Rh"), encoding="utf-8-sig"
    )
    edges = cli("edge", "blackjack", "--chart", path, "--json").json["house_edge_percent"]
    assert edges["chart"] == pytest.approx(FARMER["6d-s17-das-doa-sp4-ls"]["td_chart"])
    assert edges["basic"] < edges["chart"]
    assert "by your chart" in cli("edge", "blackjack", "--chart", path).out


@pytest.mark.parametrize(
    ("game", "cause"), [("blackjack", "mine.csv: The chart has no header"), ("poker", "for blackjack")]
)
def test_a_chart_that_cannot_be_used_is_refused(cli, tmp_path, game, cause):
    path = tmp_path / "mine.csv"
    path.write_text("hello")
    run = cli("edge", game, "--chart", path)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
