"""Takes a picture of a screen, to look at: python -m tools.picture out.png options down right

It needs the DejaVu Sans Mono font (Debian: fonts-dejavu-core).
"""

import asyncio
import os
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import click
from PIL import Image, ImageDraw, ImageFont
from textual.strip import Strip

from cardtui.engine.notation import parse_cards
from cardtui.storage.tables import load_table
from cardtui.ui.routes import ROUTES
from tests.ui.support import showing
from tools.cells import BLOCKS, runs

WIDTH, HEIGHT = 10, 20


@cache
def _font(*, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 16.6)


def to_image(lines: Sequence[Strip]) -> Image.Image:
    image = Image.new("RGB", (lines[0].cell_length * WIDTH, len(lines) * HEIGHT))
    draw = ImageDraw.Draw(image)

    def fill(x: float, y: float, width: float, height: float, colour: str) -> None:
        draw.rectangle((x * WIDTH, y * HEIGHT, (x + width) * WIDTH - 1, (y + height) * HEIGHT - 1), colour)

    for run in runs(lines):
        fill(run.x, run.y, run.width, 1, run.ground)
        if run.underline:
            fill(run.x, run.y + 0.9, run.width, 0.1, run.ink)
        for x, glyph in run.glyphs:
            for left, top, width, height in BLOCKS.get(glyph, ()):
                fill(x + left / 8, run.y + top / 8, width / 8, height / 8, run.ink)
            if glyph not in BLOCKS:
                font = _font(bold=run.bold)
                draw.text((x * WIDTH, run.y * HEIGHT + 16), glyph, run.ink, font, anchor="ls")
    return image


@click.command(help="Open SCREEN, take each STEP (a key, click:LABEL or hover:LABEL), and save a picture.")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("screen", type=click.Choice(list(ROUTES)))
@click.argument("steps", nargs=-1)
@click.option("--size", default="80x24", show_default=True)
@click.option("--game", help="For a screen that takes a table.")
@click.option("--table", help="The table's name.")
@click.option("--rule", multiple=True, metavar="KEY=VALUE")
@click.option("--cards", default="", help="Put these on top of the shoe.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option, as theme=light.")
@click.option("--save", type=click.Path(path_type=Path), help="A save to open, and to change.")
@click.option("--sixteen", is_flag=True, help="As on a terminal with sixteen colours.")
def main(file, screen, steps, size, game, table, rule, cards, settings, save, sixteen):
    async def take() -> None:
        games = ROUTES[screen].games
        arguments = {"table": load_table(game or games[0], table, rule)} if games else {}
        async with showing(
            screen,
            size=tuple(map(int, size.split("x"))),
            stacked=parse_cards(cards, 8, need_suits=False) if cards else (),
            path=save,
            settings=dict(setting.split("=") for setting in settings),
            **arguments,
        ) as player:
            await player.settle()
            for step in steps:
                gesture, _, label = step.partition(":")
                await (getattr(player, gesture)(label) if label else player.press(step))
                await player.settle()
            to_image(player.strips).save(file)

    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("CARDTUI_HOME", home)
        os.environ.update(COLORTERM="" if sixteen else "truecolor", TERM="ansi")
        asyncio.run(take())


if __name__ == "__main__":
    main()
