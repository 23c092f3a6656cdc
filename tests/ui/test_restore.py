from contextlib import closing

import pytest

from cardtui.cli.game_save import game_save
from cardtui.storage.backups import write_backup
from cardtui.storage.database import Database
from cardtui.storage.errors import DamagedSave
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.ui.app import CardApp
from tests.storage.support import fold
from tests.ui.support import showing


@pytest.fixture
def backup():
    with closing(Database(save_file())) as database:
        fold(Save(database), 3)
    made = write_backup(save_file())
    save_file().write_bytes(b"")
    return made


@pytest.mark.parametrize(("button", "agreed"), [("Restore the backup", True), ("change nothing", False)])
async def test_the_offer_says_what_the_backup_holds(backup, button, agreed):
    async with showing("restore", cause="it is [empty]", backup=backup) as player:
        assert "it is [empty]" in player.words and "3 rounds and a bank of $985" in player.words
        await player.click(button)
    assert bool(player.app.return_value) == agreed


def test_the_game_goes_on_from_a_backup_that_is_accepted(backup, monkeypatch):
    monkeypatch.setattr(CardApp, "run", lambda _: "restore")
    with game_save(Settings()) as save:
        assert save.bank() == 98_500


def test_a_backup_that_is_declined_changes_nothing(backup, monkeypatch):
    monkeypatch.setattr(CardApp, "run", lambda _: None)
    with pytest.raises(DamagedSave), game_save(Settings()):
        pass
    assert save_file().read_bytes() == b""
