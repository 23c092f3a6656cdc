from datetime import date, timedelta

import pytest

from cardtui.engine.money import BUY_IN
from cardtui.tour.daily.attempt import Attempt
from cardtui.tour.daily.book import DailyBook
from cardtui.tour.standing import daily_standing
from cardtui.ui.move_keys import MOVE_KEYS
from cardtui.ui.screens.daily.play import DailyPlay
from tests.tour.players import attempt_played, timid_move
from tests.ui.support import showing

PAST = date(2024, 2, 29)


def standing(player):
    return daily_standing(player.app.save.database, date.today())


async def resume_after(player, rounds):
    today = date.today()
    DailyBook(player.app.save.database, today).keep(attempt_played(Attempt.new(today), rounds))
    await player.open("daily")


async def play_a_round(player):
    await player.press("space")
    while (table := player.screen.host.snapshot).in_round:
        await player.press(MOVE_KEYS[timid_move(table)])


async def test_there_are_no_tips_and_no_chart():
    async with showing("daily") as player:
        await player.press("enter", "space")
        table = player.screen
        await player.press("t", "c")
        await player.settle()
        assert player.screen is table
        assert "Best" not in player.text


async def test_the_games_change_tables():
    async with showing("daily") as player:
        await resume_after(player, 9)
        await play_a_round(player)
        await player.click("On to poker")
        assert "Round 11 of 20" in player.text
        await play_a_round(player)
        assert standing(player).played == 11
        assert player.app.save.bank() == BUY_IN


async def test_the_result_is_copied_kept_and_printed_on_exit_and_practice_changes_nothing():
    async with showing("daily") as player:
        await resume_after(player, 19)
        await play_a_round(player)
        await player.press("space")
        await player.settle()
        await player.click("Copy")
        scored = standing(player)
        assert player.app.clipboard.startswith(f"cardtui daily {date.today()}: {scored.score}/20\n")
        assert scored.streak == 1
        await player.press("a")
        await play_a_round(player)
        assert standing(player) == scored
        await player.press("escape", "q")
    assert player.app.clipboard in player.app.return_value


async def test_an_earlier_day_is_practice():
    async with showing("daily") as player:
        await player.press("left")
        assert "A past day is practice." in player.words
        await player.press("enter")
        await play_a_round(player)
        assert not DailyBook(player.app.save.database, date.today() - timedelta(1)).attempt.rounds


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_pages(size, snapshot):
    async with showing("daily", size=size, date=PAST) as player:
        assert player.text == snapshot
        await player.open("daily", play=DailyPlay(attempt_played(Attempt.new(PAST))))
        await player.settle()
        assert player.text == snapshot


@pytest.mark.parametrize("detour", [(), ("question_mark",)])
async def test_the_palette_has_no_chart_during_the_scored_attempt(detour):
    async with showing("daily") as player:
        await player.press("enter", "space", *detour, "ctrl+p")
        await player.until(lambda: "Twenty rounds, the same" in player.text)
        assert "Strategy chart" not in player.text
