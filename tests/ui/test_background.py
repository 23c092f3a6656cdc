import asyncio
import os
import time
from contextlib import closing

import psutil
import pytest

from cardtui.engine.errors import BadInput
from cardtui.engine.notation import parse_cards
from cardtui.ui.background import Background, BackgroundError


@pytest.fixture
def background():
    background = Background()
    yield background
    background.close()


async def test_answers_and_errors_come_back_in_step_after_a_cancelled_call(background):
    assert await background.run(os.getpid) != os.getpid()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(background.run(time.sleep, 0.2), 0.01)
    assert await background.run(divmod, 7, 2) == (3, 1)
    with pytest.raises(BadInput, match="not a card"):
        await background.run(parse_cards, "zz")


async def test_a_child_that_dies_is_replaced(background):
    with pytest.raises(BackgroundError):
        await background.run(os._exit, 1)
    assert await background.run(abs, -1) == 1


@pytest.mark.parametrize("wait", [0, 0.001, 0.3])
async def test_closing_at_any_moment_stops_the_call_and_leaves_no_child(background, wait):
    before = set(psutil.Process().children())
    call = asyncio.create_task(background.run(time.sleep, 600))
    await asyncio.sleep(wait)
    background.close()
    with pytest.raises(BackgroundError):
        await call
    assert set(psutil.Process().children()) <= before


async def test_a_child_that_was_killed_while_idle_costs_no_answer(background):
    psutil.Process(await background.run(os.getpid)).kill()
    assert await background.run(abs, -1) == 1


async def test_a_hung_child_is_replaced_and_the_call_answered():
    with closing(Background(patience_s=1)) as background:
        hung = psutil.Process(await background.run(os.getpid))
        hung.suspend()
        assert await background.run(os.getpid) != hung.pid
        assert not hung.is_running()
