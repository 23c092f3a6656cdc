"""cardtui chart"""

from collections.abc import Callable
from typing import Any

import click

from cardtui import odds
from cardtui.cli.chart_text import framed, pocket_card, show_chart
from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import game_argument, json_option, table_options
from cardtui.cli.output import note, print_json, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.errors import BadInput
from cardtui.engine.perks import NOT_IN_CASINOS
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.odds import AnnotatedChart
from cardtui.storage.tables import load_table
from cardtui.strategy.chart import ROWS, UP_CARDS, Cell
from cardtui.strategy.chart_csv import format_chart


@click.command()
@game_argument
@table_options
@click.option("--card", "as_card", is_flag=True, help="Print a pocket card: one page of plain text.")
@click.option("--csv", "as_csv", is_flag=True, help="Blackjack: print CSV, to edit and then price.")
@json_option
def chart(
    game: str, as_card: bool, as_csv: bool, table: str | None, rule: tuple[str, ...], as_json: bool
) -> None:
    """Give the best strategy for a table."""
    forms = [form for form, wanted in {"card": as_card, "csv": as_csv, "json": as_json}.items() if wanted]
    if len(forms) > 1:
        raise BadInput(f"Give --{forms[0]} or --{forms[1]}, not both.")
    name, rules = load_table(game, table, rule)
    _GAMES[game](name, rules, forms[0] if forms else "text")


def _title(name: str, rules: Rules) -> str:
    return f"{rules.title}, {name}: {', '.join(rules.describe())}."


def _poker(name: str, rules: PokerRules, form: str) -> None:
    if form == "csv":
        raise BadInput("--csv is for blackjack. Poker's strategy is one sentence.")
    weakest = odds.weakest_play(rules)
    if form == "json":
        print_json({"table": name, "weakest_play": weakest.hand, "exceptions": weakest.exceptions})
    elif form == "card":
        print(framed([_title(name, rules)], [str(weakest)]))
    else:
        show(_title(name, rules), "", str(weakest))


def _blackjack(name: str, rules: BlackjackRules, form: str) -> None:
    with compile_notice("the odds"):
        found = odds.annotated_chart(rules)
    if form == "csv":
        print(format_chart(found.chart), end="")
        if rules.perks:
            note(NOT_IN_CASINOS)
    elif form == "json":
        print_json({"table": name, "up_cards": list(map(value_label, UP_CARDS)), **_plain(found)})
    elif form == "card":
        print(pocket_card(_title(name, rules), rules, found))
    else:
        show(_title(name, rules))
        show_chart(rules, found)


def _plain(found: AnnotatedChart) -> dict[str, object]:
    def place(cell: Cell) -> dict[str, object]:
        return {"hand": f"{cell.section} {value_label(cell.row)}", "up": value_label(cell.up)}

    codes = {
        section: {value_label(row): [found.chart[Cell(section, row, up)] for up in UP_CARDS] for row in rows}
        for section, rows in ROWS.items()
    }
    notes = found.notes.items()
    near_ties = [place(cell) | each.rival._asdict() for cell, each in notes if each.rival and each.near_tie]
    by_cards = [place(cell) | {"moves": each.by_cards} for cell, each in notes if each.by_cards]
    return {**codes, "near_ties": near_ties, "by_cards": by_cards}


_GAMES: dict[str, Callable[[str, Any, str], None]] = {
    BlackjackRules.game: _blackjack,
    PokerRules.game: _poker,
}
