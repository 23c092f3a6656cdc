import csv
import shlex
import shutil
from contextlib import closing

import pytest

from cardtui import odds
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.wagers import Wagers
from cardtui.storage import statistics
from cardtui.storage.database import Database
from cardtui.storage.history import Scope
from cardtui.storage.paths import save_file
from cardtui.storage.progress import lapses
from cardtui.storage.save import Save
from cardtui.storage.settings import save_settings
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import HILO, parse_ramp
from cardtui.workbench.own import keep_ramp
from tests.storage.support import STRIP, play
from tests.support import reference
from tools.autoplay import autoplay

ODD = load_table("blackjack", rules=["decks=1", "penetration=1", "max_bet=900"])._replace(name="=[b]'; DROP")


@pytest.fixture(scope="module")
def three_sittings(tmp_path_factory):
    path = tmp_path_factory.mktemp("history") / "cardtui.db"
    with closing(Database(path)) as database:
        for table, rounds, bets in (
            (load_table("blackjack"), 30, Bets(15, 1, 2)),
            (ODD, 25, Bets(10)),
            (load_table("poker"), 20, Bets(10, pair_plus=5, six_card_bonus=1)),
        ):
            autoplay(Save(database, key_from_seed(1)), table, rounds, bets, slips=0.3)
    return path


@pytest.fixture
def saved(three_sittings, home):
    home.mkdir()
    with closing(Database(shutil.copyfile(three_sittings, save_file()))) as database:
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


@pytest.fixture
def full_table():
    """Two boxes in the second seat, then a round sat out."""
    table = load_table("blackjack", rules=["other_players=2"])
    others = odds.chart(table.rules)
    with closing(Database(save_file())) as database:
        cards = parse_cards("Ts 8s 9h Td 7c Th 8h 9d 9s Tc 3d Kd Qh", 6)
        save = Save(database, key_from_seed(1), cards)
        two_boxes = Wagers((Bets(10), Bets(25, perfect_pairs=2)), 2, others)
        play(save, table, two_boxes, Move.SPLIT, Move.DOUBLE, Move.STAND, Move.STAND, Wagers(others=others))


def test_several_boxes_and_sitting_out_are_exported_and_add_up(cli, full_table):
    played, watched = cli("history", "--json").json["rounds"]
    # 8-3-K doubled, 8-Q and 9-9 all beat 17, and the red nines are a coloured pair at 12 to 1.
    assert [(each["box"], each["net"]) for each in played["results"]] == [(1, 20), (1, 10), (2, 25), (2, 24)]
    assert (played["boxes"], played["seat"]) == ([{"main": 10}, {"main": 25, "perfect_pairs": 2}], 2)
    assert (watched["boxes"], watched["net"], watched["edge"]) == ([], 0, 0)
    stats = cli("stats", "--json").json
    assert (stats["rounds"], stats["sat_out"], stats["wagered"], stats["net"]) == (2, 1, 37, 79)
    assert sum(stats["net_parts"].values()) == pytest.approx(79)
    for each in (played, watched):
        again = cli(*shlex.split(each["replay"])[1:], "--json").json
        assert (again["summary"], again["cards_not_given"]) == (each["summary"], 0)


def test_a_round_on_one_box_has_the_first_releases_keys(cli):
    with closing(Database(save_file())) as database:
        play(Save(database, stacked=parse_cards("Ts Th 6d 9c")), STRIP, Bets(10), Move.STAND)
    (only,) = cli("history", "--json").json["rounds"]
    assert " ".join(only) == (
        "round time game table cards moves bet net summary replay edge mistakes luck decisions errors "
        "bets results grades rules"
    )
    assert " ".join(only["grades"][0]) == "situation move advised basis chart values mistake cost"
    assert only["grades"][0]["situation"] == "hard 16 against a 10"


@pytest.mark.parametrize(("second_bet", "raised"), [(25, 0), (125, 100), (5, -20)])
def test_bet_sizing_is_what_a_change_of_bet_earns_and_flat_bets_have_none(cli, second_bet, raised):
    with closing(Database(save_file())) as database:
        save = Save(database, stacked=parse_cards("T T T T T 9 9 9", 6, need_suits=False))
        play(save, STRIP, Bets(25), Move.STAND, Bets(second_bet), Move.STAND)
    a_ten = reference("counting")["effects_of_removal"]["published"]["wizard_6d_s17"][-1] / 100
    assert cli("stats", "--json").json["bet_sizing"] == pytest.approx(raised * 4 * a_ten, rel=0.1)


def test_a_missed_index_is_shown_with_its_count_and_comes_back_in_the_drills(cli):
    """Five tens and two low cards leave Hi-Lo at -3, or -1 a deck. 12 against a 4 stands only from 0."""
    save_settings({"grading": "count"})
    keep_ramp(STRIP.rules, HILO, parse_ramp("1:2"))
    with closing(Database(save_file())) as database:
        save = Save(database, stacked=parse_cards("T T T T T 4 2 T 3", 6, need_suits=False))
        play(save, STRIP, Bets(5), Move.STAND, Bets(50), Move.STAND)
        save.note_count_check(STRIP, right=False, seconds=1)
    stats = cli("stats", "--json").json
    assert {name: (skill["decisions"], skill["errors"]) for name, skill in stats["skills"].items()} == {
        "chart": (1, 0),
        "indices": (1, 1),
        "insurance": (0, 0),
        "count": (1, 1),
        "bets": (2, 1),
    }
    assert stats["bet_sizing"] < 0
    assert sum(stats["net_parts"].values()) == pytest.approx(stats["net"])
    assert "hard 12 against a 4 at a Hi-Lo count of -1;" in " ".join(cli("stats").out.split())
    assert cli("history", "--json").json["rounds"][1]["grades"][0]["count"] == -1
    row = list(csv.DictReader(cli("history", "--csv").out.splitlines()))[1]
    assert (row["system"], row["count"], row["move_counts"]) == ("hilo", "-1", "stand at -1")
    assert cli("stats", "poker", "--json").json["skills"]["count"]["decisions"] == 0
    with closing(Database(save_file())) as database:
        assert list(lapses(database, "blackjack")) == ["index:hard:12:4"]


def test_rounds_that_cannot_be_graded_yet_are_counted_and_said_to_be_waiting(cli):
    save_settings({"grading": "count", "system": "missing.toml"})
    with closing(Database(save_file())) as database:
        play(Save(database, stacked=parse_cards("Ts Th 6d 9c")), STRIP, Bets(10), Move.STAND)
    stats = cli("stats", "--json").json
    assert (stats["rounds"], stats["waiting"], stats["net"], stats["net_parts"]["luck"]) == (1, 1, -10, -10)
    run = cli("stats")
    assert "1 round is waiting" in run.out and "missing.toml" in run.err
