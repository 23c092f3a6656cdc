"""cardtui indices"""

from pathlib import Path

import click

from cardtui.cli.compiling import compile_notice
from cardtui.cli.counting_options import (
    blackjack_argument,
    blackjack_table,
    chosen_system,
    csv_option,
    one_format,
    system_option,
)
from cardtui.cli.options import json_option, table_options
from cardtui.cli.output import grid, note, print_json, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput
from cardtui.odds.counting import generate_indices, indices_for, ranked_indices, with_gains
from cardtui.storage.settings import load_settings
from cardtui.strategy.counting import Indices, System, default_ramp
from cardtui.strategy.counting.index_csv import format_indices, index_row
from cardtui.workbench import forget_indices, import_indices, keep_indices, own_indices
from cardtui.workbench.comparison import how_to_count
from cardtui.workbench.index_words import HEADINGS, index_cells, indices_text, remarks, total_gain


@click.command()
@blackjack_argument
@system_option("A counting system, or a TOML file of tags. Default: the one in your options, at first hilo.")
@click.option("--generate", is_flag=True, help="Compute them, even where a published list or yours applies.")
@click.option("--all", "every", is_flag=True, help="Every index, not only those in use.")
@click.option("--best", type=click.IntRange(min=0), metavar="N", help="The most valuable so many.")
@click.option("--import", "source", type=Path, metavar="FILE", help="From now on, use this CSV file's list.")
@click.option("--reset", is_flag=True, help="Drop the list that you imported or edited for these rules.")
@table_options
@csv_option
@json_option
def indices(
    system: str | None,
    generate: bool,
    every: bool,
    best: int | None,
    source: Path | None,
    reset: bool,
    table: str | None,
    rule: tuple[str, ...],
    as_csv: bool,
    as_json: bool,
) -> None:
    """List the plays that change with the count, the most valuable first."""
    one_format(as_json, as_csv)
    if every and best is not None:
        raise BadInput("Give --all or --best, not both.")
    if source and reset:
        raise BadInput("Give --import or --reset, not both.")
    name, rules = blackjack_table(table, rule)
    counted = chosen_system(system)
    if source:
        keep_indices(rules, counted, import_indices(source))
        note(f"{counted.title} now uses this list at {name}, and wherever the rules of play are the same.")
    if reset:
        forget_indices(rules, counted)
    with compile_notice("the odds"):
        listed = with_gains(rules, counted, _listed(rules, counted, generate, every, best), rank=True)

    if as_json:
        print_json(
            {
                "table": name,
                "system": counted.name,
                "count": counted.count_name,
                "source": listed.source,
                "insurance": listed.insurance,
                "insurance_gain": listed.insurance_gain,
                "plays": [index_row(play) for play in listed.plays],
            }
        )
    elif as_csv:
        print(format_indices(listed), end="")
    else:
        show(
            f"{counted.title} at {name}: {indices_text(listed)}. {how_to_count(counted, rules)}",
            grid(HEADINGS, index_cells(listed)),
            f"Together they gain {total_gain(listed):.3f} units per 100 rounds over the chart, "
            f"with the ramp {default_ramp(counted, rules)}.",
        )
    for remark in remarks(rules, listed):
        note(remark)


def _listed(rules: BlackjackRules, system: System, generate: bool, every: bool, best: int | None) -> Indices:
    how_many = load_settings().index_plays if best is None else best
    if generate:
        generated = generate_indices(rules, system)
        return generated if every else generated.best(how_many)
    if best is not None:
        return indices_for(rules, system, best)
    in_use = own_indices(rules, system, how_many)
    return in_use.followed_by(ranked_indices(rules, system)) if every else in_use
