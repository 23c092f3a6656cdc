from contextlib import suppress
from random import Random

import psutil
import pytest
from textual.widgets import OptionList

from cardtui.simulator import LongRun, Plan, report, simulate
from cardtui.storage.tables import load_table
from cardtui.ui.screens.simulator import screen, setup
from cardtui.ui.screens.simulator.form import SetupForm
from tests.ui.support import InProcess, showing


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr(screen, "Background", InProcess)


def simulating(game="blackjack", **options):
    return showing("simulator", table=load_table(game), **options)


async def enter(player, label, text):
    """By keys alone."""
    await player.press("home")
    while player.screen.query_one(SetupForm).field.label != label:
        await player.press("down")
    await player.burst("enter", *text, "enter")


async def pick(player, label, choice):
    """By mouse alone."""
    await player.click(f" {label}   ")
    options = player.screen.query_one(OptionList)
    row = [str(option.prompt) for option in options.options].index(choice)
    await player.click((options.region.x + 2, options.region.y + row))


def children():
    def is_worker(child):
        with suppress(psutil.NoSuchProcess):  # it may end while it is being looked at
            return "cardtui.ui.worker" in child.cmdline()

    return list(filter(is_worker, psutil.Process().children()))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_form_of_a_counter_at_a_shared_table(size, snapshot):
    async with simulating(size=size) as player:
        await enter(player, "Strategy", "KO")
        await player.press("end", "up", "up", "right")
        assert player.text == snapshot


async def test_a_run_by_keys_shows_what_the_api_gives(in_process):
    result = simulate(LongRun(Plan(load_table("poker").rules), 200_000, seed=4))
    async with simulating("poker") as player:
        await player.burst("end", "4", "enter", "up", *"200k", "enter", "space")
        await player.settle()
        for text in (report.within(result.edge).split()[0], "3.373%", "200,000 rounds · seed 4", "Fold"):
            assert text in player.text
        await player.until(lambda: any("\u2800" < glyph <= "\u28ff" for glyph in player.text))
        await player.press("right")
        assert "Straight flush" in player.text
        await player.press("s")
        assert "Optimal play" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_sessions_by_mouse(in_process, size):
    async with simulating(size=size) as player:
        await pick(player, "Simulate", "Sessions")
        await pick(player, "Sessions", "1,000")
        await player.click("Space Run")
        await player.settle()
        assert "1,000 sessions of 300 rounds" in player.text
        await player.click("Betting: flat")
        await player.click("Outcomes")
        assert "Betting: martingale" in player.text
        assert "Sessions by final bank" in player.text
        await player.click("Compare")
        assert "Final bank" in player.text


async def test_a_hand_typed_into_the_strategy_is_not_taken_for_commands():
    async with simulating("poker") as player:
        await enter(player, "Strategy", "q 7 3")
        assert "Strategy q 7 3" in player.words


async def test_a_counter_sees_the_edge_by_count_under_its_header(in_process):
    async with simulating(settings={"ascii": True}) as player:
        await enter(player, "Strategy", "hilo")
        await enter(player, "Rounds", "1e6")
        await player.press("space")
        await player.settle()
        await player.press("c")
        await player.until(lambda: "$120" in player.text)
        assert "%+/-" in player.text
        await player.press("pagedown")
        await player.until(lambda: "+10 or more" in player.text)
        assert "True count" in player.text


@pytest.mark.parametrize(
    ("label", "text", "cause"),
    [("Chart file", "[b]no", "Cannot read [b]no"), ("Rounds", "lots", "not a whole number")],
)
async def test_text_that_means_nothing_stays_to_be_mended(label, text, cause):
    async with simulating() as player:
        await enter(player, label, text)
        assert cause in player.words
        await player.press("escape")
        assert text not in player.text


@pytest.mark.parametrize(
    ("label", "text", "cause"), [("Bet", "9999", "$5 to $500"), ("Rounds", "1e20", "from 1 to")]
)
async def test_a_value_that_does_not_suit_is_named_and_nothing_runs(label, text, cause):
    async with simulating() as player:
        await enter(player, label, text)
        await player.press("space")
        assert cause in player.words
        assert "Space Run" in player.text


async def test_the_form_is_as_it_was_left():
    async with simulating() as player:
        await enter(player, "Bet", "35")
        await enter(player, "Seed", "77")
        await player.press("escape")
        await player.open("simulator", table=load_table("blackjack"))
        assert "Bet 35" in player.words
        await player.press("escape")
        await player.open("simulator", table=load_table("poker"))
        assert "Ante 10" in player.words
        assert "Seed 77" in player.words


async def test_cancelling_keeps_the_results_and_leaving_ends_the_child():
    async with simulating("poker") as player:
        await enter(player, "Rounds", "1e13")
        await player.press("space")
        await player.until(lambda: "House edge" in player.text, seconds=120)
        await player.click("Space Cancel")
        assert "Stopped at" in player.text
        assert "House edge" in player.text
        await player.until(lambda: not children())

        await player.press("space", "escape", "space")
        await player.until(children, seconds=120)
        await player.open("lobby")
        await player.until(lambda: not children())


async def test_a_child_that_keeps_dying_is_reported(monkeypatch):
    monkeypatch.setattr("cardtui.ui.worker.__name__", "cardtui.missing")
    async with simulating() as player:
        await player.press("space")
        await player.settle()
        assert "The background process stopped." in player.words
        assert "Space Run" in player.text


@pytest.mark.parametrize(("mode", "figure"), [(setup.LONG_RUN, "a round"), (setup.SESSIONS, "Go broke")])
async def test_random_keys_clicks_and_sizes(in_process, monkeypatch, mode, figure):
    def tiny_job(plan, progression=None, **numbers):
        return read_job(
            plan, progression, **numbers | {name: 3 for name in ("rounds", "sessions") if name in numbers}
        )

    read_job = setup.read_job
    monkeypatch.setattr(setup, "read_job", tiny_job)
    monkeypatch.setitem(setup._DEFAULTS, "mode", mode)
    random = Random(1)
    keys = [*"1ehcbops", *["space", "down", "right", "enter"] * 2, "up", "left", "tab", "pagedown"]
    async with simulating() as player:
        page = player.screen
        await player.press("space")
        await player.until(lambda: figure in player.text)
        for _ in range(40):
            width, height = player.app.size
            if random.random() < 0.1:
                await player.resize(*random.choice([(80, 24), (119, 38), (120, 24), (40, 9)]))
            elif random.random() < 0.2:
                await player.click((random.randrange(width), random.randrange(height - 1)))
            else:
                await player.press(random.choice(keys))
        assert page in player.app.screen_stack
