"""cardtui tables"""

import sys
from typing import Annotated

from typer import Argument

from cardtui.cli.options import Game, JsonOption, RuleOption, TableOption
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.errors import BadInput
from cardtui.engine.table import Table
from cardtui.storage.paths import tables_folder
from cardtui.storage.tables import all_tables, load_table


def tables(
    game: Annotated[Game | None, Argument(metavar="[GAME]", case_sensitive=False)] = None,
    table: TableOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the tables on offer, or with --table or --rule every key of one."""
    games = [game.value] if game else [each.value for each in Game]
    single = table is not None or bool(rule)
    found: list[Table] = []
    faults: list[str] = []
    for name in games:
        try:
            good, bad = ([load_table(name, table, rule or ())], []) if single else all_tables(name)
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
        rows = ((t.game, t.name, t.rules.limits_text(), ", ".join(t.rules.describe())) for t in found)
        show(grid(("Game", "Table", "Bets", "Rules"), rows), f"Your own tables go in {tables_folder()}/GAME/")


def _plain(table: Table) -> dict[str, object]:
    description = ", ".join(table.rules.describe())
    return {"game": table.game, "name": table.name, "description": description, "rules": table.rules.plain()}
