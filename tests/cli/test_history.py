import csv
import shlex
from contextlib import closing

import pytest

from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.storage import statistics
from cardtui.storage.database import Database
from cardtui.storage.history import Scope
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from cardtui.storage.tables import load_table
from tests.support import reference
from tools.autoplay import autoplay

ODD = load_table("blackjack", rules=["decks=1", "penetration=1", "max_bet=900"])._replace(name="=[b]'; DROP")


@pytest.fixture
def saved():
    """Three sittings."""
    with closing(Database(save_file())) as database:
        for table, rounds, bets in (
            (load_table("blackjack"), 30, Bets(15, 1, 2)),
            (ODD, 25, Bets(10)),
            (load_table("poker"), 20, Bets(10, pair_plus=5, six_card_bonus=1)),
        ):
            autoplay(Save(database, key_from_seed(1)), table, rounds, bets, slips=0.3)
        yield database


def test_with_no_save_there_is_a_full_bank_and_no_file_is_made(cli, home):
    assert cli("stats", "--json").json["bank"] == 1000
    assert cli("history", "--json").json == {"rounds": []}
    assert "No rounds yet" in cli("history").out
    assert not home.exists()


def test_the_parts_of_one_round_are_the_published_figures(cli):
    with closing(Database(save_file())) as database:
        save = Save(database, stacked=parse_cards("Ts Th 6d 9c"))
        save.play(save.play(save.sit(load_table("blackjack")), Bets(100))[0], Move.STAND)
    chart = next(each for each in reference("charts")["charts"] if each["id"] == "6d-s17-das-doa-sp4-ls")
    edge = round(chart["better_cells"][0]["edge_gain_points"] - chart["house_edge_percent"], 2)
    mistakes = round(100 * (reference("hand_evs")["cases"][0]["ev"]["stand"] + 0.5), 2)
    parts = cli("stats", "--json").json["net_parts"]
    assert parts == pytest.approx({"edge": edge, "mistakes": mistakes, "luck": -100 - edge - mistakes})
    (grade,) = cli("history", "--json").json["rounds"][0]["grades"]
    assert (grade["move"], grade["advised"], grade["mistake"]) == ("stand", "surrender", True)
    assert grade["cost"] == pytest.approx(-mistakes, abs=0.005)


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ((), 75),
        (("--game", "blackjack"), 55),
        (("--table", ODD.name), 25),
        (("--sitting",), 20),
        (("poker",), 20),
        (("--table", "Strip"), 30),
    ],
)
def test_stats_and_both_forms_of_history_agree(cli, saved, options, count):
    stats, rounds = cli("stats", "--json", *options).json, cli("history", "--json", *options).json["rounds"]
    rows = list(csv.DictReader(cli("history", "--csv", *options).out.splitlines()))
    assert stats["rounds"] == len(rounds) == len(rows) == count
    assert sum(stats["net_parts"].values()) == pytest.approx(stats["net"], abs=1e-9)
    for name, total in (
        stats["net_parts"] | {name: stats[name] for name in ("net", "decisions", "errors")}
    ).items():
        assert sum(each[name] for each in rounds) == pytest.approx(total, abs=0.011)
        assert [float(row[name]) for row in rows] == [each[name] for each in rounds]
    assert sum(bet["net"] for bet in stats["bets"].values()) == stats["net"]


def test_a_long_history_is_summed_by_blocks_to_the_same_totals(saved, monkeypatch):
    by_round = statistics.read_statistics(saved, Scope("blackjack"))
    monkeypatch.setattr(statistics, "_ROUND_BY_ROUND", 10)
    by_block = statistics.read_statistics(saved, Scope("blackjack"))
    assert (len(by_round.series), len(by_block.series)) == (55, 1)
    assert by_block.series[0] == pytest.approx(statistics.merged(by_round.series, 1)[0])


def test_each_rounds_replay_command_reproduces_it(cli, saved):
    for each in cli("history", "--json").json["rounds"]:
        again = cli(*shlex.split(each["replay"])[1:], "--json").json
        assert (again["summary"], again["cards_not_given"]) == (each["summary"], 0)


def test_a_tables_name_stays_text(cli, saved):
    assert "=[b]';" in cli("history", "--table", ODD.name).out
    assert (
        next(csv.DictReader(cli("history", "--csv", "--table", ODD.name).out.splitlines()))["table"]
        == f"'{ODD.name}"
    )


def test_last_gives_the_latest_rounds_oldest_first(cli, saved):
    assert [each["round"] for each in cli("history", "--json", "--last", 3).json["rounds"]] == [73, 74, 75]


def test_a_damaged_save_is_a_message(cli, home):
    home.mkdir()
    save_file().write_text("x" * 500)
    run = cli("stats")
    assert (run.code, run.out) == (2, "")
    assert "damaged" in run.err


def test_a_home_that_is_a_file_is_not_taken_for_an_empty_history(cli, home):
    home.touch()
    run = cli("stats")
    assert (run.code, "Not a directory" in run.err) == (2, True)


def test_history_shows_whose_cards_were_whose(cli):
    with closing(Database(save_file())) as database:
        save = Save(database, stacked=parse_cards("Ts Th 6d 9c"))
        save.play(save.play(save.sit(load_table("blackjack")), Bets(10))[0], Move.STAND)
    assert "10♠ 6♦ 10♥ 9♣ stand" in " ".join(cli("history").out.split())
