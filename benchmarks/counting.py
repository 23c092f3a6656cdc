"""Times the counter's workbench as whole processes, or simulates what lists of indices earn.

python benchmarks/counting.py
python benchmarks/counting.py --earnings 3e9
"""

import json
import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

import click

from cardtui.odds.counting import USUAL_NUMBER, generate_indices, with_gains
from cardtui.simulator import LongRun, Plan, simulate
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import DEFAULT_RAMP, HILO, Counter, Indices, published_indices
from cardtui.strategy.players import BlackjackPlayer
from cardtui.workbench.index_words import total_gain

CARDTUI = (sys.executable, "-m", "cardtui")
INDEX_TABLES = (("hilo", "strip"), ("halves", "strip"), ("ko", "european"), ("zen", "single-deck"))
SPREAD = ("spread", "--bankroll", "20000", "--spread", "12", "--json")


def seconds(*arguments: str) -> float:
    start = perf_counter()
    subprocess.run((*CARDTUI, *arguments), check=True, capture_output=True)
    return perf_counter() - start


def time_a_new_spread() -> None:
    start = perf_counter()
    with subprocess.Popen((*CARDTUI, *SPREAD), stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stderr
        first = process.stderr.readline().decode().strip()
        print(f"spread, first answer: {perf_counter() - start:.2f} s (target 2). {first}")
        result = json.load(process.stdout)
    margin = result["score_interval"][1] / result["score"] - 1
    print(
        f"spread, sharp: {perf_counter() - start:.1f} s (target 20). "
        f"SCORE {result['score']:.1f} within {margin:.1%}, from {result['rounds']:,} rounds"
    )


def time_commands() -> None:
    seconds(*SPREAD, "--rounds", "1e4", "--seed", "1")  # compiles what has to be compiled
    seconds("systems")
    for system, table in INDEX_TABLES:
        arguments = ("indices", "--generate", "--all", "--json", "--system", system, "--table", table)
        print(
            f"indices, {system} at {table}: {median(seconds(*arguments) for _ in range(3)):.2f} s (target 2)"
        )
    print(f"systems: {median(seconds('systems') for _ in range(3)):.2f} s")
    time_a_new_spread()
    print(f"spread, another bankroll: {seconds('spread', '--bankroll', '5000', '--spread', '8'):.2f} s")


def compare_earnings(rounds: int, seed: int) -> None:
    rules = load_table("blackjack", "strip").rules
    generated = generate_indices(rules, HILO)
    lists = {
        "No indices": Indices(),
        "Illustrious 18 and Fab 4": published_indices(rules),
        f"Best {USUAL_NUMBER} generated": generated.best(USUAL_NUMBER),
        f"All {len(generated)} generated": generated,
    }
    print(f"Units per 100 rounds at strip, Hi-Lo, ramp {DEFAULT_RAMP}, {rounds:,} rounds each")
    for name, indices in lists.items():
        player = BlackjackPlayer(name, counter=Counter(HILO, indices, DEFAULT_RAMP))
        win = simulate(LongRun(Plan(rules, rules.min_bet, player), rounds, seed=seed)).win_per_100
        predicted = total_gain(with_gains(rules, HILO, indices))
        print(
            f"{name}: {win.value / rules.min_bet:.3f} ± {win.margin / rules.min_bet:.3f}, "
            f"predicted gain {predicted:.3f}",
            flush=True,
        )


@click.command(help=__doc__)
@click.option("--earnings", type=float, metavar="ROUNDS", help="Simulate each list for so many rounds.")
@click.option("--seed", default=1, show_default=True)
def main(earnings: float | None, seed: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTUI_HOME"] = home
        if earnings:
            compare_earnings(int(earnings), seed)
        else:
            time_commands()


if __name__ == "__main__":
    main()
