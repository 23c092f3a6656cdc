"""Makes the README's animation from a seeded game: python -m tools.animation

It plays the real table on a clock of its own, a little fast, so every run gives the same frames.
"""

import asyncio
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from tests.ui.support import Player, playing
from tools.picture import to_image

TARGET = Path(__file__).parent.parent / "screenshots" / "play.gif"
SIZE = (100, 40)
FRAME_MS = 60
SPEED = 1.3
COLOURS = 128

# The cards on top of the shoe, and each key with the milliseconds to rest after it.
BLACKJACK = (
    "8h 6s 8d Kc 3c Qh Jd 9d  As 7d Kh 9c",
    (
        ("3", 400),
        ("tab", 200),
        ("3", 600),
        ("space", 900),
        ("p", 600),
        ("d", 600),
        ("s", 1800),
        ("space", 2200),
    ),
)
POKER = ("Kh Qh Jh As 7d 4c", (("3", 300), ("tab", 200), ("3", 500), ("space", 900), ("p", 2800)))


class Film:
    def __init__(self) -> None:
        self.now = 0.0
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    async def record(self, game: str, cards: str, keys: Sequence[tuple[str, int]]) -> None:
        async with playing(game, cards, size=SIZE, animation="normal") as player:
            with patch.object(player.app, "notify"):  # a badge's toast would lie over the cards
                await self._shoot(player, 700)
                for key, rest in keys:
                    await player.press(key)
                    while player.screen.state.moving:
                        await self._shoot(player, FRAME_MS)
                        self.now += SPEED * FRAME_MS / 1000
                        with player.app._context():
                            player.screen.felt.draw()
                    await self._shoot(player, rest)

    def save(self, path: Path) -> None:
        """One palette for all, so that a frame holds only what has changed."""
        width, height = self.frames[0].size
        samples = [
            frame for frame, shown in zip(self.frames, self.durations, strict=True) if shown > FRAME_MS
        ]
        sheet = Image.new("RGB", (width, height * len(samples)))
        for row, frame in enumerate(samples):
            sheet.paste(frame, (0, row * height))
        commonest = sorted(sheet.getcolors(sheet.width * sheet.height) or (), reverse=True)[:COLOURS]
        palette = Image.new("P", (1, 1))
        palette.putpalette([channel for _, colour in commonest for channel in colour])
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0, optimize=True)

    async def _shoot(self, player: Player, milliseconds: int) -> None:
        await player.settle()
        self.frames.append(to_image(player.strips))
        self.durations.append(milliseconds)


async def main() -> None:
    film = Film()
    with patch("cardtui.ui.widgets.felt.monotonic", lambda: film.now):
        await film.record("blackjack", *BLACKJACK)
        await film.record("poker", *POKER)
    film.save(TARGET)
    print(f"{TARGET.name}: {sum(film.durations) / 1000:.0f} s, {TARGET.stat().st_size // 1024} KB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CARDTUI_HOME=home, COLORTERM="truecolor")
        asyncio.run(main())
