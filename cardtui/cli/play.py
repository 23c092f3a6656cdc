"""cardtui, and cardtui GAME"""

import gc
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Annotated

from typer import Context, Exit, Option

from cardtui import __version__
from cardtui.cli.options import Game, RuleOption, SeedOption, TableOption, chosen_table
from cardtui.engine.cards import Cards
from cardtui.engine.errors import CardtuiError
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.engine.table import Table
from cardtui.storage.database import Database
from cardtui.storage.paths import save_file
from cardtui.storage.save import Save
from cardtui.storage.settings import load_settings

NoAnimationOption = Annotated[bool, Option("--no-animation", help="Deal at once, for this run.")]
AsciiOption = Annotated[bool, Option("--ascii", help="Draw with ASCII alone, for this run.")]


def lobby(
    context: Context,
    no_animation: NoAnimationOption = False,
    ascii_only: AsciiOption = False,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Blackjack and three-card poker, with exact odds. With no command, opens the lobby."""
    if version:
        print(f"cardtui {__version__}")
        raise Exit
    if context.invoked_subcommand is None:
        _run(None, no_animation, ascii_only)


def table_command(game: Game) -> Callable[..., None]:
    def play(
        context: Context,
        table: TableOption = None,
        rule: RuleOption = None,
        seed: SeedOption = None,
        cards: Annotated[str | None, Option(metavar="TEXT", help="Put these on top of the shoe.")] = None,
        no_animation: NoAnimationOption = False,
        ascii_only: AsciiOption = False,
    ) -> None:
        chosen = chosen_table(game, table, rule)
        stacked = None
        if cards is not None:
            stacked = parse_cards(cards, chosen.rules.shoe_decks, need_suits=game is Game.poker)
        before = context.find_root().params  # the flags may also stand before the game
        _run(
            chosen, no_animation or before["no_animation"], ascii_only or before["ascii_only"], seed, stacked
        )

    play.__doc__ = f"Play {game}. With --seed or --cards it is practice: a fresh bank, and nothing saved."
    return play


def _run(
    table: Table | None,
    no_animation: bool,
    ascii_only: bool,
    seed: int | None = None,
    stacked: Cards | None = None,
) -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        raise CardtuiError(
            "The game needs a terminal. Without one, use the text commands: "
            "replay, odds, edge, chart, simulate, history, stats and tables."
        )
    gc.disable()  # the launch makes many objects and frees few; the app turns this on again
    from cardtui.ui.launch import make_app

    flags = [("animation", "off")] * no_animation + [("ascii", "true")] * ascii_only
    settings = load_settings().changed(dict(flags))
    practice = seed is not None or stacked is not None
    with closing(Database(None if practice else save_file())) as database:
        app = make_app(
            Save(database, None if seed is None else key_from_seed(seed), stacked or ()), settings, table
        )
        app.run()
    if app.return_code:
        raise Exit(app.return_code)
