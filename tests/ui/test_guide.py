import pytest

from cardtui.engine.money import BUY_IN
from cardtui.tour.lessons import LESSONS
from tests.ui.support import showing


@pytest.mark.parametrize(("game", "keys"), [("blackjack", ("space", "h", "s")), ("poker", ("space", "p"))])
async def test_a_guided_hand_shows_every_word_and_ends_at_a_real_table(game, keys):
    lesson = LESSONS[game]
    async with showing("guide", game=game) as player:
        for step, key in zip(lesson.steps, keys, strict=True):
            assert step.caption in player.words
            await player.press(key)
        assert lesson.ending in player.words
        await player.click("Take a seat")
        assert player.screen.host.ordinary
        assert player.screen.host.table.game == game
        assert player.app.save.bank() == BUY_IN


async def test_another_move_gets_a_reason():
    async with showing("guide", game="blackjack") as player:
        await player.press("space", "s")
        assert "Try Hit." in player.words
        assert player.screen.host.snapshot.in_round


async def test_escape_skips_it():
    async with showing("guide", game="poker") as player:
        await player.press("space", "escape")
        assert player.screen.host.ordinary
