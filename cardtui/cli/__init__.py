"""The command line."""

import io
import signal
import sys
from importlib import import_module

import click

from cardtui import __version__
from cardtui.cli import play
from cardtui.engine.errors import BadInput, CardtuiError, nearest, quoted
from cardtui.engine.games import GAMES

INTERRUPTED = 130


class Commands(click.Group):
    """Each text command is in the module of its name, which is imported only when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*GAMES, *play.TEXT_COMMANDS, "completion"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        if name in GAMES:
            return play.table_command(name)
        if name not in self.list_commands(ctx):
            if ctx.resilient_parsing:
                return None
            raise BadInput(f"{quoted(cmd_name)} is not a command. {nearest(name, self.list_commands(ctx))}")
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command


@click.group(
    cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@play.look_options
@click.pass_context
def cardtui(context: click.Context, no_animation: bool, ascii_only: bool) -> None:
    """Blackjack and three-card poker, with exact odds. With no command, opens the lobby."""
    if context.invoked_subcommand is None:
        play.run(None, no_animation, ascii_only)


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
