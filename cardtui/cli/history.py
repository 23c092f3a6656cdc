"""cardtui history"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

import click

from cardtui.cli.exports import print_rounds_csv, print_rounds_json
from cardtui.cli.options import json_option
from cardtui.cli.output import grid, show
from cardtui.cli.saved import chosen_scope, graded_save, scope_options
from cardtui.engine.cards import pretty
from cardtui.engine.errors import BadInput
from cardtui.engine.money import CHIP, dollars, signed
from cardtui.engine.record import Record, ReplayMismatch, Trace
from cardtui.review.words import counted
from cardtui.storage.copies import salvaged
from cardtui.storage.errors import DamagedSave, SaveError
from cardtui.storage.history import NEWEST, SavedRound, each_readable_round, each_round
from cardtui.storage.paths import save_file
from cardtui.strategy.counting import count_text

SHOWN = 20
_ROWS_A_TABLE = 500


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
    reader = _Reader(scope, SHOWN if last is None and not (as_csv or as_json) else last)
    rounds = reader.rounds()
    first = list(islice(rounds, 1))  # so that an error in opening the save comes before any output
    if reader.damage and not first:
        raise reader.damage
    printer = print_rounds_json if as_json else print_rounds_csv if as_csv else _print_table
    printer(chain(first, rounds))
    if reader.damage:
        raise SaveError(f"{reader.damage} The {counted(reader.given, 'round')} above could still be read.")


class _Reader:
    """Reads the rounds. On meeting damage it notes it, and goes on with those that can be salvaged."""

    def __init__(self, scope: dict[str, Any], last: int | None) -> None:
        self._scope, self._last = scope, last
        self.damage: DamagedSave | None = None
        self.given = 0

    def rounds(self) -> Iterator[SavedRound]:
        latest = 0
        try:
            with graded_save() as database:
                for saved in each_round(database, chosen_scope(database, **self._scope), self._last):
                    latest, self.given = saved.id, self.given + 1
                    yield saved
        except DamagedSave as damage:
            self.damage = damage
            with suppress(SaveError, BadInput), salvaged(save_file()) as database:
                for saved in each_readable_round(database, chosen_scope(database, **self._scope), self._last):
                    if saved.id > latest:
                        self.given += 1
                        yield saved


def _print_table(rounds: Iterator[SavedRound]) -> None:
    headers, shown = (">Round", "Table", "You", "Dealer", "Moves", ">Bet", ">Net"), False
    while page := list(islice(rounds, _ROWS_A_TABLE)):
        show(grid(headers, map(_row, page)))
        shown = True
    if not shown:
        show("No rounds yet.")


def _row(saved: SavedRound) -> tuple[str, ...]:
    wagers, review = saved.record.wagers, saved.review
    bet = dollars(wagers.total * CHIP) if wagers.boxes else "sat out"
    return (
        f"{saved.id:,}",
        f"{saved.table.game} {saved.table.name}",
        *_hands(saved.record),
        _moves(saved),
        f"{bet} at {count_text(review.bet.count)}" if review and review.bet else bet,
        signed(saved.settlement.net),
    )


def _hands(record: Record) -> tuple[str, str]:
    """The player's and the dealer's. A round of the first format did not keep them, so it is replayed."""
    try:
        dealer, *own = record.hands or Trace.of(record.snapshots()[-1]).hands or ()
    except ReplayMismatch:
        return f"dealt {pretty(record.cards)}", ""
    return "\n".join(map(pretty, own)), pretty(dealer)


def _moves(saved: SavedRound) -> str:
    review = saved.review
    if not review:
        return " ".join((*saved.record.moves, "(waiting for its grade)"))
    counts = {at: grade.count for at, grade in enumerate(review.grades) if grade.basis == "count"}
    moves = [
        move if (count := counts.get(at)) is None else f"{move} at {count_text(count)}"
        for at, move in enumerate(saved.record.moves)
    ]
    return " ".join((*moves, f"({review.errors} wrong)") if review.errors else moves)
