"""cardtui, cardtui GAME, and the launch of the app for every command that opens a screen."""

import gc
import sys
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

import click

from cardtui.cli.options import Command, seed_option, table_options
from cardtui.engine.cards import Cards
from cardtui.engine.errors import CardtuiError
from cardtui.engine.notation import parse_cards
from cardtui.engine.shoe import key_from_seed
from cardtui.storage.tables import load_table
from cardtui.ui.terminal.stream import has_terminal

_FLAG_SETTINGS = "cardtui.flag_settings"


def look_options(command: Command) -> Command:
    """Adds the flags that change a setting for one run. `launch` applies them; the command gets none."""
    no_animation = _setting_flag("--no-animation", {"animation": "off"}, "Deal at once, for this run.")
    ascii_only = _setting_flag("--ascii", {"ascii": True}, "Draw with ASCII alone, for this run.")
    return no_animation(ascii_only(command))


def _setting_flag(name: str, change: dict[str, object], meaning: str) -> Callable[[Command], Command]:
    def note(context: click.Context, _: click.Parameter, given: bool) -> None:
        if given:  # every context shares `meta`, so the flag may stand before or after the command
            context.meta.setdefault(_FLAG_SETTINGS, {}).update(change)

    return click.option(name, is_flag=True, expose_value=False, callback=note, help=meaning)


def table_command(game: str) -> click.Command:
    @click.command(
        game, help=f"Play {game}. With --seed or --cards it is practice: a fresh bank, and nothing saved."
    )
    @table_options
    @seed_option
    @click.option("--cards", metavar="CARDS", help="Put these on top of the shoe, in dealing order.")
    @look_options
    def play(table: str | None, rule: tuple[str, ...], seed: int | None, cards: str | None) -> None:
        chosen = load_table(game, table, rule)
        stacked = parse_cards(cards or "", chosen.rules.shoe_decks, need_suits=chosen.rules.suits_matter)
        practice = None if seed is None and cards is None else Practice(seed, stacked)
        launch("table", practice=practice, table=chosen)

    return play


class Practice(NamedTuple):
    """A run with a fresh bank, of which nothing is saved."""

    seed: int | None = None
    stacked: Cards = ()


def launch(screen: str, /, *, practice: Practice | None = None, **arguments: Any) -> NoReturn:
    """Run the app from the screen of that name, made with `arguments`, and print any text that it returns."""
    if not has_terminal():
        raise CardtuiError(
            "The game needs a terminal. Without one, use the text commands, such as replay, odds, edge, "
            "chart, simulate, history, stats and tables."
        )
    gc.disable()  # the launch makes many objects and frees few; the app turns this on again
    from cardtui.cli.game_save import game_save, practice_save
    from cardtui.cli.game_settings import game_settings
    from cardtui.ui.launch import make_app
    from cardtui.ui.terminal.hangup import end_with_terminal

    settings, faults = game_settings()
    settings = settings.changed(click.get_current_context().meta.get(_FLAG_SETTINGS, {}))
    seed, stacked = practice or Practice()
    key = None if seed is None else key_from_seed(seed)
    end_with_terminal()
    with practice_save(key, stacked) if practice else game_save(settings) as save:
        app = make_app(save, settings, screen, warnings=faults, **arguments)
        parting_words = app.run()
    if parting_words:
        print(parting_words)
    sys.exit(app.return_code)
