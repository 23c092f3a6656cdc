import re
from contextlib import closing
from dataclasses import replace
from functools import cache, reduce

import pytest

from cardtui.engine.money import BUY_IN
from cardtui.storage.database import Database
from cardtui.tour.book import TourBook
from cardtui.tour.rooms import LEVELS
from cardtui.tour.route import PERKS
from cardtui.tour.run import Phase, Run
from cardtui.tour.standing import tour_standing
from cardtui.ui.move_keys import MOVE_KEYS
from cardtui.ui.screens.tour.cards import DoorCard, PerkCard
from cardtui.ui.screens.tour.icons import ICONS
from cardtui.ui.screens.tour.journey import Journey
from tests.tour.players import first_run_that, played_until, step, timid_move
from tests.ui.support import showing

SIZES = [(80, 24), (120, 40)]


def deciding(run):
    return run.phase is Phase.ROOM and run.visit.table.in_round


def about_to(then):
    """The first run that is one move short of `then`."""
    return first_run_that(lambda run: deciding(run) and then(step(run)))


@cache
def one_move_from_winning():
    won = first_run_that(lambda run: run.won)
    return reduce(Run.after, won.choices[:-1], Run.new(won.seed))


def saved(player):
    return TourBook(player.app.save.database).unfinished()


async def resume(player, run):
    TourBook(player.app.save.database).keep(run)
    await player.open("tour")
    await player.settle()


async def make_the_last_move(player, run):
    await resume(player, run)
    await player.press(MOVE_KEYS[timid_move(run.visit.table)])


def test_every_perk_has_a_picture():
    assert ICONS.keys() == PERKS.keys()


@pytest.mark.parametrize("size", SIZES)
async def test_the_pages_before_a_room(size, snapshot):
    async with showing("tour", size=size) as player:
        await player.open("tour", seed=5)
        for keys in ((), ("enter",), ("1", "1")):
            await player.press(*keys)
            await player.settle()
            assert player.text == snapshot


async def test_a_room_is_reached_by_mouse_alone():
    async with showing("tour") as player:
        await player.click("Set out")
        offered = saved(player).offers
        await player.click(player.screen.query(PerkCard).last())
        assert saved(player).perks == (offered[2],)
        await player.click(player.screen.query(PerkCard).first())
        await player.click(player.screen.query(DoorCard).last())
        assert "THE NIGHT FERRY" in player.text
        assert "Goal $150" in player.text


async def test_enter_chooses_only_a_card_that_is_lit():
    async with showing("tour") as player:
        await player.press("enter", "enter")
        run = saved(player)
        assert run.perks == ()
        await player.press("right", "enter")
        assert saved(player).perks == (run.offers[1],)


async def test_a_held_key_takes_one_perk():
    async with showing("tour") as player:
        await player.press("enter")
        await player.burst(*"111111")
        assert len(saved(player).perks) == 1


async def test_a_run_resumes_in_the_middle_of_a_hand(tmp_path):
    run = played_until(deciding, Run.new(1))
    with closing(Database(tmp_path / "save.db")) as database:
        TourBook(database).keep(run)
    async with showing("tour", path=tmp_path / "save.db") as player:
        assert player.screen.state.view == run.visit.table.view()


async def test_the_coach_speaks_only_for_a_tip_and_each_is_saved():
    async with showing("tour") as player:
        await resume(player, played_until(deciding, Run.new(1)))
        assert "Best" not in player.text
        await player.press("t", "t", "t")
        await player.settle()
        assert "Best" in player.text
        assert "2 tips" in player.text
        assert saved(player).tips == 2


async def test_clearing_a_room_leads_to_the_offers_and_leaves_the_bank_alone():
    async with showing("tour") as player:
        await make_the_last_move(player, about_to(lambda run: run.phase is Phase.PERK))
        assert "is cleared" in player.words
        await player.click("Choose a perk")
        assert len(player.screen.query(PerkCard)) == 3
        assert player.app.save.bank() == BUY_IN
        assert player.app.sitting.totals.net == 0


@pytest.mark.parametrize("size", SIZES)
async def test_a_win_ends_in_the_recap_and_opens_the_next_level(size, snapshot):
    async with showing("tour", size=size) as player:
        await make_the_last_move(player, one_move_from_winning())
        assert tour_standing(player.app.save.database).wins == 1
        await player.press("space")
        await player.settle()
        assert player.text == snapshot
        await player.press("n", "enter")
        assert saved(player).level == 2


async def test_giving_up_asks_first():
    async with showing("tour") as player:
        await player.press("enter", "g", "n")
        assert saved(player)
        await player.press("g", "y")
        assert "You cleared 0 of the 6 rooms." in player.text
        assert saved(player) is None


async def test_the_perks_are_explained_inside_a_room():
    run = played_until(deciding, Run.new(1))
    async with showing("tour") as player:
        await resume(player, run)
        await player.press("y")
        assert all(PERKS[perk].text in player.words for perk in run.perks)


async def test_a_hard_level_keeps_the_chart_out_of_the_room():
    async with showing("tour") as player:
        await resume(player, played_until(deciding, Run.new(1, max(LEVELS))))
        await player.press("c")
        assert "the chart stays outside" in player.words


@pytest.mark.parametrize("keys", [("1",), ("g", "y")])
async def test_a_choice_is_refused_once_another_copy_has_played_the_run(keys):
    async with showing("tour") as player:
        await player.press("enter")
        theirs = TourBook(player.app.save.database).keep(step(saved(player)))
        await player.press(*keys)
        assert "Another cardtui" in player.words
        assert saved(player) == theirs


async def test_the_chart_marks_as_many_cells_as_the_doors_promise():
    async with showing("tour") as player:
        await resume(player, played_until(lambda run: run.phase is Phase.DOOR, Run.new(5)))
        promised = re.search(r"(\d+) chart changes", player.text)[1]
        await player.press("c")
        await player.settle()
        assert f"{promised} cells have changed" in player.text


def in_a_room_with(perk, level=1):
    runs = (Run.new(seed, level) for seed in range(100))
    run = next(run for run in runs if perk in run.offers).take(perk)
    return played_until(lambda run: run.phase is Phase.ROOM, run)


@pytest.mark.parametrize(("size", "stays"), [((80, 24), False), ((120, 40), True)])
async def test_a_room_opens_with_its_plan(size, stays):
    async with showing("tour", size=size) as player:
        await resume(player, in_a_room_with("twin-peaks"))
        assert "Your plan:" in player.words
        await player.press("space")
        assert ("Split every pair" in player.words) is stays
        await player.press("y")
        assert "Split every pair" in player.words


async def test_a_level_without_the_chart_has_no_plan_either():
    async with showing("tour", size=(120, 40)) as player:
        await resume(player, in_a_room_with("twin-peaks", level=3))
        assert "Split every pair" not in player.words
        await player.press("y")
        assert "Split every pair" not in player.words


async def test_the_chart_opens_on_the_hand_in_play():
    async with showing("tour") as player:
        await resume(player, played_until(deciding, Run.new(1)))
        hand = re.search(r"You have (.*?)\.", player.words)[1]
        await player.press("c")
        await player.settle()
        assert str(player.screen.state.selected) == hand


async def test_a_finished_room_names_its_costliest_mistake():
    run = about_to(lambda run: run.phase is Phase.DOOR and run.at == 0 and len(run.visit.rounds) > 10)
    decisions = sum(len(played.moves) for played in step(run).visit.rounds)
    async with showing("tour") as player:
        await make_the_last_move(player, run)
        await player.settle()
        assert re.search(rf"of {decisions} decisions\. .*ou stood on .* more\.", player.words)


@pytest.mark.parametrize(("level", "offered"), [(2, True), (3, False)])
async def test_the_palette_has_the_chart_only_where_the_room_has(level, offered):
    async with showing("tour") as player:
        await resume(player, played_until(deciding, Run.new(1, level)))
        await player.press("ctrl+p")
        await player.until(lambda: "Daily shoe" in player.text)
        assert ("Strategy chart" in player.text) is offered


async def test_a_run_can_be_given_up_in_the_middle_of_a_hand():
    async with showing("tour") as player:
        await resume(player, played_until(deciding, Run.new(1)))
        await player.click("Give up")
        await player.press("y")
        await player.settle()
        assert "You cleared 0 of the 6 rooms." in player.text
        assert saved(player) is None


async def test_without_arrows_an_offer_is_no_comparison():
    async with showing("tour", settings={"ascii": "true"}) as player:
        await player.press("enter")
        await player.settle()
        assert "-0.2% to +" in player.text


async def test_more_perks_than_the_offers_can_list_are_counted():
    run = replace(Run.new(1), perks=tuple(PERKS)[:11])
    async with showing("tour") as player:
        await player.open("tour", journey=Journey(TourBook(player.app.save.database), run))
        assert "You hold 11 perks" in player.words
