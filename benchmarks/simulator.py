"""Times the simulator: python benchmarks/simulator.py [--peer PATH] [--agreement [ROUNDS]]

Speeds are the median of several runs through the public API on one thread, per CPU second of the whole
process, table filling aside. The peer is Libre Blackjack's `blackjack` program, already built; it and cardtui
take turns at 6 decks, S17, DAS, no surrender and 75% penetration. A hand is one box in one round.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from dataclasses import replace
from pathlib import Path
from statistics import median

from cardtui.engine.moves import Bets
from cardtui.simulator import LongRun, Plan, Sessions, simulate, stream
from cardtui.simulator.plan import parse_number
from cardtui.simulator.report import percent, within
from cardtui.storage.catalogue import BUILT_IN
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import SYSTEMS, parse_ramp
from cardtui.strategy.players import TableIndices, player

REPEATS = 3
HANDS = 3 * 10**7
PEER_ROUNDS = 5 * 10**6
PEER_RULES = "late_surrender=false"


def plan(game: str, table: str | None = None, *rules: str, bets: Bets | None = None, boxes: int = 1) -> Plan:
    return Plan(load_table(game, table, rules).rules, bets, boxes=boxes)


def counter(system: str, indices: TableIndices | None, *rules: str, ramp: str | None = None) -> Plan:
    table = load_table("blackjack", "strip", rules).rules
    return Plan(table, None, player(table, system, ramp=parse_ramp(ramp) if ramp else None, indices=indices))


def hands(each: Plan) -> int:
    return each.boxes + getattr(each.rules, "other_players", 0)


def long_run(each: Plan) -> LongRun:
    return LongRun(each, HANDS // hands(each))


def cases() -> dict[str, LongRun | Sessions]:
    plans = {f"{game} {name}": plan(game, name) for game, names in BUILT_IN.items() for name in names}
    plans |= {
        "blackjack, three boxes": plan("blackjack", boxes=3),
        "blackjack, both side bets": plan("blackjack", bets=Bets(10, 1, 1)),
        "Hi-Lo": counter("hilo", None),
        "Hi-Lo, indices": counter("hilo", TableIndices()),
        "Hi-Lo, indices, sitting out": counter("hilo", TableIndices(), ramp="0 1:1 2:4"),
        "poker, Pair Plus": plan("poker", bets=Bets(10, pair_plus=5)),
        "poker, all three bets": plan("poker", bets=Bets(10, pair_plus=5, six_card_bonus=1)),
    }
    jobs: dict[str, LongRun | Sessions] = {name: long_run(each) for name, each in plans.items()}
    return jobs | {
        "blackjack sessions": Sessions(plan("blackjack"), 500, 300, 10**5),
        "blackjack sessions, Martingale": Sessions(plan("blackjack"), 500, 300, 10**5, ("martingale",)),
        "blackjack sessions, indices": Sessions(counter("hilo", TableIndices()), 5000, 300, 10**5),
        "poker sessions": Sessions(plan("poker"), 500, 300, 10**5),
    }


def speed(job: LongRun | Sessions) -> float:
    """Millions of rounds per CPU second, from the first report to the last."""
    results = stream(replace(job, jobs=1))
    first, start = next(results), time.process_time()
    last = deque(results, maxlen=1).pop()
    return (last.rounds - first.rounds) / (time.process_time() - start) / 1e6


def peer_speed(peer: Path) -> float:
    options = (
        "--internal",
        f"--hands={PEER_ROUNDS}",
        "--decks=6",
        "--rules=ahc s17 das doa",
        "--penetration=0.75",
    )
    with tempfile.TemporaryDirectory() as empty:  # it reads a configuration from its working folder
        before = os.times()
        subprocess.run([peer.resolve(), *options], cwd=empty, check=True, capture_output=True)
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return PEER_ROUNDS / seconds / 1e6


def whole_process(game: str) -> float:
    start = time.perf_counter()
    command = (sys.executable, "-m", "cardtui", "simulate", game, "--rounds", "1e6", "--json")
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def beside(peer: Path) -> None:
    plans = {
        "one box": plan("blackjack", "strip", PEER_RULES),
        "seven seats": plan("blackjack", "strip", PEER_RULES, "other_players=6"),
    }
    plans |= {f"{name}, all indices": counter(name, TableIndices("all"), PEER_RULES) for name in SYSTEMS}
    turns = [
        (peer_speed(peer), *(hands(each) * speed(long_run(each)) for each in plans.values()))
        for _ in range(REPEATS)
    ]
    theirs, *ours = map(median, zip(*turns, strict=True))
    print(f"{'Libre Blackjack':32}{theirs:6.2f} M hands/s")
    for name, figure in zip(plans, ours, strict=True):
        print(f"{name:32}{figure:6.1f} M hands/s {figure / theirs:5.1f}x", flush=True)


def timings() -> None:
    for name, job in cases().items():
        print(f"{name:32}{median(speed(job) for _ in range(REPEATS)):6.1f} M rounds/s", flush=True)
    for game in BUILT_IN:
        job = LongRun(plan(game), 2 * HANDS)
        one, two = (
            median(simulate(replace(job, jobs=jobs)).rounds_per_second for _ in range(REPEATS))
            for jobs in (1, 2)
        )
        print(f"{game}: two threads are {two / one:.2f}x one, by the clock")
        print(
            f"{game}: a million rounds in {median(whole_process(game) for _ in range(5)):.2f} s as a process"
        )


def agreement(rounds: int) -> bool:
    """Every built-in table, shuffled every round, with every bet that it offers."""
    worst = 0.0
    for seed, (game, name) in enumerate((game, name) for game, names in BUILT_IN.items() for name in names):
        rules = load_table(game, name, ["penetration=0"] * (game == "blackjack")).rules
        bets = Bets(**{spot.value: rules.limits(spot)[0] for spot in rules.spots})
        for bet in simulate(LongRun(Plan(rules, bets), rounds, seed=seed)).bets:
            assert bet.exact is not None
            apart = (bet.edge.value - bet.exact) / bet.edge.error
            worst = max(worst, abs(apart))
            figures = (
                f"{within(bet.edge, 4):>20}  exact {percent(bet.exact, 4):>8}  {apart:+.1f} standard errors"
            )
            print(f"{f'{game} {name}, {bet.name}':34}{figures}", flush=True)
    return worst < 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="PATH")
    parser.add_argument(
        "--agreement", nargs="?", const="1e9", metavar="ROUNDS", help="compare with the exact edges instead"
    )
    arguments = parser.parse_args()
    if not arguments.agreement:
        if arguments.peer:
            beside(arguments.peer)
        timings()
    elif not agreement(parse_number(arguments.agreement, "Rounds")):
        sys.exit("An edge is four standard errors or more from the exact one.")


if __name__ == "__main__":
    main()
