import pytest
from textual.events import Key, Resize
from textual.geometry import Size

from cardtui.engine.moves import Bets
from cardtui.storage.progress import COUNT_CHECKS, note_answer
from cardtui.storage.tables import load_table
from tests.ui.support import playing
from tools.autoplay import autoplay


@pytest.mark.parametrize("keys", ["", "b", "p", "bc", "d", "s", "l", "m", "e", "o", "?"])
async def test_a_key_between_a_resize_and_its_layout_leaves_the_page_whole(keys):
    async with playing() as player:
        app, whole = player.app, Size(80, 24)
        autoplay(app.save, load_table("blackjack"), 5, Bets(10))
        note_answer(app.save.database, COUNT_CHECKS, None, right=True, seconds=1)
        for key in keys:
            await player.press(key)
            await player.settle()
        await player.settle()
        before = player.lines
        for small in ((20, 5), (80, 10), (1, 1)):
            await player.pilot.resize_terminal(*small)
            await player.until(lambda small=small: app.page.outer_size == small)
            await player.pilot.pause()
            app.post_message(Resize(whole, whole))
            app.post_message(Key("f9", None))
            await player.until(lambda: player.lines[:3] + player.lines[-1:] == before[:3] + before[-1:])
        assert "needs 80x24" not in player.text
