import asyncio

import pytest

from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.storage.database import Database
from cardtui.storage.save import Save
from cardtui.ui.background import Background
from tests.storage.support import STRIP, fold, play
from tests.ui.support import showing


@pytest.fixture
def save():
    """$100 lost by standing on 16 against a ten; then, in this sitting, two poker hands folded."""
    database = Database(None)
    play(Save(database, key_from_seed(0), parse_cards("Ts Th 6d 9c")), STRIP, Bets(100), Move.STAND)
    save = Save(database, key_from_seed(0))
    fold(save, 2)
    return save


@pytest.mark.parametrize("tab", "12345")
async def test_each_tab(save, tab, snapshot):
    async with showing("statistics", save=save) as player:
        await player.settle()
        await player.press(tab)
        await player.settle()
        assert player.text == snapshot


async def test_the_filters_choose_the_rounds(save):
    async with showing("statistics", save=save) as player:
        await player.settle()
        for key, scope, played in (
            ("g", "all blackjack tables, all time", "1 round: 0 won, 1 lost, 0 even; $100 bet"),
            ("s", "all blackjack tables, this sitting", "No rounds here yet"),
            ("g", "all poker tables, this sitting", "2 rounds: 0 won, 2 lost, 0 even; $10 bet"),
            ("t", "poker at casino, this sitting", "2 rounds"),
        ):
            await player.press(key)
            assert scope in player.text and played in player.text


async def test_tabs_turn_by_click_and_by_keys_typed_ahead(save):
    async with showing("statistics", save=save) as player:
        await player.settle()
        await player.click("Habits")
        await player.until(lambda: "You stood on hard 16 against a 10; better to surrender." in player.text)
        await player.burst("right", "right", "left", "left", "left")
        assert "always right" in player.text


async def test_rounds_without_grades_are_counted_and_said_to_be_waiting(save):
    class Stalled(Background):
        async def run(self, *_):
            await asyncio.Event().wait()

    async with showing("statistics", save=save, background=Stalled()) as player:
        assert "3 rounds are waiting for their grades" in player.words
        assert player.text.count("-$110") == 2  # the net result, and luck
