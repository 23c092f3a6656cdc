"""What the commands of the counter's workbench share."""

import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import TypeVar

import click

from cardtui.cli import INTERRUPTED
from cardtui.cli.options import Command
from cardtui.cli.output import note
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import System
from cardtui.workbench import all_systems, load_system, own_system

T = TypeVar("T")


def _system_names(_: click.Context, __: click.Parameter, start: str) -> list[str]:
    return [system.name for system in all_systems()[0] if system.name.startswith(start)]


def system_option(help: str, *, multiple: bool = False) -> Callable[[Command], Command]:
    return click.option(
        "--system", metavar="NAME_OR_FILE", multiple=multiple, shell_complete=_system_names, help=help
    )


# Other commands name their game, so it may be named here too.
blackjack_argument = click.argument(
    "game",
    type=click.Choice(["blackjack"], case_sensitive=False),
    required=False,
    expose_value=False,
    metavar="",
)
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")


def blackjack_table(table: str | None, rule: tuple[str, ...]) -> tuple[str, BlackjackRules]:
    name, rules = load_table("blackjack", table, rule)
    assert isinstance(rules, BlackjackRules)
    return name, rules


def chosen_system(name: str | None) -> System:
    return own_system() if name is None else load_system(name)


def one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise BadInput("Give --json or --csv, not both.")


def follow(results: Generator[T, None, None], describe: Callable[[T], str]) -> tuple[T, bool]:
    """The latest result when they end or Ctrl+C stops them, and whether they ended.

    Meanwhile stderr shows each as it comes. If it is not a terminal, it gets only the first.
    """
    from rich.console import Console
    from rich.status import Status
    from rich.text import Text

    console = Console(stderr=True)
    latest: list[T] = []
    status = Status("Shuffling", console=console)
    with suppress(KeyboardInterrupt), closing(results), status:
        for result in results:
            if not (latest or console.is_terminal):
                note(f"So far: {describe(result)}")
            latest = [result]
            status.update(Text(describe(result)))
        return latest[-1], True
    if not latest:
        note("Stopped before the first results.")
        sys.exit(INTERRUPTED)
    return latest[-1], False
