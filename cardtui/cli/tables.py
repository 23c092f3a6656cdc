"""cardtui tables"""

import sys

import click

from cardtui.cli.options import (
    GAME,
    json_option,
    table_options,
)
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.errors import BadInput
from cardtui.engine.games import GAMES
from cardtui.engine.table import Table
from cardtui.storage.paths import tables_folder
from cardtui.storage.tables import all_tables, listing, load_table


@click.command()
@click.argument("game", type=GAME, metavar="[GAME]", required=False)
@table_options
@json_option
def tables(game: str | None, table: str | None, rule: tuple[str, ...], as_json: bool) -> None:
    """List the tables on offer, or with --table or --rule every key of one."""
    games = [game] if game else list(GAMES)
    single = table is not None or bool(rule)
    found: list[Table] = []
    faults: list[str] = []
    for name in games:
        try:
            good, bad = ([load_table(name, table, rule)], []) if single else all_tables(name)
        except BadInput as error:
            good, bad = [], [str(error)]
        found += good
        faults += bad
    if not found:
        raise BadInput(faults[0])
    if not single:
        for fault in faults:
            print(f"Skipped {fault}", file=sys.stderr)
    if as_json:
        print_json({"tables": [_plain(each) for each in found]})
    elif single:
        for each in found:
            plain = each.rules.plain()
            keys = ((key, str(plain[key]).lower(), kind.meaning) for key, kind in each.rules.keys().items())
            show(grid(("Key", "Value", "Meaning"), keys, f"{each.rules.title}: {each.name}"))
    else:
        rows = ((each.game, each.name, each.rules.limits_text(), _description(each)) for each in found)
        show(grid(("Game", "Table", "Bets", "Rules"), rows), f"Your own tables go in {tables_folder()}/GAME/")


def _plain(table: Table) -> dict[str, object]:
    plain = {"game": table.game, "name": table.name, "description": _description(table)}
    return plain | listing(table)._asdict() | {"rules": table.rules.plain()}


def _description(table: Table) -> str:
    return ", ".join(table.rules.describe())
