import asyncio

import pytest
from textual.events import Key

from cardtui.engine.moves import Bets
from cardtui.storage.history import EVERYTHING
from cardtui.storage.paths import save_file, tables_folder
from cardtui.storage.settings import load_settings
from cardtui.storage.statistics import read_statistics
from cardtui.storage.tables import load_table
from cardtui.training.summary import habit_text
from cardtui.ui.screens.table.buttons import MOVE_KEYS
from cardtui.ui.widgets.plot_holder import PlotHolder
from tests.ui.support import playing
from tools.autoplay import autoplay

TWO_ROUNDS = ("Ts Th 6d 9c  Ts 9h Qd 8c", ("space", "s", "space", "s"))


async def test_the_lobby_lists_every_table_and_a_click_on_cards_opens_the_game():
    async with playing() as player:
        assert all(name in player.text for name in ("strip", "downtown", "single-deck", "european", "casino"))
        await player.click("european")
        assert "no hole card, double on 9-11, double after a split" in player.words
        x, y = player.find("B Blackjack")
        await player.pilot.click(offset=(x + 2, y - 2))
        await player.pilot.pause()
        assert "BLACKJACK  european" in player.text


async def test_the_lobby_spells_out_every_built_in_table_at_80x24():
    async with playing() as player:
        for _ in range(9):
            await player.settle()
            assert "…" not in player.text
            await player.press("down")


async def test_a_bad_table_file_and_an_odd_name_do_not_stop_the_lobby():
    (folder := tables_folder() / "blackjack").mkdir(parents=True)
    (folder / "bad.toml").write_text("deks = 2")
    (folder / "[b]賭場.toml").write_text("decks = 2")
    async with playing(size=(100, 32)) as player:
        assert "bad.toml: There is no key 'deks'. Did you mean 'decks'?" in player.text
        assert "[b]賭場" in player.text


async def test_options_apply_at_once_and_are_kept():
    async with playing("blackjack", "Td 9h Qd 8c", path=save_file()) as player:
        await player.press("space")
        red = player.style_at("Q  ").color
        await player.press("o")
        await player.click("Four-colour deck")
        await player.press("right", "escape")
        await player.pilot.pause()
        assert player.style_at("Q  ").color != red
    assert (load_settings().four_colour, load_settings().animation) == (True, "normal")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_ascii_mode_draws_nothing_else_on_any_page(size):
    async with playing("blackjack", "Ks Ah Qd 8c", size=size, ascii=True) as player:
        for keys in (
            "space n t",
            "c",
            "escape s l",
            "enter",
            "escape escape ?",
            "escape escape",
            "s",
            "3",
            "escape d",
            "enter",
            "escape escape e",
            "escape m",
            "escape p space",
        ):
            await player.press(*keys.split())
            await player.settle()
            assert player.text.isascii(), player.text


async def test_no_color_draws_outlined_cards_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing("blackjack", "Ks 9h Qd 8c") as player:
        await player.press("space")
        assert "│K    │" in player.text
        styles = {segment.style for strip in player.strips for segment in strip}
        assert all(style.color.is_default and style.bgcolor.is_default for style in styles)


async def test_help_opens_on_the_game_and_scrolls_to_its_end():
    async with playing("poker") as player:
        await player.press("question_mark")
        assert "Straight flush: three in a row" in player.text
        await player.press("end")
        assert "stands even if you fold" in player.words
        for tab, heading in (
            ("1 Blackjack", "The aim"),
            ("3 Keys", "Between rounds"),
            ("4 Coach", "What the coach"),
            ("5 Counting", "Why count"),
        ):
            await player.click(tab)
            assert heading in player.text


async def test_the_log_steps_through_a_round_with_its_verdict():
    async with playing("blackjack", TWO_ROUNDS[0]) as player:
        await player.press(*TWO_ROUNDS[1], "l")
        await player.settle()
        await player.click("M Earlier mistake")
        assert 'cardtui replay blackjack --cards "Ts Th 6d 9c" --bet 10 --moves "stand"' in player.text
        await player.press("enter")
        assert "SHOWS 10" in player.text
        assert "Surrendering is worth $0.41 more" in player.text
        await player.click("Next move")
        assert "Dealer's 19 beats 16: Bet -$10" in player.text


async def test_statistics_split_the_result_and_filter_it():
    async with playing("blackjack", TWO_ROUNDS[0]) as player:
        await player.press(*TWO_ROUNDS[1], "escape", "s")
        await player.settle()
        assert all(
            figure in player.text for figure in ("-$0.07", "-$0.41", "+$0.48", "2 rounds: 1 won, 1 lost")
        )
        assert any("\u2801" <= glyph <= "\u28ff" for glyph in player.text)
        await player.click("2 Accuracy")
        assert "50.0%" in player.text
        await player.click("3 Error map")
        assert player.lines[player.find("   16  ")[1]].split()[9] == "1"
        await player.click("4 Habits")
        assert "You stood on hard 16 against a 10; better to surrender." in player.text
        await player.press("g", "g")
        assert "No rounds here yet" in player.text


async def test_leaving_a_page_at_any_moment_while_its_plot_mounts_is_safe():
    async with playing("blackjack", TWO_ROUNDS[0]) as player:
        await player.press(*TWO_ROUNDS[1], "escape")
        await player.settle()
        for turns in range(30):
            player.app.post_message(Key("s", "s"))
            while not player.app.screen.query("Plot"):
                await asyncio.sleep(0)
            for _ in range(turns):
                await asyncio.sleep(0)
            await player.burst("2", "escape")
        assert "LOBBY" in player.text


async def test_quitting_while_the_plot_loads_is_safe():
    async with playing() as player:
        await player.press("s")
        holder = player.app.screen.query_one(PlotHolder)
        player.app.exit()
        await holder._load()
    assert player.app.return_code == 0


async def test_a_mistake_at_the_table_is_drilled_and_progress_is_kept():
    async with playing("blackjack", TWO_ROUNDS[0], path=save_file()) as player:
        await player.press(*TWO_ROUNDS[1])
        await player.settle()
        await player.press("escape", "d")
        assert "Next: Hard totals" in player.text
        await player.click("My mistakes (1)")
        await player.click("Enter Start")
        await player.settle()
        for _ in range(2):
            assert "HARD 16" in player.text
            await player.press("r")
            if "cannot surrender" in player.text:  # a hand of three cards
                await player.press("s")
        assert "2 OF 2 RIGHT" in player.text
    async with playing(path=save_file()) as player:
        await player.press("d")
        assert "My mistakes       100%" in player.text


async def test_a_silent_test_reports_only_at_the_end():
    async with playing("poker") as player:
        await player.press("escape", "d", "s")
        await player.click("Play or fold")
        await player.press("enter")
        await player.settle()
        await player.press(*"p" * 19)
        assert "You played" not in player.text
        await player.click("P Play")
        assert "OF 20 RIGHT" in player.text
        assert "Folding is worth" in player.text


async def test_a_long_report_scrolls_to_its_last_error(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    async with playing() as player:
        await player.press("d", "s")
        await player.click("Soft")
        await player.press("enter")
        await player.settle()
        wrong = set()
        while question := player.app.page._question:
            move, reply = next((move, reply) for move, reply in question.replies.items() if not reply.right)
            wrong.add(reply.brief or reply.text)
            await player.press(MOVE_KEYS[move])
        seen = player.words
        assert "0 OF 20 RIGHT" in seen
        assert not all(error in seen for error in wrong)
        await player.click("▼")
        assert all(error in seen + player.words for error in wrong)


async def test_a_deck_is_counted_down_by_mouse():
    async with playing() as player:
        await player.press("d")
        await player.click("Count a deck")
        await player.click("Enter Start")
        await player.settle()
        while "Space" in player.text:
            await player.click("Space")
        await player.click("+5")
        await player.click("+5")
        await player.click("Answer")
        assert "0 OF 1 RIGHT" in player.text
        assert "The cards held back were" in player.text


async def test_the_editor_prices_each_change_and_its_table_plays_at_once():
    async with playing() as player:
        await player.press("e", "up", *"St. Qrs", "enter", "down", "down", "right")
        await player.settle()
        assert "HOUSE EDGE 0.528%" in player.text  # Farmer's 0.5298 for this chart, less its one better cell
        await player.press("up", "up", "9", "enter")
        assert "The nearest is 8" in player.text
        await player.click("S Save")
        await player.press("enter")
        assert "BLACKJACK  St. Qrs" in player.text
        assert "DEALER HITS SOFT 17" in player.text
    assert load_table("blackjack", "st. qrs").rules.h17


async def test_deleting_a_table_keeps_its_round_in_progress():
    async with playing(path=save_file()) as player:
        await player.press("end", "e", "s", "enter", "space", "escape", "e", "x")
        assert (tables_folder() / "poker" / "my-table-1.toml").exists()
        await player.press("x")
        assert not (tables_folder() / "poker" / "my-table-1.toml").exists()
        await player.press("enter", "f")
        assert "You fold: Ante -$10" in player.text


async def test_the_editor_asks_before_dropping_changes():
    async with playing() as player:
        await player.press("e", "down", "left", "escape")
        assert "not saved" in player.text
        await player.press("escape")
        assert "LOBBY" in player.text


async def test_a_name_that_no_file_can_have_is_refused_as_it_is_entered():
    async with playing() as player:
        await player.press("e", "up", *"6:5", "enter")
        assert "A name cannot hold ':'" in player.text


@pytest.mark.parametrize(("key", "expected"), [("right", "50"), ("left", "25")])
async def test_an_arrow_goes_from_a_typed_number_to_its_neighbour(key, expected):
    async with playing() as player:
        await player.press("e", "end", *["up"] * 3)
        assert player.app.page.form.field.key == "min_bet"
        await player.press("3", "0", "enter", key)
        assert player.app.page.form.field.value == expected


async def test_the_table_filter_goes_through_both_games_and_back():
    async with playing() as player:
        for game in ("blackjack", "poker"):
            autoplay(player.app.save, load_table(game), 3, Bets(10))
        await player.press("s", "3")
        shown = []
        for _ in range(3):
            await player.press("t")
            shown.append((" ".join(player.lines[-1].split()[1:5]), "PAIR" in player.text))
        assert shown == [
            ("Blackjack T strip S", True),
            ("Poker T casino S", False),
            ("Both games T All", True),
        ]


async def test_habits_scroll_to_the_cheapest():
    async with playing() as player:
        autoplay(player.app.save, load_table("blackjack"), 40, Bets(10), slips=1)
        await player.press("s", "4", "end")
        last = read_statistics(player.app.save.database, EVERYTHING).habits[-1]
        assert habit_text(*last[:3]) in player.text
        await player.press("home")
        assert habit_text(*last[:3]) not in player.text


async def test_a_drill_left_after_two_answers_has_no_score():
    async with playing() as player:
        await player.press("d", "enter")
        await player.settle()
        await player.press("s", "s", "escape")
        assert "Started, with no score yet" in player.text
