"""Regenerates the still pictures in screenshots/ from seeded games: make screenshots"""

import asyncio
import os
import tempfile
from pathlib import Path

from cardtui.engine.moves import Bets
from cardtui.storage.tables import load_table
from cardtui.training.advice import advise
from cardtui.ui.move_keys import MOVE_KEYS
from tests.ui.support import Player, playing, showing
from tools.autoplay import autoplay
from tools.svg import to_svg

FOLDER = Path(__file__).parent.parent / "screenshots"
WIDE = (120, 40)


async def shoot(player: Player, name: str) -> None:
    await player.settle()
    player.app.clear_notifications()  # a badge may have been won on the way
    await player.until(lambda: not player.screen.query("Toast"))
    (FOLDER / f"{name}.svg").write_text(to_svg(player.strips), encoding="utf-8")


async def play_by_the_chart(player: Player, rounds: int) -> None:
    for _ in range(rounds):
        await player.press("space")
        while (view := player.screen.state.view).in_round:
            await player.press(MOVE_KEYS[advise(view).chart])


async def tables(home: Path) -> None:
    counting = {"coach": "always", "show_count": True}
    async with playing("blackjack", size=WIDE, seed=687, path=home / "one.db", **counting) as player:
        await player.press("3", "up")
        await play_by_the_chart(player, 14)
        await player.press("tab", "3", "space")
        await shoot(player, "blackjack")
        await player.press("c", "i")
        await shoot(player, "chart")
    async with playing("blackjack", table="busy", size=(160, 50), seed=3, path=home / "full.db") as player:
        await player.press("3", "k", "space")
        await shoot(player, "full-table")
    async with playing("blackjack", "8s 7h 8h Tc 8d 8c 3d Th 2c 2s 3h Kd 4s Ac 2d") as player:
        await player.press("3", "space", *"pppdhhhhh")
        await shoot(player, "split-80x24")
    async with playing("poker", "Kh Qs Jd As 7d 4c", size=WIDE, theme="midnight") as player:
        await player.press("3", "tab", "3", "space", "p")
        await shoot(player, "poker")
    async with playing("poker", "Qs 6h 3d", theme="light") as player:
        await player.press("space", "t")
        await shoot(player, "poker-light-80x24")


async def pages(home: Path) -> None:
    strip = load_table("blackjack")
    async with showing(size=WIDE, path=home / "pages.db") as player:
        await player.press("x")
        await shoot(player, "lobby")
        autoplay(player.app.save, strip, 400, Bets(10), slips=0.05)
        await player.press("s")
        await shoot(player, "statistics")
        await player.press("escape", "w")
        await shoot(player, "workbench")
        await player.press("escape", "m", "end", "enter", "1", "enter", "space")
        await shoot(player, "simulator")
    async with showing("tour", size=WIDE) as player:
        await player.open("tour", seed=7)
        await player.press("enter")
        await shoot(player, "tour")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(CARDTUI_HOME=home, COLORTERM="truecolor")
        FOLDER.mkdir(exist_ok=True)
        asyncio.run(tables(Path(home)))
        asyncio.run(pages(Path(home)))
