from contextlib import asynccontextmanager
from random import Random

import psutil
import pytest

from cardtui.simulator import LongRun, Plan, report, simulate
from cardtui.storage.tables import load_table
from cardtui.ui.screens.simulator import SimulatorScreen, screen
from tests.ui.support import InProcess, playing


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr(screen, "Background", InProcess)


@asynccontextmanager
async def simulating(game="blackjack", **options):
    async with playing(**options) as player:
        player.app.open(SimulatorScreen(load_table(game)))
        await player.settle()
        yield player


async def enter(player, label, text):
    """By keys alone."""
    await player.press("home")
    while player.app.page.form.field.label != label:
        await player.press("down")
    await player.press("enter", *text, "enter")


async def step(player, label, arrow="▶"):
    """By mouse alone."""
    y = next(y for y, line in enumerate(player.lines) if line.strip().startswith(label) and arrow in line)
    await player.pilot.click(offset=(player.lines[y].index(arrow), y))
    await player.pilot.pause()


def children():
    return [child for child in psutil.Process().children() if "cardtui.ui.worker" in child.cmdline()]


async def test_a_run_by_keys_shows_what_the_api_gives(in_process):
    result = simulate(LongRun(Plan(load_table("poker").rules), 200_000, seed=4))
    async with simulating("poker") as player:
        await enter(player, "Rounds", "200k")
        await enter(player, "Seed", "4")
        await player.press("space")
        await player.settle()
        for text in (report.within(result.edge).split()[0], "3.373%", "200,000 rounds · seed 4", "Fold"):
            assert text in player.text
        assert any("\u2800" < glyph <= "\u28ff" for glyph in player.text)
        await player.press("right")
        assert "Straight flush" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_sessions_by_mouse(in_process, size):
    async with simulating(size=size) as player:
        await step(player, "Simulate")
        await step(player, "Sessions", "◀")
        await player.click("Space Run")
        await player.settle()
        assert "5,000 sessions of 300 rounds" in player.text
        await player.click("Betting: flat")
        await player.click("Outcomes")
        assert "Betting: martingale" in player.text
        assert "Sessions by final bank" in player.text
        await player.click("Compare")
        assert "Final bank" in player.text


async def test_a_hand_typed_into_the_strategy_is_not_taken_for_commands():
    async with simulating("poker") as player:
        await player.press("down", "down", "down", *"Q-7-3", "enter")
        assert "Q-7-3" in player.text


async def test_a_counter_sees_the_edge_by_count(in_process):
    async with simulating(ascii=True) as player:
        await player.press("down", "down", "down", "left")
        await enter(player, "Rounds", "1e5")
        await player.press("space")
        await player.settle()
        await player.press("c")
        assert "True count" in player.text
        assert "$120" in player.text
        assert "%+/-" in player.text


@pytest.mark.parametrize(
    ("label", "text", "cause"),
    [
        ("Bet", "9999", "$5 to $500"),
        ("Rounds", "1e20", "from 1 to"),
        ("Chart file", "[b]no", "Cannot read [b]no"),
    ],
)
async def test_a_bad_value_is_named_and_nothing_runs(label, text, cause):
    async with simulating() as player:
        await enter(player, label, text)
        await player.press("space")
        assert cause in player.words
        assert "Space Run" in player.text


async def test_cancelling_keeps_the_results_and_leaving_ends_the_child():
    async with simulating("poker") as player:
        await enter(player, "Rounds", "1e13")
        await player.press("space")
        await player.until(lambda: "House edge" in player.text, seconds=120)
        await player.click("Space Cancel")
        assert "Stopped at" in player.text
        assert "House edge" in player.text
        await player.settle()
        assert not children()

        await player.press("space", "escape", "space")
        await player.until(children, seconds=120)
        player.app.back()
        await player.settle()
        assert not children()


async def test_a_child_that_dies_is_reported():
    async with simulating() as player:
        await player.press("space")
        await player.until(children, seconds=120)
        children()[0].kill()
        await player.settle()
        assert "The background process stopped." in player.words


@pytest.mark.parametrize(("mode", "figure"), [("The long run", "House edge"), ("Sessions", "Go broke")])
async def test_random_keys_clicks_and_sizes(in_process, mode, figure):
    random, seen = Random(1), False
    keys = [*"1ehcbops", *["space", "down", "right"] * 2, "up", "left", "tab", "enter", "backspace"]
    async with simulating() as player:
        page = player.app.page
        for _ in range(45):
            for key, text in {"mode": mode, "rounds": "3", "sessions": "2"}.items():
                page._setup.change(key, text)
            width, height = player.app.size
            if random.random() < 0.1:
                await player.pilot.resize_terminal(*random.choice([(80, 24), (119, 38), (120, 24), (40, 9)]))
            elif random.random() < 0.2:
                await player.pilot.click(offset=(random.randrange(width), random.randrange(height - 1)))
            else:
                await player.press(random.choice(keys))
            seen |= figure in player.text
        assert player.app.page is page
        assert seen
