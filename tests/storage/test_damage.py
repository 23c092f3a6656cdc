"""Whatever has happened to the save, it is explained and nothing more is lost."""

import csv
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from cardtui.engine.moves import Bets
from cardtui.storage import checks
from cardtui.storage.backups import write_backup
from cardtui.storage.database import Database
from cardtui.storage.errors import DamagedSave, SaveError
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from tests.storage.support import STRIP, execute, fold, kill, play, unpack

PAGE = 4096


def rewrite(change):
    return lambda: save_file().write_bytes(change(save_file().read_bytes()))


def contents():
    return {
        path.name: path.read_bytes()
        for path in save_file().parent.glob("cardtui.db*")
        if path.suffix in (".db", ".db-wal")
    }


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (rewrite(lambda _: b"not a database, but long enough" * 9), "damaged"),
        (rewrite(lambda old: old[:9000]), "damaged"),
        (rewrite(lambda old: old[:-PAGE] + b"\xff" * PAGE), "damaged"),
        (rewrite(lambda old: old[:1]), "cut short"),
        (rewrite(lambda _: b""), "it is empty"),
        (lambda: execute("PRAGMA application_id = 7"), "not a cardtui save"),
        (lambda: execute("PRAGMA user_version = 99"), "newer cardtui"),
        (lambda: execute("UPDATE seats SET shoe = '{}'"), "damaged"),
        (lambda: execute("UPDATE seats SET moves = CAST(x'ff' AS TEXT)"), "damaged"),
        (lambda: execute("DELETE FROM account"), "damaged"),
    ],
)
def test_a_bad_save_is_explained_and_left_untouched(launch, spoil, cause):
    save = launch()
    play(save, STRIP, Bets(10))
    save.database.close()
    spoil()
    before = contents()
    with pytest.raises(SaveError, match=cause), closing(Database(save_file())) as database:
        Save(database).sit(STRIP)
    assert contents() == before


@pytest.mark.parametrize(
    "spoil", [lambda old: old[:-PAGE] + b"\xff" * PAGE, lambda _: b"", lambda _: b"x" * 999]
)
def test_a_damaged_save_does_not_have_its_log_merged_into_it(launch, spoil):
    save = launch()
    fold(save, 2)
    kill(save.database)
    rewrite(spoil)()
    before = contents()
    with pytest.raises(DamagedSave):
        Database(save_file())
    assert contents() == before


def test_the_moves_in_a_killed_programs_log_are_kept(launch):
    for rounds in (1, 2, 150):  # the last is enough for the log to be merged and reused
        save = launch()
        fold(save, rounds)
        kill(save.database)
    assert launch().bank() == (1000 - 5 * 153) * 100


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize("small_pages", [0, 1000])
def test_a_backup_copied_over_a_killed_save_opens_as_it_was(launch, home, monkeypatch, by_hand, small_pages):
    monkeypatch.setattr(checks, "_SMALL_PAGES", small_pages)
    save = launch()
    fold(save, 3)
    save.database.close()
    backup = shutil.copy(save_file(), home / "mine") if by_hand else write_backup(save_file()).path
    save = launch()
    fold(save, 40)
    save.database.close()
    save = launch()
    fold(save, 2)
    kill(save.database)
    shutil.copy2(backup, save_file())
    assert launch().bank() == 98_500
    assert execute("PRAGMA integrity_check") == [("ok",)]
    assert len(list(home.glob("cardtui-*-stale.db-wal"))) == 1


@pytest.mark.parametrize(("copied_over", "buy_ins"), [(False, 18), (True, 16)])
def test_the_first_releases_log_is_used_only_if_it_fits(home, launch, copied_over, buy_ins):
    def buy_in(sql):
        sql.executescript("INSERT INTO buy_ins VALUES (9e9, 100); UPDATE account SET bank = bank + 100")

    unpack(1, home)
    backup = save_file().read_bytes()
    with closing(sqlite3.connect(save_file())) as sql:
        buy_in(sql)
        sql.execute("VACUUM")
    buy_in(sql := sqlite3.connect(save_file()))
    sql.executescript("UPDATE rounds SET at = at + 1 WHERE id > 2800")
    kill(sql)
    if copied_over:
        save_file().write_bytes(backup)
    launch()
    assert execute("SELECT count(*) FROM buy_ins") == [(buy_ins,)]


def test_a_fresh_start_keeps_the_log_of_the_save_that_was_moved_away(launch, home):
    save = launch()
    fold(save, 2)
    kill(save.database)
    save_file().rename(home / "old")
    assert launch().bank() == 100_000
    assert len(list(home.glob("cardtui-*-stale.db-wal"))) == 1


def test_an_sql_error_is_not_damage(launch):
    with pytest.raises(SaveError, match="syntax error") as raised, launch().database.transaction() as sql:
        sql.execute("SOME NEWER SYNTAX")
    assert "damaged" not in str(raised.value)


def test_an_unwritable_place_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SaveError, match="Cannot use the save"):
        Database(tmp_path / "file" / "cardtui.db")


def test_a_move_that_cannot_be_saved_is_not_made(launch):
    save = launch()
    seat = save.sit(STRIP)
    with save.database.transaction() as sql:
        sql.execute("PRAGMA query_only = ON")
    with pytest.raises(SaveError, match="readonly"):
        save.play(seat, Bets(10))
    assert save.bank() == 100_000


@pytest.fixture
def permissions_hold(monkeypatch):
    """Even for the superuser, who may write anything."""
    monkeypatch.setattr(os, "access", lambda path, _: bool(path.stat().st_mode & 0o200))


def test_a_save_that_was_once_read_only_works_again(launch, home, permissions_hold):
    save = launch()
    fold(save, 1)
    kill(save.database)
    for path in home.iterdir():
        path.chmod(0o444)
    with pytest.raises(SaveError, match="read-only"):
        launch()
    save_file().chmod(0o644)
    fold(launch(), 1)
    assert all(os.access(path, os.W_OK) for path in home.iterdir())


def test_a_read_only_save_of_the_first_format_is_read_and_not_changed(cli, home, permissions_hold):
    expected = unpack(1, home)["stats"][0]["output"]
    before = sorted(home.iterdir()), save_file().read_bytes()
    save_file().chmod(0o444)
    assert cli("stats", "--json").json["net_parts"] == expected["net_parts"]
    assert (sorted(home.iterdir()), save_file().read_bytes()) == before


def exported(cli):
    before = save_file().read_bytes()
    run = cli("history", "--csv")
    rounds = [int(row["round"]) for row in csv.DictReader(run.out.splitlines())]
    assert (run.code, save_file().read_bytes()) == (2, before)
    assert "damaged" in run.err and f"The {len(rounds):,} rounds above" in run.err
    return rounds


@pytest.mark.parametrize("migrated", [False, True])
def test_an_export_gives_the_rounds_on_both_sides_of_a_lost_page(cli, home, migrated):
    cards = unpack(1, home)["history"]["rounds"][1500]["cards"].encode()
    if migrated:
        Database(save_file()).close()
        execute("VACUUM")
    data = save_file().read_bytes()
    start = data.index(cards) // PAGE * PAGE
    on_the_page = int.from_bytes(data[start + 3 : start + 5])
    save_file().write_bytes(data[:start] + bytes(PAGE) + data[start + PAGE :])
    rounds = exported(cli)
    assert (len(rounds), 1501 in rounds, rounds[-1]) == (2855 - on_the_page, False, 2855)


def test_an_export_gives_what_is_left_of_a_save_that_was_cut_short(cli, home):
    unpack(1, home)
    rewrite(lambda old: old[: len(old) // 2])()
    rounds = exported(cli)
    assert rounds == list(range(1, len(rounds) + 1))
    assert len(rounds) > 1200


def test_an_export_passes_over_a_row_that_means_nothing(cli, launch):
    save = launch()
    fold(save, 3)
    save.database.close()
    execute("UPDATE rounds SET results = 'x' WHERE id = 2")
    assert exported(cli) == [1, 3]
