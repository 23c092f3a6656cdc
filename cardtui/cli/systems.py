"""cardtui systems"""

import sys
from functools import partial

import click

from cardtui.cli import INTERRUPTED
from cardtui.cli.compiling import compile_notice
from cardtui.cli.counting_options import blackjack_argument, blackjack_table, follow, system_option
from cardtui.cli.options import json_option, seed_option, table_options
from cardtui.cli.output import grid, note, print_json, show
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, value_label
from cardtui.engine.errors import BadInput
from cardtui.odds.counting import Merits
from cardtui.simulator.plan import parse_number
from cardtui.strategy.counting import System, count_text
from cardtui.workbench import CountTable, Game, Stakes, all_systems, load_system, surveying
from cardtui.workbench.comparison import Comparison, compare, score_of, tag_texts
from cardtui.workbench.count_table import Worth
from cardtui.workbench.form import parse_spread

_CARDS = [f">{value_label(each)}" for each in VALUES]


@click.command()
@blackjack_argument
@system_option("Compare only this system, or a TOML file of tags. May be repeated.", multiple=True)
@click.option("--score", is_flag=True, help="Also simulate each system for its SCORE.")
@click.option("--spread", metavar="N", help="For SCORE: bets from 1 to so many units. Default 12.")
@click.option("--rounds", metavar="N", help="For SCORE, as in 1e8. Default: until it is known within 3%.")
@seed_option
@table_options
@json_option
def systems(
    system: tuple[str, ...],
    score: bool,
    spread: str | None,
    rounds: str | None,
    seed: int | None,
    table: str | None,
    rule: tuple[str, ...],
    as_json: bool,
) -> None:
    """Compare the counting systems at a blackjack table."""
    name, rules = blackjack_table(table, rule)
    compared, faults = ([load_system(each) for each in system], []) if system else all_systems()
    for fault in faults:
        note(fault)
    if score:
        Game(rules)  # refuses a table with no count before anything slow is loaded
    elif (spread, rounds, seed) != (None, None, None):
        raise BadInput("--spread, --rounds and --seed go with --score.")
    width = Stakes(spread=parse_spread(spread)).spread if spread is not None else Stakes.spread
    length = None if rounds is None else parse_number(rounds, "Rounds")
    scores, finished = {}, True
    with compile_notice("the odds"):
        comparison = compare(rules, compared)
        for each in compared if score else ():
            tables = surveying(Game(rules, each), length, seed)
            by_count, finished = follow(tables, partial(_so_far, each, width))
            scores[each] = score_of(by_count, width)
            if not finished:
                break

    if as_json:
        effects = [100 * effect for effect in comparison.effects_of_removal]
        listed = [_plain(rules, each, merits, scores.get(each)) for each, merits in comparison.merits.items()]
        print_json({"table": name, "effects_of_removal_percent": effects, "systems": listed})
    else:
        show(f"{rules.title}, {name}: {', '.join(rules.describe())}.")
        _show(rules, comparison, scores, width)
    if not finished:
        sys.exit(INTERRUPTED)


def _score_text(worth: Worth) -> str:
    return f"{worth.score:.1f} ± {worth.score_margin:.1f}"


def _so_far(system: System, spread: float, table: CountTable) -> str:
    return f"{system.title}, SCORE {_score_text(score_of(table, spread))}"


def _plain(rules: BlackjackRules, system: System, merits: Merits, worth: Worth | None) -> dict[str, object]:
    plain = {
        "name": system.name,
        "title": system.title,
        "tags": system.mean_tags,
        "red_tags": system.red_tags or system.tags,
        "black_tags": system.tags,
        "balanced": system.balanced,
        "count": system.count_name,
        "starts_at": system.start(rules),
        **merits._asdict(),
    }
    if worth:
        interval = [worth.score - worth.score_margin, worth.score + worth.score_margin]
        plain |= {"score": worth.score, "score_interval": interval}
    return plain


def _show(rules: BlackjackRules, comparison: Comparison, scores: dict[System, Worth], spread: float) -> None:
    effects = [f"{100 * effect:+.3f}" for effect in comparison.effects_of_removal]
    tags = ([each.title, *tag_texts(each)] for each in comparison.merits)
    headers = ["System", "--system", "Goes by", ">Start", ">BC", ">PE", ">IC"]
    rows = []
    for each, merits in comparison.merits.items():
        row = [each.title, each.name, each.count_name, count_text(each.start(rules))]
        row += [f"{round(merit, 3) + 0:.3f}" for merit in merits]
        if scores:
            row.append(_score_text(scores[each]) if each in scores else "")
        rows.append(row)
    if scores:
        headers.append(">SCORE")
    effects_grid = grid(_CARDS, [effects], "Effects of removal: your gain in % when one card leaves the shoe")
    tags_grid = grid(["Tags", *_CARDS], tags)
    effects_grid.padding = tags_grid.padding = (0, 0)
    for column in tags_grid.columns[1:]:
        column.min_width = len("+0.5 ")
    show(
        effects_grid,
        tags_grid,
        grid(headers, rows),
        "BC is the betting correlation, PE the playing efficiency and IC the insurance correlation; "
        "1 is perfect. Two tags are for the red card and the black one.",
    )
    if scores:
        show(f"SCORE is for the best bets from 1 to {spread:g}, with the usual indices.")
