"""The options, the help and the records."""

import tomllib

import pytest

from cardtui.engine.moves import Bets
from cardtui.engine.notation import parse_cards
from cardtui.storage.paths import settings_file
from cardtui.storage.tables import load_table
from cardtui.ui.screens.help import TOPICS
from tests.ui.support import showing


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
@pytest.mark.parametrize("screen", ["options", "records", "help"])
async def test_the_page_is_drawn_as_before(screen, size, snapshot):
    async with showing(screen, size=size) as player:
        await player.settle()
        assert player.text == snapshot


async def test_options_change_by_keys_and_by_mouse_and_are_kept(tmp_path):
    async with showing("options", path=tmp_path / "save.db") as player:
        await player.press("down", "right")
        assert player.style_at((0, 2)).bgcolor.name == "#12346b"
        await player.click("[ ] no")
        await player.click("review")
        await player.click("always")
    kept = tomllib.loads(settings_file().read_text())
    assert kept == {"theme": "midnight", "poker_face_down": True, "coach": "always"}


async def test_a_typed_option_is_checked_and_can_be_taken_back():
    async with showing("options") as player:
        await player.click("Index plays")
        await player.press(*"lots", "enter")
        assert "'lots' is not a whole number" in player.words
        await player.press("7", "escape", "9", "down")
        assert player.app.settings.index_plays == 9


async def test_no_colour_leaves_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with showing() as player:
        styles = {segment.style for strip in player.strips for segment in strip}
        assert {colour.name for style in styles for colour in (style.color, style.bgcolor)} == {"default"}


async def test_sixteen_colours_give_green_felt_and_nothing_finer(monkeypatch):
    monkeypatch.setenv("COLORTERM", "")
    monkeypatch.setenv("TERM", "xterm")
    async with showing() as player:
        assert player.style_at((0, 2)).bgcolor.number == 2
        grounds = {segment.style.bgcolor for strip in player.strips for segment in strip}
        assert all(ground.number is not None and ground.number < 16 for ground in grounds)


async def test_each_help_topic_opens_by_its_digit_and_by_tab():
    async with showing("help", topic="blackjack") as player:
        await player.settle()
        seen = []
        for _ in TOPICS:
            seen.append(player.lines[3:])
            await player.press("tab")
        for key, lines in enumerate(seen, 1):
            await player.press(str(key))
            assert player.lines[3:] == lines
        assert len({tuple(lines) for lines in seen}) == len(TOPICS)
        assert not any("{" in line for lines in seen for line in lines)


async def test_a_badge_is_announced_and_unlocks_a_card_back(tmp_path):
    async with showing("records", path=tmp_path / "save.db", stacked=parse_cards("As 9d Ks 8c")) as player:
        await player.click((20, player.find("1 badge")[1] - 2))
        assert "Win one more badge to unlock Ocean." in player.text
        save = player.app.save
        save.play(save.sit(load_table("blackjack")), Bets(10))
        player.app.grade_rounds()
        await player.until(lambda: "★ Well Suited ★" in player.text)
        assert "Ocean" in player.text
        await player.open("records")
        assert "1 of 12 badges" in player.lines[0]
        await player.press("right")
        assert player.app.settings.card_back == "ocean"


async def test_practice_earns_no_badge():
    async with showing("records", stacked=parse_cards("As 9d Ks 8c")) as player:
        save = player.app.save
        save.play(save.sit(load_table("blackjack")), Bets(10))
        player.app.grade_rounds()
        await player.settle()
        assert not player.app.trophies.book.badges
