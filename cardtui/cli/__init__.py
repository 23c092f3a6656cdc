"""The command line."""

import errno
import signal
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules

import click

from cardtui import __version__
from cardtui.cli import play
from cardtui.cli.output import drop_unwritable_output, note, use_utf8_when_redirected
from cardtui.engine.errors import BadInput, CardtuiError, nearest, quoted
from cardtui.engine.games import GAMES

PIPE_CLOSED = 1
FAILED = 2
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
    use_utf8_when_redirected()
    try:
        sys.exit(_run())
    finally:
        drop_unwritable_output()
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C during the exit would print a traceback


def _run() -> int | None:
    """The exit status."""
    try:
        status: int | None = cardtui.main(prog_name="cardtui", standalone_mode=False)
        print(end="", flush=True)  # a full disk shows only now, if the output was short
    except CardtuiError as error:
        return _fail(str(error))
    except click.ClickException as error:
        return _fail(error.format_message())
    except click.Abort as abort:
        if isinstance(abort.__cause__, EOFError):  # Click takes any such error for a Ctrl+D
            raise abort.__cause__ from None
        return INTERRUPTED
    except OSError as error:
        if error.filename:
            return _fail(f"Cannot use {error.filename}: {error.strerror}.")
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is how Windows reports a closed pipe
            return PIPE_CLOSED
        return _fail(f"{error.strerror or error}.")
    return status


def _fail(message: str) -> int:
    with suppress(OSError):
        note(f"Error: {message}")
    return FAILED
