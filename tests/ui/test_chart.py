import re

import pytest
from textual.geometry import Offset

from cardtui.engine.moves import Move
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import Cell
from cardtui.strategy.counting import HILO, Index, Indices
from cardtui.ui.widgets.chart_section import ChartSection
from cardtui.workbench import keep_indices
from tests.ui.support import playing, showing


def table(*changes, game="blackjack", name=None):
    return load_table(game, name, changes)


def place_of(player, cell):
    section = player.screen.query_one(f"#{cell.section}", ChartSection)
    places = (Offset(x, y) for y in range(section.size.height) for x in range(section.size.width))
    return section.region.offset + next(place for place in places if section.art.cell_at(place) == cell)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 60)], ids=str)
async def test_the_chart_fits_each_size(size, snapshot):
    async with showing("chart", size=size, table=table(), settings={"theme": "outline"}) as player:
        await player.settle()
        assert player.text == snapshot


async def test_c_shows_the_hand_in_play_and_leaves_again():
    async with playing("blackjack", "As 9h 7h 8d") as player:
        await player.press("space", "c")
        await player.settle()
        assert "Soft 18 v 9: hit" in player.words
        lit, beside = (player.style_at(place_of(player, Cell("soft", 18, up))) for up in (9, 10))
        assert lit.bgcolor != beside.bgcolor
        await player.press("c")
        assert "CHART" not in player.words


async def test_arrows_walk_through_every_section_and_explain_the_cell():
    async with showing("chart", table=table(), cell=Cell("hard", 12, 3)) as player:
        await player.settle()
        await player.press("right")
        assert "Hard 12 v 4: stand" in player.words
        assert "Near-tie: hit" in player.words
        await player.press(*["down"] * 9)
        assert "Soft 12 v 4" in player.words
        await player.press(*["right"] * 8)
        assert "A pair of 2s v 2: split" in player.words


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_a_click_explains_the_cell(size):
    async with showing("chart", size=size, table=table()) as player:
        await player.settle()
        await player.click(tuple(place_of(player, Cell("pair", 9, 7))))
        assert player.screen.state.selected == Cell("pair", 9, 7)
        assert "Next best: split" in player.words


async def test_i_lays_the_indices_over_the_chart():
    async with showing("chart", table=table(), cell=Cell("hard", 12, 2)) as player:
        await player.press("i")
        await player.settle()
        assert "12 S3 S2 S0" in player.words
        assert "Stand from +3 up, hit below." in player.words
        assert "Rs5 Rs0" in player.words
        assert "Insure from +3." in player.words
        await player.click("Plain chart")
        assert "12 H H S* S S" in player.words


@pytest.mark.parametrize("theme", ["emerald", "outline"])
@pytest.mark.parametrize("size", [(80, 24), (120, 24), (120, 40), (200, 60)], ids=str)
async def test_neighbouring_indices_stay_apart(size, theme):
    async with showing("chart", size=size, table=table(), indices=True, settings={"theme": theme}) as player:
        await player.settle()
        assert "12 S3 S2 S0 S-2 S-1" in player.words
        assert "R0/S4" in player.words or size == (200, 60)
        assert "Stand from 0 up, hit below." in player.words


async def test_the_sections_of_indices_take_turns_in_a_small_window():
    async with showing("chart", table=table(), indices=True) as player:
        await player.settle()
        assert "2 more on Space." in player.words
        await player.press("space")
        await player.click("Space Pairs")
        assert "10,10 S S S P5 P4 S" in player.words
        await player.press("i")
        assert all(title in player.words for title in ("HARD", "SOFT", "PAIRS"))


@pytest.mark.parametrize("option", [{"system": "ko"}, {"index_plays": 10}, {"count_checks": True}], ids=str)
async def test_c_shows_the_indices_of_anyone_who_has_taken_up_counting(option):
    async with playing("blackjack", "Ts 6h Th 8d", **option) as player:
        await player.press("space", "c")
        await player.settle()
        assert "Plain chart" in player.words
        assert "PAIRS" in player.words


async def test_c_shows_a_list_that_was_edited():
    keep_indices(table().rules, HILO, Indices((Index(Cell("hard", 17, 1), -5, Move.STAND, Move.SURRENDER),)))
    async with showing("chart", table=table()) as player:
        await player.settle()
        assert "S S R<-5" in player.words


async def test_a_counter_sees_the_indices_of_their_system_at_once():
    async with showing("chart", table=table(), settings={"grading": "count", "system": "zen"}) as player:
        await player.settle()
        assert "Zen, 22 generated indices" in player.words


async def test_the_cells_that_other_rules_change_are_picked_out():
    before = table("late_surrender=false").rules
    async with showing("chart", table=table("late_surrender=false", "h17=true"), before=before) as player:
        await player.settle()
        assert "3 cells have changed" in player.words
        assert "Hard 11 v A: double, else hit" in player.words
        assert "It was hit." in player.words

        def grounds():
            return {player.style_at(place_of(player, Cell("soft", 18, up))).bgcolor for up in (2, 3)}

        assert len(grounds()) == 2
        await player.press("n")
        assert len(grounds()) == 1


async def test_a_note_says_where_the_number_of_cards_matters():
    async with showing("chart", table=table("charlie=5"), cell=Cell("hard", 14, 6)) as player:
        await player.settle()
        assert "Best play: hit with 4 cards." in player.words


async def test_a_stripped_shoe_leaves_out_what_it_cannot_deal():
    async with showing("chart", table=table("perks=no-fives"), cell=Cell("hard", 12, 4)) as player:
        await player.settle()
        await player.press("right")
        assert "Hard 12 v 5 cannot be dealt." in player.words
        assert "5,5" not in player.words


async def test_tab_shows_what_the_side_bets_pay():
    async with showing("chart", table=table()) as player:
        await player.press("tab")
        await player.settle()
        assert "Perfect pair 25:1 1 in 62.2" in player.words
        await player.press("tab")
        assert "PAIRS 2 3" in player.words


async def test_the_poker_odds_give_the_strategy_and_every_bet(snapshot):
    async with showing("poker_odds", table=table(game="poker")) as player:
        await player.settle()
        assert "Play Q-6-4 or better. Fold the rest." in player.words
        assert "house edge 3.37%" in player.words
        assert player.text == snapshot


async def test_the_poker_odds_say_what_a_perk_changed():
    before = table(game="poker").rules
    async with showing("poker_odds", table=table("perks=lucky-seven", game="poker"), before=before) as player:
        await player.settle()
        assert "any hand with a 7" in player.words
        assert "Before: Play Q-6-4 or better. Fold the rest." in player.words
        assert "No casino offers perks." in player.words


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_marked_codes_do_not_run_together(size):
    async with showing("chart", size=size, table=table("decks=2", "perks=soft-touch,twin-peaks")) as player:
        await player.settle()
        assert "Ds+" in player.words
        assert not re.search(r"\b[HSDPR][hsp]?[*+]?[HSDPR][hsp*+ ]", player.text)
