"""The lobby, the list of tables and the command palette."""

from datetime import date, timedelta

import pytest

from cardtui.engine.moves import Bets
from cardtui.storage.documents import write_document
from cardtui.storage.paths import tables_folder
from cardtui.storage.tables import load_table
from cardtui.tour.standing import DAILY, daily_document
from cardtui.ui.app import CardApp
from cardtui.ui.routes import ROUTES
from tests.ui.support import showing

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])


@pytest.fixture
def opened(monkeypatch):
    """Notes each request for a screen beyond the lobby's own, in place of opening it."""
    requests, on_open = [], CardApp.on_open

    def note(app, request):
        if request.name in ("lobby", "tables", "options"):
            return on_open(app, request)
        table = request.arguments.get("table")
        requests.append(f"{request.name} {table.game} {table.name}" if table else request.name)
        return None

    monkeypatch.setattr(CardApp, "on_open", note)
    return requests


async def after_a_deal(player, game, name):
    save = player.app.save
    save.play(save.sit(load_table(game, name)), Bets(10))
    await player.open("lobby")


@SIZES
async def test_the_lobby_is_drawn_as_before(size, snapshot):
    async with showing(size=size) as player:
        assert player.text == snapshot


@pytest.mark.parametrize("settings", [{"ascii": True}, {"theme": "outline"}], ids=["ascii", "outline"])
async def test_the_lobby_is_drawn_without_block_art(settings, snapshot):
    async with showing(settings=settings) as player:
        assert player.text == snapshot


async def test_each_letter_key_leads_where_it_did_in_the_first_release(opened):
    async with showing() as player:
        await player.press("enter", "b", "P", "d", "s", "m", "e", "l", "?")
    assert opened == [
        *("table blackjack strip", "table blackjack strip", "table poker casino", "drills blackjack strip"),
        *("statistics", "simulator blackjack strip", "editor blackjack strip", "log", "help"),
    ]


async def test_the_cards_are_buttons_and_the_arrows_choose_among_them(opened):
    async with showing() as player:
        for title in ("BLACKJACK", "POKER", "TOUR", "DAILY"):
            await player.click(title)
        await player.press("left", "enter", "left", "enter")
    assert opened == ["table blackjack strip", "table poker casino", "tour", "daily", "daily", "tour"]


async def test_enter_resumes_the_last_table(opened):
    async with showing() as player:
        await after_a_deal(player, "poker", "gta")
        assert "Resume poker" in player.text
        assert "$10 in play" in player.text
        await player.press("enter", "w")
    assert opened == ["table poker gta", "workbench blackjack strip"]


async def test_the_arrows_still_pick_a_table(opened):
    async with showing() as player:
        await player.burst("down", "down", "enter")
    assert opened == ["table blackjack single-deck"]


async def test_a_click_picks_a_table_and_a_second_plays_it(opened):
    async with showing("tables") as player:
        await player.click("Downtown")
        assert "2 decks" in player.text
        await player.click("Edit")
        await player.click("Downtown")
    assert opened == ["editor blackjack downtown", "table blackjack downtown"]


async def test_the_list_shows_edges_own_tables_and_broken_files(opened):
    folder = tables_folder() / "poker"
    folder.mkdir(parents=True)
    (folder / "[b]Mine.toml").write_text("min_bet = 25")
    (folder / "broken.toml").write_text("colour = 3")
    async with showing("tables", size=(120, 50)) as player:
        await player.settle()
        assert "3.37%" in player.lines[player.find("[b]Mine")[1]]  # the published edge of the Ante
        await player.press("end", "enter")
        assert "broken.toml" in player.lines[0]
    assert opened == []


async def test_the_daily_card_shows_the_streak():
    async with showing() as player:
        database, yesterday = player.app.save.database, date.today() - timedelta(days=1)
        write_document(
            database, DAILY, yesterday.isoformat(), daily_document(database, yesterday).body | {"streak": 4}
        )
        await player.open("lobby")
        assert "4-day streak" in player.text


async def test_a_guided_hand_is_offered_until_it_is_taken_declined_or_the_game_played(opened):
    async with showing() as player:
        await player.click("1 Blackjack")
        await player.open("lobby")
        assert "Learn in a minute: 2 Poker X No thanks" in player.words
        await player.press("x")
        await player.open("lobby")
        assert "Learn" not in player.text
    assert opened == ["guide"]
    async with showing() as player:
        await after_a_deal(player, "poker", "casino")
        assert "Learn in a minute: 1 Blackjack X No thanks" in player.words


@pytest.mark.parametrize(
    ("typed", "reached"),
    [("downtown", "table blackjack downtown"), ("poker odds", "poker_odds poker casino"), ("log", "log")],
)
async def test_the_palette_reaches_tables_and_screens(opened, typed, reached):
    async with showing() as player:
        await player.burst("ctrl+p", *typed)
        await player.settle()
        await player.press("enter")
        await player.until(lambda: opened, seconds=10)
    assert opened == [reached]


async def test_the_palette_lists_every_screen_and_leaves_names_as_they_are():
    folder = tables_folder() / "poker"
    folder.mkdir(parents=True)
    (folder / "x[b]y.toml").write_text("min_bet = 25")
    async with showing(size=(120, 70)) as player:
        await player.press("ctrl+p")
        await player.until(lambda: "Theme: light" in player.text)
        assert all(route.title in player.text for route in ROUTES.values())
        assert "Poker: x[b]y" in player.text


async def test_the_palette_offers_no_answers_during_a_test():
    async with showing(size=(120, 70)) as player:
        player.screen.closed_book = True
        await player.press("o", "ctrl+p")
        await player.until(lambda: "Theme: light" in player.text)
        assert "Strategy chart" not in player.text
