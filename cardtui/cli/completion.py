"""cardtui completion"""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a shell's completion script."""
    completer = get_completion_class(shell)
    assert completer
    print(completer(context.find_root().command, {}, "cardtui", "_CARDTUI_COMPLETE").source())
