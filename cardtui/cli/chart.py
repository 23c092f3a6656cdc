"""cardtui chart"""

import click
from rich.text import Text

from cardtui import odds
from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import (
    game_argument,
    json_option,
    table_options,
)
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.errors import BadInput
from cardtui.engine.poker.rules import PokerRules
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import CODES, ROWS, UP_CARDS, Cell, Chart, code_moves
from cardtui.strategy.chart_csv import format_chart

_STYLES = {"H": "", "S": "yellow", "D": "bold green", "P": "bold cyan", "R": "bold red"}


@click.command()
@game_argument
@table_options
@click.option("--csv", "as_csv", is_flag=True, help="Blackjack: print CSV, to edit and then price.")
@json_option
def chart(game: str, as_csv: bool, table: str | None, rule: tuple[str, ...], as_json: bool) -> None:
    """Give the best strategy for a table."""
    if as_csv and as_json:
        raise BadInput("Give --csv or --json, not both.")
    name, rules = load_table(game, table, rule)
    title = f"{rules.title}, {name}: {', '.join(rules.describe())}."
    if isinstance(rules, PokerRules):
        if as_csv:
            raise BadInput("--csv is for blackjack. Poker's strategy is one sentence.")
        weakest = odds.weakest_play(rules)
        if as_json:
            print_json({"table": name, "weakest_play": weakest.hand, "exceptions": weakest.exceptions})
        else:
            show(title, "", str(weakest))
        return
    assert isinstance(rules, BlackjackRules)
    with compile_notice("the odds"):
        best = odds.chart(rules)
    if as_csv:
        print(format_chart(best), end="")
    elif as_json:
        print_json({"table": name, "up_cards": list(map(value_label, UP_CARDS)), **_plain(best)})
    else:
        show(title)
        _show(best, [section for section in ROWS if section != "pair" or rules.max_hands > 1])


def _plain(best: Chart) -> dict[str, object]:
    return {
        section: {value_label(row): [best[Cell(section, row, up)] for up in UP_CARDS] for row in rows}
        for section, rows in ROWS.items()
    }


def _show(best: Chart, sections: list[str]) -> None:
    used = set()
    for section in sections:
        rows = []
        for row in ROWS[section]:
            codes = [best[Cell(section, row, up)] for up in UP_CARDS]
            used.update(codes)
            label = Cell(section, row, 0).row_label.rjust(5)
            rows.append([Text(label), *(Text(code.ljust(2), _STYLES[code[0]]) for code in codes)])
        show(grid((f">{section.capitalize()}", *map(value_label, UP_CARDS)), rows))
    for code in filter(used.__contains__, CODES):
        show(Text.assemble((code.ljust(3), _STYLES[code[0]]), ", or if not allowed ".join(code_moves(code))))
