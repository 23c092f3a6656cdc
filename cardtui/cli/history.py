"""cardtui history"""

import csv
import json
import sys
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any

import click

from cardtui.cli.hands import named_hands
from cardtui.cli.options import json_option
from cardtui.cli.output import grid, show
from cardtui.cli.saved import chosen_scope, graded_save, scope_options
from cardtui.engine.cards import pretty, spell
from cardtui.engine.errors import BadInput
from cardtui.engine.money import CHIP, chips, dollars, signed
from cardtui.engine.rules import Rules
from cardtui.storage.history import NEWEST, SavedRound, each_round
from cardtui.storage.replay_command import replay_command

SHOWN = 20
_CSV_COLUMNS = "round time game table cards moves bet net edge mistakes luck decisions errors summary replay"


@click.command()
@scope_options
@click.option(
    "--last",
    type=click.IntRange(0, NEWEST),
    metavar="N",
    help=f"Only the latest N: by default {SHOWN}, or all for --csv and --json.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, a row for each round.")
@json_option
def history(last: int | None, as_csv: bool, as_json: bool, **scope: Any) -> None:
    """Print saved rounds, oldest first."""
    if as_csv and as_json:
        raise BadInput("Choose one of --csv and --json.")
    with graded_save() as database:
        limit = SHOWN if last is None and not (as_csv or as_json) else last
        rounds = each_round(database, chosen_scope(database, **scope), limit)
        (_print_json if as_json else _print_csv if as_csv else _print_table)(rounds)


def _figures(saved: SavedRound) -> dict[str, object]:
    record, review, net = saved.record, saved.review, saved.settlement.net
    figures: dict[str, object] = {
        "round": saved.id,
        "time": datetime.fromtimestamp(saved.at).astimezone().isoformat(timespec="seconds"),
        "game": saved.table.game,
        "table": saved.table.name,
        "cards": spell(record.cards),
        "moves": " ".join(record.moves),
        "bet": record.bets.total,
        "net": chips(net),
        "summary": str(saved.settlement),
        "replay": replay_command(saved),
    }
    if review:
        parts = {
            "edge": review.edge,
            "mistakes": review.mistakes,
            "luck": net - review.edge - review.mistakes,
        }
        figures |= {name: round(cents / CHIP, 9) for name, cents in parts.items()}
        figures |= {"decisions": len(review.grades), "errors": review.errors}
    return figures


def _print_json(rounds: Iterable[SavedRound]) -> None:
    """Written a round at a time, so that memory does not grow with the history."""
    plain_rules = cache(Rules.plain)
    print('{"rounds": [', end="")
    for number, saved in enumerate(rounds):
        details = {
            "bets": saved.record.bets.placed,
            "results": [result.plain() for result in saved.settlement.results],
            "grades": [grade.plain() for grade in saved.review.grades] if saved.review else None,
            "rules": plain_rules(saved.table.rules),
        }
        sys.stdout.write("," * bool(number) + "\n" + json.dumps(_figures(saved) | details))
    print("]}")


def _print_csv(rounds: Iterable[SavedRound]) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS.split(), lineterminator="\n")
    writer.writeheader()
    for saved in rounds:
        name = saved.table.name
        # A spreadsheet would run a name that starts like a formula.
        writer.writerow(_figures(saved) | {"table": "'" * (not name[:1].isalnum()) + name})


def _print_table(rounds: Iterator[SavedRound]) -> None:
    headers, shown = (">Round", "Table", "You", "Dealer", "Moves", ">Bet", ">Net"), False
    while page := list(islice(rounds, 500)):
        show(grid(headers, map(_row, page)))
        shown = True
    if not shown:
        show("No rounds yet.")


def _row(saved: SavedRound) -> tuple[str, ...]:
    record, errors = saved.record, saved.review.errors if saved.review else 0
    dealer, *hands = (pretty(cards) for _, cards, _ in named_hands(record.snapshots()[-1].view()))
    return (
        f"{saved.id:,}",
        f"{saved.table.game} {saved.table.name}",
        "\n".join(hands),
        dealer,
        " ".join(record.moves) + f" ({errors} wrong)" * bool(errors),
        dollars(record.bets.total * CHIP),
        signed(saved.settlement.net),
    )
