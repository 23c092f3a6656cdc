import pytest

from cardtui.engine.notation import parse_cards
from cardtui.storage.database import Database
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save


@pytest.fixture
def launch():
    """Open the save as another run of the app would, with cards on top of the next new shoe."""
    opened = []

    def open_save(cards=""):
        opened.append(Database(save_file()))
        return Save(opened[-1], stacked=parse_cards(cards, 6, need_suits=False))

    yield open_save
    for database in opened:
        database.close()
