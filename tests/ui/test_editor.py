from dataclasses import dataclass

import pytest

from cardtui.engine.blackjack.perks import PERKS
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.configuration import key
from cardtui.engine.rule_keys import Pays, Share, Whole
from cardtui.engine.table import Table
from cardtui.storage.paths import tables_folder
from cardtui.storage.tables import load_table, save_table
from tests.ui.support import showing


def editing(game="blackjack", name=None, **options):
    return showing("editor", table=load_table(game, name), **options)


def rules(player):
    return player.screen.draft.table.rules


@pytest.mark.parametrize(("game", "size"), [("blackjack", (80, 24)), ("poker", (120, 40))])
async def test_the_editor_shows_every_key(snapshot, game, size):
    async with editing(game, size=size) as player:
        await player.settle()
        assert player.text == snapshot


async def test_each_change_is_priced_and_the_table_is_saved():
    saved = []
    async with editing(saved=saved.append) as player:
        await player.press("up", *"St. Qrs", "enter", "down", "down", "down", "right")
        await player.settle()
        assert "HOUSE EDGE 0.528%" in player.text  # Farmer's 0.5298 for this chart, less its one better cell
        await player.press("up", "up", "9", "enter")
        assert "The nearest is 8" in player.text
        await player.press("s")
        assert "LOBBY" in player.text
    assert saved == [load_table("blackjack", "st. qrs")]
    assert (saved[0].rules.h17, saved[0].rules.decks) == (True, 6)


async def test_the_mouse_alone_steps_ticks_and_saves():
    async with editing() as player:
        await player.click(
            (player.lines[player.find("Decks  ")[1]].index("▸"), player.find("Decks  ")[1]), times=2
        )
        await player.click(player.screen.query("Toggle")[0])
        await player.click("Save")
    saved = load_table("blackjack", "my-table-1").rules
    assert (saved.decks, saved.h17) == (8, True)


async def test_what_is_typed_is_saved_without_enter():
    async with editing() as player:
        await player.press("down", *"6.5/8", "s")
    assert load_table("blackjack", "my-table-1").rules.penetration == 0.8125


async def test_a_name_that_no_file_can_have_stops_the_save():
    async with editing() as player:
        await player.press("up", *"6:5", "ctrl+s")
        assert "A name cannot hold ':'" in player.text
    assert not tables_folder().exists()


@pytest.mark.parametrize(("arrow", "expected"), [("right", 50), ("left", 25)])
async def test_an_arrow_goes_from_a_typed_number_to_its_neighbour(arrow, expected):
    async with editing("poker") as player:
        await player.click("Lowest bet")
        await player.press("3", "0", "enter", arrow)
        assert rules(player).min_bet == expected


async def test_a_rule_that_cannot_go_with_a_change_is_turned_off_and_reset_brings_it_back():
    async with editing() as player:
        await player.click("Hole card")
        await player.press("space")
        assert "Late surrender cannot go with that" in player.text
        assert (rules(player).peek, rules(player).late_surrender) == (False, False)
        await player.press("r")
        assert rules(player) == load_table("blackjack").rules


async def test_perks_are_picked_from_a_list_that_says_no_casino_offers_them():
    first, second = list(PERKS.values())[:2]
    async with editing() as player:
        await player.click("Perks")
        await player.press("enter", "space", "down")
        assert "No casino offers perks" in player.text
        assert second.text in player.words.replace("│ │ ", "")
        await player.press("enter")
        assert rules(player).perks == (first.id,)
        assert first.name in player.text


async def test_it_asks_before_dropping_changes():
    async with editing() as player:
        await player.press("left", "escape")
        assert "not saved" in player.text
        await player.press("escape")
        assert "LOBBY" in player.text


async def test_it_asks_before_replacing_or_deleting_a_table():
    for name in ("one", "two"):
        save_table(Table(name, BlackjackRules(decks=2)))
    async with editing(name="one") as player:
        await player.press("left", "up", *"two", "ctrl+s")
        assert "already a table 'two'" in player.text
        assert load_table("blackjack", "two").rules.decks == 2
        await player.press("ctrl+s")
    assert [load_table("blackjack", name).rules.decks for name in ("one", "two")] == [2, 1]
    async with editing(name="one") as player:
        await player.burst("x", "x", "x")
        assert (tables_folder() / "blackjack" / "one.toml").exists()
        await player.press("x", "x")
    assert [path.name for path in (tables_folder() / "blackjack").iterdir()] == ["two.toml"]


async def test_a_new_rule_key_needs_no_edit_here():
    @dataclass(frozen=True, kw_only=True)
    class Extended(BlackjackRules):
        burn_cards: int = key(1, Whole("Cards burnt after a shuffle", 0, 5))
        tip: float = key(0.5, Share("The dealer's share"))
        lucky_ladies: tuple[int, ...] = key((), Pays("Lucky Ladies", "25-10-4", (3,)))

    async with showing("editor", table=Table("strip", Extended())) as player:
        await player.press("right", "down", "right", "down", "right")
        assert (rules(player).burn_cards, rules(player).tip, rules(player).lucky_ladies) == (
            2,
            0.6,
            (25, 10, 4),
        )
