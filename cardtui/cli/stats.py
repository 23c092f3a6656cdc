"""cardtui stats"""

from typing import Any

import click

from cardtui.cli.options import json_option
from cardtui.cli.output import grid, print_json, show
from cardtui.cli.saved import chosen_scope, graded_save, scope_options
from cardtui.engine.money import CHIP, chips, dollars, signed
from cardtui.storage.statistics import Statistics, read_statistics
from cardtui.training.summary import PART_NAMES, habit_text, poker_hands

_HABITS = 5


@click.command()
@scope_options
@json_option
def stats(as_json: bool, **scope: Any) -> None:
    """Print the bank, and the net result split into house edge, decisions and luck."""
    with graded_save() as database:
        statistics = read_statistics(database, chosen_scope(database, **scope))
    (_print_json if as_json else _print_tables)(statistics)


def _print_json(statistics: Statistics) -> None:
    account, total = statistics.account, statistics.total
    print_json(
        {
            "bank": chips(account.bank),
            "on_table": chips(account.staked),
            "buy_ins": account.buy_ins,
            "bought": chips(account.bought),
            "rounds": total.rounds,
            "wins": statistics.wins,
            "losses": statistics.losses,
            "wagered": chips(statistics.wagered),
            "net": chips(total.net),
            "net_parts": {name: chips(cents) for name, cents in total.parts.items()},
            "decisions": total.decisions,
            "errors": total.errors,
            "accuracy": total.accuracy,
            "habits": [habit._asdict() | {"cost": habit.cost / CHIP} for habit in statistics.habits],
            "bets": {
                name: {"times": times, "wagered": chips(staked), "net": chips(net)}
                for name, (times, staked, net) in statistics.bets.items()
            },
            "poker_hands": {
                name: {"seen": seen, "expected": expected}
                for name, seen, expected, _ in (
                    poker_hands(statistics.poker_hands) if statistics.poker_hands else ()
                )
            },
        }
    )


def _print_tables(statistics: Statistics) -> None:
    account, total = statistics.account, statistics.total
    rows = [
        ("Bank", dollars(account.bank)),
        ("On the table", dollars(account.staked)),
        (f"Buy-ins ({account.buy_ins})", dollars(account.bought)),
        ("Rounds", f"{total.rounds:,}"),
        ("Right decisions", f"{total.decisions - total.errors:,} of {total.decisions:,}"),
        ("Net result", signed(total.net)),
        *((f"  {PART_NAMES[name]}", signed(cents)) for name, cents in total.parts.items()),
    ]
    show(grid(("", ">"), rows))
    if statistics.bets:
        bets = (
            (name, f"{n:,}", dollars(staked), signed(net))
            for name, (n, staked, net) in statistics.bets.items()
        )
        show(grid(("Bet", ">Times", ">Wagered", ">Result"), bets))
    if statistics.habits:
        habits = (
            (habit_text(*habit[:3]), f"{habit.times:,}", dollars(habit.cost))
            for habit in statistics.habits[:_HABITS]
        )
        show(grid(("Costliest habits", ">Times", ">Cost"), habits))
    if statistics.poker_hands:
        hands = (
            (name, f"{seen:,}", f"{expected:,.1f}")
            for name, seen, expected, _ in poker_hands(statistics.poker_hands)
        )
        show(grid(("Poker hand", ">Seen", ">Expected"), hands))
