"""cardtui, and cardtui GAME"""

import gc
import sys
from contextlib import closing

import click

from cardtui.cli.options import F, seed_option, table_options
from cardtui.engine.cards import Cards
from cardtui.engine.errors import CardtuiError
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.table import Table
from cardtui.storage.tables import load_table

TEXT_COMMANDS = ("replay", "odds", "edge", "chart", "simulate", "history", "stats", "tables")


def look_options(command: F) -> F:
    still = click.option("--no-animation", is_flag=True, help="Deal at once, for this run.")
    plain = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone, for this run.")
    return still(plain(command))


def table_command(game: str) -> click.Command:
    @click.command(
        game, help=f"Play {game}. With --seed or --cards it is practice: a fresh bank, and nothing saved."
    )
    @table_options
    @seed_option
    @click.option("--cards", metavar="CARDS", help="Put these on top of the shoe, in dealing order.")
    @look_options
    @click.pass_context
    def play(
        context: click.Context,
        table: str | None,
        rule: tuple[str, ...],
        seed: int | None,
        cards: str | None,
        no_animation: bool,
        ascii_only: bool,
    ) -> None:
        chosen = load_table(game, table, rule)
        stacked = (
            None if cards is None else parse_cards(cards, chosen.rules.shoe_decks, need_suits=game == "poker")
        )
        before = context.find_root().params  # the flags may also stand before the game
        run(chosen, no_animation or before["no_animation"], ascii_only or before["ascii_only"], seed, stacked)

    return play


def run(
    table: Table | None,
    no_animation: bool,
    ascii_only: bool,
    seed: int | None = None,
    stacked: Cards | None = None,
) -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        raise CardtuiError(
            f"The game needs a terminal. Without one, use the text commands: {', '.join(TEXT_COMMANDS)}."
        )
    gc.disable()  # the launch makes many objects and frees few; the app turns this on again
    from cardtui.storage.database import Database
    from cardtui.storage.paths import save_file
    from cardtui.storage.save import Save
    from cardtui.storage.settings import load_settings
    from cardtui.ui.hangup import end_with_terminal
    from cardtui.ui.launch import make_app

    flags = [("animation", "off")] * no_animation + [("ascii", "true")] * ascii_only
    settings = load_settings().changed(dict(flags))
    practice = seed is not None or stacked is not None
    with closing(Database(None if practice else save_file())) as database:
        app = make_app(
            Save(database, None if seed is None else key_from_seed(seed), stacked or ()), settings, table
        )
        end_with_terminal()
        app.run()
    sys.exit(app.return_code)
