"""The command line. Each command imports what is slow to load only when it runs."""

import io
import sys

import typer

from cardtui.cli import chart, edge, history, odds, play, replay, stats, tables
from cardtui.cli.options import Game
from cardtui.engine.errors import CardtuiError

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play.lobby)
for game in Game:
    app.command(game.value)(play.table_command(game))
app.command()(replay.replay)
app.command()(odds.odds)
app.command()(edge.edge)
app.command()(chart.chart)
app.command()(history.history)
app.command()(stats.stats)
app.command()(tables.tables)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page has no suit symbols
    try:
        app(prog_name="cardtui")
    except CardtuiError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
