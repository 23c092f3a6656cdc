"""The coach and the count, as the table shows them."""

import pytest

from cardtui import workbench
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import HILO, parse_ramp
from tests.ui.support import playing
from tests.ui.table.helpers import piles


async def test_the_coach_speaks_for_a_mistake_and_not_for_a_plain_right_move():
    async with playing("blackjack", "Ts 6h Qd 8c 9d  Ts 6h Qd 8c") as player:
        await player.press("space", "s")
        await player.settle()
        assert "✓" not in player.text and "✗" not in player.text
        await player.press("t")
        await player.settle()
        assert "✓ You stood on a pair of 10s against a 6: right." in player.text
        await player.press("space", "p")
        await player.settle()
        assert "✗ You split a pair of 10s against a 6. Standing is worth" in player.words


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_a_fold_is_priced_at_what_it_loses(size):
    async with playing("poker", "Kh 9h 3h", size=size) as player:
        await player.press("tab", "3", "space", "t")
        await player.settle()
        assert "-$15.00" in player.text and "-$30" not in player.text


@pytest.mark.parametrize(
    ("coach", "unasked", "asked"), [("always", True, True), ("request", False, True), ("off", False, False)]
)
async def test_when_a_tip_is_given(coach, unasked, asked):
    async with playing("blackjack", "Ts 6h 3d 8c", coach=coach) as player:
        await player.press("space")
        await player.settle()
        assert ("Best: Stand" in player.text) == unasked
        await player.press("t")
        await player.settle()
        assert ("Best: Stand" in player.text) == asked


@pytest.mark.parametrize(
    ("system", "lines"),
    [("hilo", ("HI-LO", "Running +3", "True    0")), ("halves", ("Running +3.5",)), ("ko", ("Running -17",))],
)
async def test_the_count_is_in_the_players_own_system(system, lines):
    async with playing("blackjack", "5s 6h 4d Kc", system=system) as player:
        await player.press("v", "space")
        await player.settle()
        assert all(line in player.text for line in lines)
        assert ("True" in player.text) == (system != "ko")


async def test_every_fourth_round_asks_for_the_count():
    async with playing("blackjack", "T 9 9 9 " * 4 + "T 8 8 T " * 4, count_checks=True) as player:
        await player.settle()
        await player.press(*["space", "s"] * 4)
        assert "What is the running count" in player.text
        await player.press("-", "4", "enter")
        assert "Right: the running count is -4." in player.text
        await player.press(*["space", "s"] * 4)
        await player.click("More")
        await player.click("Answer")
        assert "Not +1: the running count is -12." in player.text


async def test_a_check_of_the_count_leaves_the_other_keys_their_jobs():
    async with playing("blackjack", "T 9 9 9 " * 5, count_checks=True) as player:
        await player.settle()
        await player.press(*["space", "s"] * 4, "2", "space")
        assert "HARD 19" in player.text and "Bank $1,030" in player.text


async def test_the_bet_keys_follow_a_ramp():
    workbench.keep_ramp(load_table("blackjack", "downtown").rules, HILO, parse_ramp("10 1:30 2:80 chips"))
    async with playing("blackjack", "5 T 6 7 4", table="downtown", show_count=True) as player:
        await player.settle()
        await player.press("3")
        assert piles(player) == ["$80"] and "Keys 1 to 3 bet $10, $30, $80." in player.text
        await player.press("down")
        assert piles(player) == ["$30"]
        await player.press("r", "space", "h", "s")
        assert "Bet -$10" in player.text and "Ramp $30" in player.text
        await player.press("r")
        assert piles(player) == ["$30"]
