import pytest


def test_the_blackjack_chart_in_each_form(cli):
    twelve = ["H", "H", "S", "S", "S", "H", "H", "H", "H", "H"]
    result = cli("chart", "blackjack", "--json").json
    assert (result["up_cards"][-2:], result["hard"]["12"], result["pair"]["A"]) == (
        ["10", "A"],
        twelve,
        ["P"] * 10,
    )
    assert ",".join(["hard 12", *twelve]) in cli("chart", "blackjack", "--csv").out.splitlines()
    text = cli("chart", "blackjack").out
    assert ["12", "H", "H", "S*", "S", "S", "H", "H", "H", "H", "H"] in [
        line.split() for line in text.splitlines()
    ]
    assert "double, or if not allowed hit" in text


def test_near_ties_are_listed_in_json(cli):
    ties = cli("chart", "blackjack", "--json").json["near_ties"]
    assert ("hard 12", "4", "hit") in [(tie["hand"], tie["up"], tie["move"]) for tie in ties]
    assert all(0 <= tie["cost"] < 0.01 for tie in ties)


@pytest.mark.parametrize(
    "rules",
    [[], ["--table", "gta"], ["--rule", "early_surrender=any", "--rule", "perks=five-alive,no-fives"]],
)
def test_the_pocket_card_is_one_page_of_ascii(cli, rules):
    card = cli("chart", "blackjack", "--card", *rules).out
    assert card.isascii()
    assert len(card.splitlines()) <= 60
    assert set(map(len, card.splitlines())) == {50}


@pytest.mark.parametrize("form", [[], ["--card"]])
def test_a_printed_chart_reads_back_as_itself(cli, tmp_path, form):
    file = tmp_path / "chart.txt"
    file.write_text(cli("chart", "blackjack", *form).out, encoding="utf-8")
    edges = cli("edge", "blackjack", "--chart", str(file), "--json").json["house_edge_percent"]
    assert edges["chart"] == pytest.approx(edges["basic"])


def test_the_chart_says_where_the_number_of_cards_matters(cli):
    assert "hit with 4 cards" in cli("chart", "blackjack", "--rule", "charlie=5").out


def test_a_table_with_no_splits_or_doubles_shows_neither(cli):
    text = cli("chart", "blackjack", "--table", "classic").out
    assert "Soft" in text
    assert "Pair" not in text
    assert "Dh" not in text


def test_the_poker_chart(cli):
    assert "Play Q-6-4 or better. Fold the rest." in cli("chart", "poker").out
    result = cli("chart", "poker", "--table", "classic", "--json").json
    assert (result["weakest_play"], result["exceptions"]) == ("Q-6-4", ["Q-6-3 in three suits"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["poker", "--csv"], "for blackjack"), (["blackjack", "--csv", "--json"], "not both")],
)
def test_bad_options_name_their_cause(cli, arguments, cause):
    run = cli("chart", *arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err
