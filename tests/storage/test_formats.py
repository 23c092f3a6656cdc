"""A save of each released format opens whole. See saves/README.md."""

import shlex
import sqlite3
from contextlib import closing
from datetime import datetime
from operator import itemgetter

import pytest

from cardtui.engine.cards import spell
from cardtui.engine.moves import Bets, Move
from cardtui.engine.wagers import Wagers
from cardtui.storage.backups import list_backups
from cardtui.storage.checks import FORMAT_VERSION
from cardtui.storage.database import Database
from cardtui.storage.documents import list_documents
from cardtui.storage.errors import SaveError
from cardtui.storage.history import EVERYTHING, each_round
from cardtui.storage.migrations import format_2
from cardtui.storage.paths import save_file
from cardtui.storage.progress import lapses, recent_runs
from cardtui.storage.settings import read_settings
from cardtui.storage.statistics import read_statistics
from cardtui.storage.tables import load_table
from cardtui.strategy.situations import situation_text
from tests.storage.support import SAVES, execute, unpack
from tools.stress import check_books


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def expected(request, home):
    return unpack(request.param, home)


def assert_kept(old, new, where=""):
    """Every figure of `old` is in `new`, which may have more keys."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert_kept(value, new[key], f"{where}/{key}")
    elif isinstance(old, list):
        for number, (before, after) in enumerate(zip(old, new, strict=True)):
            assert_kept(before, after, f"{where}/{number}")
    elif where.endswith("/time"):
        assert datetime.fromisoformat(old) == datetime.fromisoformat(new)
    else:
        assert old == new or old == pytest.approx(new, abs=1e-6), where


def by_name(habits):
    return sorted(habits, key=itemgetter("situation", "move", "advised", "times", "cost"))


def test_every_figure_of_the_history_and_the_statistics_is_kept(cli, expected):
    for waiting in expected["history"]["rounds"][-expected["waiting"] :]:
        for grade in waiting["grades"]:
            del grade["values"]  # these are today's, which may count a side bet differently
    assert_kept(expected["history"], cli("history", "--json").json)
    for case in expected["stats"]:
        old, new = case["output"], cli("stats", "--json", *case["options"]).json
        assert_kept(old | {"habits": by_name(old["habits"])}, new | {"habits": by_name(new["habits"])})
        graded = [skill for name, skill in new["skills"].items() if name not in ("count", "bets")]
        assert sum(skill["decisions"] for skill in graded) == old["decisions"]
        assert sum(skill["errors"] for skill in graded) == old["errors"]
        assert sum(skill["cost"] for skill in graded) == pytest.approx(sum(h["cost"] for h in old["habits"]))


def test_every_table_plays_on_with_the_same_cards(launch, expected):
    save = launch()
    seats = save.seats()
    assert [(table.game, table.name, staked) for table, staked in seats] == [
        (seat["game"], seat["name"], seat["staked"]) for seat in expected["seats"]
    ]
    for (table, staked), old in zip(seats, expected["seats"], strict=True):
        assert_kept(old["rules"], table.rules.plain())
        seat = save.sit(table)
        if not staked:
            seat, _ = save.play(
                seat, Wagers((Bets(table.rules.min_bet),), others=seat.snapshot.wagers.others)
            )
        for move in old["next_moves"]:
            seat, _ = save.play(seat, Move(move))
        assert spell(seat.snapshot.shoe.dealt) == old["next_cards"]
        assert seat.snapshot.settlement.net == old["next_net"]
    assert check_books(save_file()) == len(expected["history"]["rounds"]) + len(seats)


def test_the_drills_the_options_and_the_users_tables_are_kept(launch, expected):
    database = launch().database
    for game, old in expected["lapses"].items():
        kept = lapses(database, game)
        # Format 1 kept them by their words.
        named = kept if kept.keys() == old.keys() else {situation_text(key): kept[key] for key in kept}
        assert {key: list(lapse) for key, lapse in named.items()} == old
    for drill, runs in expected["runs"].items():
        assert list(map(list, recent_runs(database, drill))) == runs
    for kind, documents in expected.get("documents", {}).items():
        assert {key: list(each) for key, each in list_documents(database, kind).items()} == documents
    settings, faults = read_settings()
    assert_kept(expected["settings"], settings.plain())
    assert not faults
    for table in expected["tables"]:
        assert_kept(table["rules"], load_table(table["game"], table["name"]).rules.plain())


def test_rounds_replay_to_their_results_and_those_not_yet_graded_are_counted(launch, expected):
    database = launch().database
    for saved in list(each_round(database))[::7]:
        assert saved.record.snapshots()[-1].settlement == saved.settlement
        assert saved.record.snapshots()[-2:][0].moves == saved.record.moves[:-1]
    statistics, old = read_statistics(database, EVERYTHING), expected["stats"][0]["output"]
    assert (statistics.total.rounds, statistics.total.net) == (old["rounds"], round(old["net"] * 100))
    assert statistics.waiting == expected["waiting"]


def test_each_replay_command_of_a_frozen_save_still_reproduces_its_round(cli, expected):
    rounds = expected["history"]["rounds"]
    for old in rounds[:: len(rounds) // 40]:
        again = cli(*shlex.split(old["replay"])[1:], "--json").json
        assert (again["net"], again["cards_not_given"]) == (old["net"], 0)


def test_a_migration_makes_a_backup_first_and_reports_its_progress(home, monkeypatch):
    unpack(1, home)
    monkeypatch.setattr(format_2, "_BATCH", 1000)
    shares = []
    Database(save_file(), shares.append).close()
    assert shares == pytest.approx([0, 0, 1000 / 2855, 2000 / 2855, 1])
    (backup,) = list_backups(save_file())
    assert (backup.format, backup.rounds) == (1, 2855)
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    Database(home / "new.db").close()
    assert execute(schema) == execute(schema, home / "new.db")


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_a_migration_that_is_cut_short_changes_nothing(home, monkeypatch, failure):
    def fail(sql):
        raise failure

    unpack(1, home)
    before = save_file().read_bytes()
    monkeypatch.setattr(format_2, "count_ungraded", fail)
    with pytest.raises((KeyboardInterrupt, SaveError)):
        Database(save_file())
    assert save_file().read_bytes() == before
    assert execute("SELECT count(bets) FROM rounds") == [(2855,)]


def test_a_small_save_of_the_first_release_opens_whole(launch, home, cli):
    home.mkdir()
    with closing(sqlite3.connect(save_file())) as sql:
        sql.executescript((SAVES / "format-1.sql").read_text(encoding="utf-8"))
    stats = cli("stats", "--json").json
    assert (stats["bank"], stats["on_table"], stats["rounds"], stats["errors"]) == (965, 50, 2, 1)
    save = launch()
    assert [[result.part for result in saved.settlement.results] for saved in each_round(save.database)] == [
        ["hand"],
        ["ante", "play", "side"],
    ]
    assert list(lapses(save.database, "blackjack")) == ["hard:16:10"]
    seat = save.sit(load_table("blackjack", "single-deck"))
    for move in (Move.HIT, Move.STAND):
        seat, _ = save.play(seat, move)
    assert str(seat.snapshot.settlement) == "Dealer has 21: Hand 1 pushes, Hand 2 -$25"
