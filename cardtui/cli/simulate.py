"""cardtui simulate"""

import csv
import sys
from contextlib import suppress
from itertools import chain
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from cardtui.cli import INTERRUPTED
from cardtui.cli.chart_file import read_chart
from cardtui.cli.compiling import compile_notice
from cardtui.cli.options import (
    CHIPS,
    game_argument,
    json_option,
    seed_option,
    side_bet_options,
    table_options,
)
from cardtui.cli.output import grid, print_json, show
from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Bets
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.engine.wagers import THIRD_BASE
from cardtui.simulator import LongRun, LongRunResult, Plan, Sessions, SessionsResult, report, stream, wording
from cardtui.simulator.plain import plain, rows
from cardtui.simulator.plan import default_bet
from cardtui.simulator.request import read_indices, read_job, read_system
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import Indices, parse_ramp
from cardtui.strategy.players import Player, TableIndices, player, without_indices
from cardtui.workbench import load_system
from cardtui.workbench.own import import_indices

_STRATEGY = (
    "Blackjack: chart (default), mimic, never-bust, a chart's CSV file, or a counting system such as hilo, "
    "zen or a TOML file of tags, with -indices added to play them too. "
    "Poker: optimal (default), always, or the worst hand to play, as in Q-6-4."
)
_CHART = "Your own chart, as `cardtui chart --csv` writes it. A counter plays by it too."
_RAMP = "A counter's bets as COUNT:UNITS steps, or flat. 0 sits out. Hi-Lo's default is \"1:2 2:4 3:8 4:12\"."
_INDICES = "The indices that a counter plays: how many, all, or a CSV file."
_GENERATE = "Play generated indices even where a published list fits."
_SEAT = "Your place among the other players: 1 plays first. Default: last."
_PROGRESSION = "flat (default), martingale, paroli, dalembert, fibonacci, 1-3-2-6 or all. May be repeated."


@click.command()
@game_argument
@click.option("--rounds", metavar="N", help="As in 1e8 or 50k. Default 1e7, or 300 in each session.")
@click.option("--strategy", metavar="NAME", help=_STRATEGY)
@click.option("--chart", type=Path, metavar="FILE", help=_CHART)
@click.option("--ramp", metavar="STEPS", help=_RAMP)
@click.option("--indices", metavar="N|all|FILE", help=_INDICES)
@click.option("--generate", is_flag=True, help=_GENERATE)
@click.option("--bet", "--ante", type=CHIPS, metavar="N", help="The main bet, or the Ante. Default 10.")
@side_bet_options
@click.option("--boxes", type=int, default=1, metavar="N", help="Play so many boxes, each at the same bets.")
@click.option("--seat", type=int, default=THIRD_BASE, metavar="N", help=_SEAT)
@click.option("--bankroll", metavar="N", help="Play sessions that each start with so many chips.")
@click.option("--sessions", metavar="N", help="How many. Default 20,000.")
@click.option("--progression", multiple=True, metavar="NAME", help=_PROGRESSION)
@seed_option
@click.option("--jobs", type=int, metavar="N", help="Threads. Default: all cores.")
@table_options
@click.option("--csv", "as_csv", is_flag=True, help="Print the figures as one CSV table.")
@json_option
def simulate(
    game: str,
    rounds: str | None,
    strategy: str | None,
    chart: Path | None,
    ramp: str | None,
    indices: str | None,
    generate: bool,
    bet: int | None,
    boxes: int,
    seat: int,
    bankroll: str | None,
    sessions: str | None,
    progression: tuple[str, ...],
    seed: int | None,
    jobs: int | None,
    table: str | None,
    rule: tuple[str, ...],
    as_csv: bool,
    as_json: bool,
    **side_bets: int,
) -> None:
    """Measure a strategy over many rounds, or see whether a bankroll lasts."""
    if as_csv and as_json:
        raise BadInput("Choose one of --csv and --json.")
    chosen = load_table(game, table, rule)
    rules = chosen.rules
    main = default_bet(rules) if bet is None else bet
    by = _player(rules, strategy, chart, ramp, indices, generate=generate)
    plan = Plan(rules, Bets(main, **side_bets), by, boxes=boxes, seat=seat)
    progressions = " ".join(progression) if progression else None
    job = read_job(
        plan, progressions, rounds=rounds, bankroll=bankroll, sessions=sessions, seed=seed, jobs=jobs
    )
    result = _run(job)
    if result is None:
        print("Stopped before the first results.", file=sys.stderr)
    elif as_json:
        print_json({"game": chosen.game, "table": chosen.name, **plain(job, result)})
    elif as_csv:
        _print_csv(rows(plan, result))
    else:
        _show(chosen, job, result)
    if not (result and result.finished):
        sys.exit(INTERRUPTED)


def _player(
    rules: Rules,
    strategy: str | None,
    chart: Path | None,
    ramp: str | None,
    indices: str | None,
    *,
    generate: bool,
) -> Player:
    if not chart and strategy and strategy.lower().endswith(".csv"):
        chart, strategy = Path(strategy), None
    followed: Indices | TableIndices | None = None
    if indices is not None:
        followed = read_indices(indices, import_indices, generate=generate)
    elif generate or without_indices(strategy or "")[1]:
        followed = TableIndices(generate=generate)
    return player(
        rules,
        read_system(rules, strategy, load_system) or strategy,
        read_chart(chart, rules) if chart else None,
        None if ramp is None else parse_ramp(ramp),
        followed,
    )


def _run(job: LongRun | Sessions) -> LongRunResult | SessionsResult | None:
    """The latest results when the job ends or Ctrl+C stops it."""
    console, result = Console(stderr=True), None
    columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with suppress(KeyboardInterrupt), bar:
        task = bar.add_task("Shuffling", total=None)
        with compile_notice("the simulator"):
            results = stream(job)
            first = next(results)
        for result in chain([first], results):
            if isinstance(result, LongRunResult):
                so_far = f"Edge {report.within(result.edge)}"
            else:
                so_far = f"Broke {report.within(result.progressions[0].broke, 1)}"
            bar.update(task, total=1, completed=result.progress, description=so_far)
    return result


def _print_csv(table: list[dict[str, object]]) -> None:
    writer = csv.DictWriter(sys.stdout, table[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(table)


def _show(table: Table, job: LongRun | Sessions, result: LongRunResult | SessionsResult) -> None:
    plan = job.plan
    show(
        f"{table.rules.title}: {table.name}. {plan.player.name}. {wording.stakes(job)}.",
        *filter(None, [wording.ramp_played(plan)]),
        f"{'' if result.finished else 'Stopped after '}{wording.extent(job, result)}, seed {job.seed}, "
        f"{wording.speed(result)}.",
        *(grid(*section) for section in report.sections(plan, result)),
        *wording.notes(plan, result),
    )
