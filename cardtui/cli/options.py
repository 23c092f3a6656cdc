"""The arguments that several commands take."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from cardtui.engine.games import GAMES, default_rules
from cardtui.engine.rules import SIDE_BET_NAMES
from cardtui.storage.tables import all_tables

Command = TypeVar("Command", bound=Callable[..., Any])
GAME = click.Choice(tuple(GAMES), case_sensitive=False)
CHIPS = click.IntRange(min=0)


def _games(context: click.Context) -> list[str]:
    """The game named so far, or any."""
    return [game for game in GAMES if game in (context.info_name, context.params.get("game"))] or list(GAMES)


def _table_names(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    names = {table.name for game in _games(context) for table in all_tables(game)[0]}
    return sorted(name for name in names if name.startswith(start))


def _rule_keys(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    return sorted(
        {
            f"{key}="
            for game in _games(context)
            for key in default_rules(game).plain()
            if key.startswith(start)
        }
    )


game_argument = click.argument("game", type=GAME, metavar="GAME")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
seed_option = click.option("--seed", type=int, metavar="N", help="Makes the shuffles repeatable.")


def table_options(command: Command) -> Command:
    table = click.option(
        "--table",
        metavar="NAME_OR_FILE",
        shell_complete=_table_names,
        help="A table from `cardtui tables`, or a TOML file.",
    )
    rules = click.option(
        "--rule",
        multiple=True,
        metavar="KEY=VALUE",
        shell_complete=_rule_keys,
        help="Change one rule. May be repeated.",
    )
    return table(rules(command))


def side_bet_options(command: Command) -> Command:
    """Passed by the names of `Bets`."""
    for spot, name in reversed(SIDE_BET_NAMES.items()):
        command = click.option(
            spot.flag, spot.value, type=CHIPS, default=0, metavar="N", help=f"The {name} bet."
        )(command)
    return command
