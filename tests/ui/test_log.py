from datetime import datetime

import pytest
from textual import events

from cardtui.engine import record
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.storage import rounds
from cardtui.storage.database import Database
from cardtui.storage.save import Save
from tests.storage.support import STRIP, fold, play
from tests.ui.support import showing


@pytest.fixture
def save(monkeypatch):
    """A hit on 12 and a stand on 15 against a ten, of which the second is wrong. Then a blackjack."""
    monkeypatch.setattr(rounds, "time", lambda: datetime(2026, 3, 14, 15, 9).timestamp())
    save = Save(Database(None), key_from_seed(0), parse_cards("Ts Th 2d 9c 3h As 7d Kh 5c"))
    play(save, STRIP, Bets(100), Move.HIT, Move.STAND, Bets(10))
    return save


async def test_the_log_lists_rounds_and_steps_through_one(save, snapshot):
    async with showing("log", save=save) as player:
        await player.settle()
        assert player.text == snapshot
        await player.press("m", "enter", "right")
        assert "You stood on hard 15 against a 10" in player.words and "Move 2 of 2" in player.text
        await player.click("Next move", times=2)
        assert "Dealer's 19 beats 15: Bet -$100" in player.words
        await player.press("escape", "m")
        assert "No earlier round has a mistake" in player.text


async def test_keys_and_the_mouse_reach_any_round_of_a_long_log(save):
    fold(save, 58)
    async with showing("log", save=save) as player:
        for keys, number in (
            (["pagedown"], 45),
            (["up"], 46),
            (["end"], 1),
            ("37", 37),
            (["home", "up"], 60),
        ):
            await player.press(*keys)
            assert f"To replay round {number} " in player.text
        await player.click("Older")
        await player.click("41  14 Mar")
        assert "To replay round 41 " in player.text
        await player.click("41  14 Mar")
        assert "ROUND 41" in player.text


async def test_keys_typed_ahead_land_on_the_right_round(save):
    fold(save, 38)
    async with showing("statistics", save=save) as player:
        await player.open("log")
        await player.burst("1", "9", "down", "enter")
        assert "ROUND 18" in player.text


async def test_the_replay_command_is_copied(save):
    async with showing("log", save=save) as player:
        await player.press("c")
        assert player.app.clipboard == 'cardtui replay blackjack --cards "As 7d Kh 5c" --bet 10'


async def test_a_round_that_is_dealt_differently_now_shows_its_result(save, monkeypatch):
    monkeypatch.setattr(record, "DEALING", 2)
    async with showing("log", save=save) as player:
        await player.press("enter", "right")
        assert "Bet +$15" in player.words and "Its result stands" in player.words


async def test_an_empty_log_says_so_and_ignores_its_keys():
    async with showing("log") as player:
        await player.press("enter", "down", "5", "c", "m", "end", "pagedown")
        assert "No rounds yet" in player.text


async def test_the_wheel_moves_through_the_rounds(save):
    fold(save, 8)
    async with showing("log", save=save) as player:
        player._post_mouse(events.MouseScrollDown, (20, 5), 0)
        await player.until(lambda: "To replay round 7 " in player.text, seconds=5)
