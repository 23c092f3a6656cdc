import pytest

from cardtui.storage.backups import Stopped, backups_folder, list_backups, write_backup
from cardtui.storage.keeper import backing_up
from cardtui.storage.paths import save_file
from tests.storage.support import execute, fold, kill, unpack


def sitting(launch, rounds):
    save = launch()
    with backing_up(save.database):
        fold(save, rounds)
    save.database.close()


def kept():
    return [backup.rounds for backup in list_backups(save_file())]


def test_the_last_two_states_are_kept_and_an_idle_sitting_pushes_none_out(launch):
    for rounds in (1, 1, 1, 0):
        sitting(launch, rounds)
    assert kept() == [3, 2]
    assert len(list(backups_folder(save_file()).iterdir())) == 2


def test_neither_a_migration_nor_a_fresh_start_costs_the_earlier_backups(launch, home):
    unpack(1, home)
    for _ in range(3):
        sitting(launch, 1)
    save_file().unlink()
    for _ in range(3):
        sitting(launch, 1)
    assert kept() == [3, 2, 2858, 2857, 2855]


def test_a_save_that_is_damaged_in_play_is_not_backed_up(launch):
    sitting(launch, 1)
    save = launch()
    with backing_up(save.database):
        fold(save, 1)
        with save_file().open("r+b") as file:
            file.seek(-4096, 2)
            file.write(b"\xff" * 4096)
    assert (kept(), "damaged" in str(save.database.damage)) == ([1], True)


def test_a_backup_that_is_given_up_leaves_nothing(launch):
    launch()
    with pytest.raises(Stopped):
        write_backup(save_file(), stopping=lambda: True)
    assert not list(backups_folder(save_file()).iterdir())


def test_a_backup_that_cannot_be_made_is_reported_and_play_goes_on(launch):
    save = launch()
    backups_folder(save_file()).touch()
    with backing_up(save.database) as keeper:
        fold(save, 1)
    assert "File exists" in str(keeper.failure)


def test_restore_takes_the_latest_good_backup_and_keeps_the_damaged_save(launch, cli, home):
    sitting(launch, 1)
    sitting(launch, 1)
    latest = list_backups(save_file())[0].path
    latest.write_bytes(latest.read_bytes()[:-4096] + b"\xff" * 4096)
    save = launch()
    fold(save, 1)
    kill(save.database)
    save_file().write_bytes(b"")
    assert cli("restore", "--json").json["restored"]["rounds"] == 1
    assert cli("stats", "--json").json["bank"] == 995
    assert sorted(path.name.split("-replaced")[1] for path in home.glob("*-replaced*")) == [".db", ".db-wal"]


def test_restore_leaves_a_sound_save_alone_unless_forced(launch, cli):
    sitting(launch, 1)
    sitting(launch, 1)
    refused = cli("restore")
    assert (refused.code, "not damaged" in refused.err) == (2, True)
    older = cli("restore", "--list", "--json").json["backups"][1]["file"]
    replaced = cli("restore", older, "--force", "--json").json["kept"]
    assert execute("SELECT bank FROM account") == [(99_500,)]
    assert execute("SELECT bank FROM account", replaced) == [(99_000,)]


def test_restore_finds_a_row_that_means_nothing(launch, cli):
    sitting(launch, 2)
    execute("UPDATE rounds SET cards = 'zz' WHERE id = 1")
    assert "with 2 rounds and a bank of $990" in cli("restore").out


def test_restore_waits_for_the_game_to_be_closed(launch, cli):
    sitting(launch, 1)
    launch()
    assert "Quit it first" in cli("restore", "--force").err


def test_without_a_good_backup_restore_changes_nothing(cli, home):
    assert "no good backup" in cli("restore").err
    assert not home.exists()
    home.mkdir()
    save_file().write_text("x" * 500)
    (home / "notes.txt").write_text("y" * 500)
    assert "history --csv" in cli("restore").err
    assert "not a good backup" in cli("restore", home / "notes.txt").err
    assert save_file().read_text() == "x" * 500


def test_restore_passes_over_a_backup_that_has_the_same_bad_row(launch, cli):
    sitting(launch, 2)
    execute("UPDATE rounds SET cards = 'zz' WHERE id = 1")
    sitting(launch, 1)
    assert (kept(), cli("restore", "--json").json["restored"]["rounds"]) == ([3, 2], 2)
