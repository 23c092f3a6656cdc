"""cardtui spread"""

import csv
import sys
from dataclasses import replace

import click

from cardtui import workbench
from cardtui.cli import INTERRUPTED
from cardtui.cli.compiling import compile_notice
from cardtui.cli.counting_options import (
    blackjack_argument,
    blackjack_table,
    chosen_system,
    csv_option,
    follow,
    one_format,
    system_option,
)
from cardtui.cli.options import json_option, seed_option, table_options
from cardtui.cli.output import grid, note, print_json, show
from cardtui.engine.errors import BadInput
from cardtui.odds.counting import indices_for
from cardtui.simulator.plan import parse_number
from cardtui.simulator.request import read_indices
from cardtui.storage.settings import load_settings
from cardtui.strategy.counting import Indices
from cardtui.workbench import Game, Spread, report
from cardtui.workbench.form import read_stakes
from cardtui.workbench.index_words import indices_text

_RAMP = 'Your own bets as COUNT:UNITS steps, as in "1:2 2:4", or in chips, as in "10 2:40 3:80 chips".'


@click.command()
@blackjack_argument
@click.option("--bankroll", metavar="N", help="In chips, as in 20000 or 20k. Default 10,000.")
@click.option("--spread", metavar="N", help="The best bets run from 1 to so many units. Default 12.")
@click.option("--ramp", metavar="STEPS", help=_RAMP)
@click.option("--bet", "--unit", metavar="N", help="The lowest bet, or a ramp's unit (default 10).")
@click.option("--sit-out-below", metavar="COUNT", help="Watch the rounds below this count.")
@click.option("--kelly", metavar="FRACTION", help="Size the bets for this part of the bankroll. Default 1.")
@click.option("--chip", metavar="N", help="Round the best bets to multiples of this.")
@click.option("--rounds-per-hour", metavar="N", help="Those watched included. Default 100.")
@click.option("--hours", metavar="N", help="The length of a trip. Default 20.")
@click.option("--risk", metavar="PERCENT", help="Give the bankroll for this risk of ruin. Default 5%.")
@system_option("A counting system, or a TOML file of tags. Default: the one in your options, at first hilo.")
@click.option("--indices", metavar="N|all|FILE", help="The indices to play. Default: those that you use.")
@click.option("--boxes", type=int, default=1, metavar="N", help="Play so many boxes, each at the bet.")
@click.option("--rounds", metavar="N", help="As in 1e8. Default: until SCORE is known within 3%.")
@seed_option
@click.option("--jobs", type=int, metavar="N", help="Threads. Default: all cores.")
@click.option("--take", is_flag=True, help="Take the ramp to the table, where the bet keys follow it.")
@table_options
@csv_option
@json_option
def spread(
    system: str | None,
    indices: str | None,
    boxes: int,
    rounds: str | None,
    seed: int | None,
    jobs: int | None,
    take: bool,
    table: str | None,
    rule: tuple[str, ...],
    as_csv: bool,
    as_json: bool,
    **typed: str | None,
) -> None:
    """Find the best bets for a bankroll, or what your own ramp wins and risks."""
    one_format(as_json, as_csv)
    name, rules = blackjack_table(table, rule)
    counted, settings, stakes = chosen_system(system), load_settings(), read_stakes(typed)
    if stakes.ramp and (typed["kelly"] or typed["chip"]):
        raise BadInput("--kelly and --chip shape the best ramp, so they do not go with --ramp.")
    game = Game(rules, counted, boxes=boxes, seat=settings.seat).for_stakes(stakes)
    length = None if rounds is None else parse_number(rounds, "Rounds")
    with compile_notice("the simulator"):
        played = _indices(game, indices, settings.index_plays)
        game = replace(game, indices=played)
        tables = workbench.surveying(game, length, seed, jobs)
        by_count, finished = follow(tables, lambda so_far: _so_far(workbench.spread(game, so_far, stakes)))
    result = workbench.spread(game, by_count, stakes)

    if as_json:
        print_json({"table": name, "indices": len(played), "seed": seed, **report.plain(result)})
    elif as_csv:
        rows = [report.plain_count(result, row) for row in by_count.rows]
        writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    else:
        boxes_text = f", {boxes} boxes" if boxes > 1 else ""
        show(f"{rules.title}: {name}. {counted.title} with {indices_text(played)}{boxes_text}.")
        _show(result, finished)
    if not finished:
        sys.exit(INTERRUPTED)
    if take:
        workbench.keep_ramp(rules, counted, result.ramp)
        note(f"The bet keys at {name} now follow this ramp whenever you count by {counted.title}.")


def _indices(game: Game, typed: str | None, index_plays: int) -> Indices:
    if typed is None:
        return workbench.own_indices(game.rules, game.system, index_plays)
    asked = read_indices(typed, workbench.import_indices)
    if isinstance(asked, Indices):
        return asked
    return indices_for(game.rules, game.system, asked.how_many if isinstance(asked.how_many, int) else None)


def _so_far(result: Spread) -> str:
    figures = dict(report.figures(result))
    rounds = report.rounds_text(result.table.rounds)
    return f"{figures['Win an hour']} an hour, SCORE {figures['SCORE']}, {rounds}"


def _show(result: Spread, finished: bool) -> None:
    stakes, count = result.stakes, result.game.system.count_name.capitalize()
    extent = "From" if finished else "Stopped after"
    whose = "Your ramp" if stakes.ramp else "The best ramp"
    show(
        f"A bankroll of ${stakes.bankroll:,}, at {stakes.rounds_per_hour:,g} rounds an hour. "
        f"{extent} {report.rounds_text(result.table.rounds)}.",
        grid((f">{count}", ">Frequency", ">Your edge", ">Variance", ">Bet"), report.count_rows(result)),
        f'{whose}: "{result.ramp}"',
        grid((count, ">Bet"), report.steps(result)),
        grid(("", ">"), report.figures(result)),
        *report.notes(result),
        "± gives the 95% interval. The risks are for bets that stay the same as the bankroll moves.",
    )
