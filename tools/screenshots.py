"""Regenerates screenshots/ from seeded games: make screenshots"""

import asyncio
import os
import tempfile
from pathlib import Path

from cardtui.engine.moves import Bets
from cardtui.storage.tables import load_table
from cardtui.ui.screens.table.buttons import MOVE_KEYS
from tests.ui.support import Player, playing
from tools.autoplay import autoplay
from tools.svg import to_svg

FOLDER = Path(__file__).parent.parent / "screenshots"
WIDE = (120, 40)


async def shoot(player: Player, name: str) -> None:
    await player.settle()
    (FOLDER / f"{name}.svg").write_text(to_svg(player.strips), encoding="utf-8")


async def play_by_the_tips(player: Player, rounds: int) -> None:
    for _ in range(rounds):
        await player.press("space")
        while player.app.page.view.in_round:
            await player.settle()
            await player.press(MOVE_KEYS[player.app.page.talk().tip.best])


async def main() -> None:
    async with playing("blackjack", size=WIDE, seed=687, coach="always", show_count=True) as player:
        await player.press("3", "up")
        await play_by_the_tips(player, 14)
        await player.press("tab", "3", "space")
        await shoot(player, "blackjack")
        await player.press("c")
        await shoot(player, "chart")
    async with playing("blackjack", "8s 7h 8h Tc 8d 8c 3d Th 2c 2s 3h Kd 4s Ac 2d") as player:
        await player.press("3", "space", *"pppdhhhhh")
        await shoot(player, "split-80x24")
    async with playing("poker", "Kh Qs Jd As 7d 4c", size=WIDE, theme="midnight") as player:
        await player.press("3", "tab", "3", "space", "p")
        await shoot(player, "poker")
    async with playing("poker", "Qs 6h 3d", theme="light") as player:
        await player.press("space", "t")
        await shoot(player, "poker-light-80x24")
    async with playing(size=WIDE) as player:
        await shoot(player, "lobby")
        autoplay(player.app.save, load_table("blackjack"), 400, Bets(10), slips=0.05)
        await player.press("s")
        await shoot(player, "statistics")
        await player.press("escape", "m", "right", "end", "1", "enter", "space")
        await shoot(player, "simulator")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(CARDTUI_HOME=home, COLORTERM="truecolor")
        FOLDER.mkdir(exist_ok=True)
        asyncio.run(main())
