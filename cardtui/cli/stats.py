"""cardtui stats"""

from typing import Any

import click

from cardtui.cli.options import json_option
from cardtui.cli.output import grid, print_json, show
from cardtui.cli.saved import chosen_scope, graded_save, scope_options
from cardtui.engine.money import CHIP, chips, dollars, signed
from cardtui.review.words import BET_SIZING, SKILL_NAMES, habit_sentence, skill_cells, waiting_sentence
from cardtui.storage.figures import Habit, Skill, Statistics
from cardtui.storage.statistics import read_statistics
from cardtui.strategy.situations import situation_text
from cardtui.training.summary import PART_NAMES, poker_hands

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
            "sat_out": statistics.sat_out,
            "waiting": statistics.waiting,
            "wagered": chips(statistics.wagered),
            "net": chips(total.net),
            "net_parts": {name: chips(cents) for name, cents in total.parts.items()},
            "bet_sizing": chips(round(total.sizing)),
            "decisions": total.decisions,
            "errors": total.errors,
            "accuracy": total.accuracy,
            "skills": {name: _plain_skill(skill) for name, skill in statistics.skills.items()},
            "habits": list(map(_plain_habit, statistics.habits)),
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


def _plain_skill(skill: Skill) -> dict[str, object]:
    cost = None if skill.cost is None else skill.cost / CHIP
    return {"decisions": skill.decisions, "errors": skill.errors, "accuracy": skill.accuracy, "cost": cost}


def _plain_habit(habit: Habit) -> dict[str, object]:
    plain: dict[str, object] = {
        "situation": situation_text(habit.situation),
        "move": habit.move,
        "advised": habit.advised,
        "times": habit.times,
        "cost": habit.cost / CHIP,
    }
    if habit.counts:
        plain |= {"system": habit.system, "lowest_count": habit.counts[0], "highest_count": habit.counts[1]}
    return plain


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
    if round(total.sizing):
        rows.append((f"    {BET_SIZING}", signed(total.sizing)))
    show(grid(("", ">"), rows))
    if statistics.waiting:
        show(waiting_sentence(statistics.waiting))
    if skills := [(name, skill) for name, skill in statistics.skills.items() if skill.decisions]:
        by_skill = ((SKILL_NAMES[name], *skill_cells(skill)) for name, skill in skills)
        show(grid(("Skill", ">Right", ">Accuracy", ">Cost"), by_skill))
    if statistics.bets:
        bets = (
            (name, f"{times:,}", dollars(staked), signed(net))
            for name, (times, staked, net) in statistics.bets.items()
        )
        show(grid(("Bet", ">Times", ">Wagered", ">Result"), bets))
    if statistics.habits:
        habits = (
            (habit_sentence(habit), f"{habit.times:,}", dollars(habit.cost))
            for habit in statistics.habits[:_HABITS]
        )
        show(grid(("Costliest habits", ">Times", ">Cost"), habits))
    if statistics.poker_hands:
        hands = (
            (name, f"{seen:,}", f"{expected:,.1f}")
            for name, seen, expected, _ in poker_hands(statistics.poker_hands)
        )
        show(grid(("Poker hand", ">Seen", ">Expected"), hands))
