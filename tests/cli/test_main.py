import pytest

from cardtui import __version__


def test_version(cli):
    assert cli("--version").out == f"cardtui {__version__}\n"


def test_help_lists_every_command(cli):
    listed = [line.split()[0] for line in cli("--help").out.partition("Commands:\n")[2].splitlines()]
    assert listed[:2] == ["blackjack", "poker"]
    assert {"replay", "odds", "edge", "chart", "simulate", "history", "stats", "completion"} <= {*listed}
    assert not {"options", "output", "play"} & {*listed}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("stat", "Did you mean 'stats'"),
        ("output", "'output' is not a command"),
        ("edge bridge", "'bridge' is not one of"),
        ("poker --cards Kh,Kh", "only 1 of Kh"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(cli, arguments, cause):
    run = cli(*arguments.split())
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_the_shell_completes_table_names(cli, monkeypatch):
    assert "_CARDTUI_COMPLETE" in cli("completion", "fish").out
    monkeypatch.setenv("_CARDTUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "cardtui blackjack --table s")
    monkeypatch.setenv("COMP_CWORD", "3")
    assert cli().out.split() == ["plain,single-deck", "plain,strip"]


def test_tables_lists_those_of_both_games_and_shows_one_with_its_changes(cli):
    listed = {(table["game"], table["name"]) for table in cli("tables", "--json").json["tables"]}
    assert {("blackjack", "strip"), ("blackjack", "gta"), ("poker", "casino"), ("poker", "gta")} <= listed
    (table,) = cli("tables", "--table", "european", "--rule", "decks=8", "--json").json["tables"]
    assert (table["name"], table["rules"]["decks"], table["rules"]["peek"]) == ("european decks=8", 8, False)
