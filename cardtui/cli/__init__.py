"""The command line."""

import io
import signal
import sys
from importlib import import_module
from pkgutil import iter_modules

import click

from cardtui import __version__
from cardtui.cli import play
from cardtui.engine.errors import BadInput, CardtuiError, nearest, quoted
from cardtui.engine.games import GAMES

INTERRUPTED = 130


class Commands(click.Group):
    """The games, and each module of this package that defines a command of its own name.

    A command's module is imported only when it is asked for.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*GAMES, *filter(_defined_command, _modules())]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        if name in GAMES:
            return play.table_command(name)
        command = _defined_command(name) if name in _modules() else None
        if command is None and not ctx.resilient_parsing:
            raise BadInput(f"{quoted(cmd_name)} is not a command. {nearest(name, self.list_commands(ctx))}")
        return command


def _modules() -> list[str]:
    return [module.name for module in iter_modules(__path__)]


def _defined_command(name: str) -> click.Command | None:
    command = getattr(import_module(f"{__name__}.{name}"), name, None)
    return command if isinstance(command, click.Command) else None


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@play.look_options
@click.pass_context
def cardtui(context: click.Context) -> None:
    """Blackjack and three-card poker, with exact odds. With no command, opens the lobby."""
    if context.invoked_subcommand is None:
        play.launch("lobby")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page has no suit symbols
    try:
        sys.exit(cardtui.main(prog_name="cardtui", standalone_mode=False))
    except (CardtuiError, click.ClickException) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else error
        print(f"Error: {message}", file=sys.stderr)
        sys.exit(2)
    except click.Abort:
        sys.exit(INTERRUPTED)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C during the exit would print a traceback
