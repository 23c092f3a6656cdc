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
    assert ["12", *twelve] in [line.split() for line in text.splitlines()]
    assert "double, or if not allowed hit" in text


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
