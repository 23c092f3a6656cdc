"""Times the exact odds: python benchmarks/odds.py [--peer PATH] [--seed N]

Library calls are timed warm, in CPU time; whole commands by the clock. The peer is the `strategy` program of
Eric Farmer's analyser, already built. It solves two shoes in a run, the one asked for and a near-infinite
one, so half of its CPU time counts as one solve.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from cardtui import odds
from cardtui.engine.blackjack.perks import PERKS
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.snapshot import BlackjackSnapshot
from cardtui.engine.blackjack.tally import VALUES, Counts, count_values
from cardtui.engine.cards import DECK
from cardtui.engine.games import sit_down
from cardtui.engine.moves import Bets
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.shoe import key_from_seed
from cardtui.odds.blackjack.shoes import without
from cardtui.odds.poker.matchups import matchups

COMMANDS = (
    "odds blackjack --player 2,2 --dealer 2",
    "edge blackjack",
    "chart blackjack",
    "odds poker --player Qs,6h,4d",
    "edge poker",
    "chart poker",
)


def cpu_ms(call: Callable[[], object]) -> float:
    start = time.thread_time()
    call()
    return 1000 * (time.thread_time() - start)


def run(command: list[str], text: str = "", **env: str) -> tuple[float, float, float]:
    """A process's seconds by the clock, its CPU seconds and its peak memory in MB."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, env=os.environ | env
    ) as child:
        assert child.stdin
        child.stdin.write(text.encode())
        child.stdin.close()
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, f"{command} failed"
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def peer_ms(peer: Path, rules: BlackjackRules, shoe: Counts) -> float:
    # Its questions in order: doubling (four), resplitting (two), the CDZ- method, surrender.
    flags = (rules.h17, True, True, False, rules.das, True, rules.resplit_aces, True, rules.late_surrender)
    answers = (
        0,
        *shoe,
        *("y" if flag else "n" for flag in flags),
        float(rules.blackjack_pays),
        os.devnull,
        0,
        0,
    )
    return 1000 * run([str(peer)], " ".join(map(str, answers)) + "\n")[1] / 2


def report(what: str, ours: float, theirs: list[float] | None = None) -> None:
    against = f"   peer {median(theirs):.0f} ms, {median(theirs) / ours:.1f}x" if theirs else ""
    print(f"{what:<54}{ours:8.3f} ms{against}")


def six_deck_tables(rng: random.Random, how_many: int) -> Iterator[BlackjackRules]:
    """All different, so that no answer comes from a cache."""
    for number in rng.sample(range(32), how_many):
        h17, das, aces, surrender, short_pay = (bool(number >> bit & 1) for bit in range(5))
        keys = {"h17": h17, "das": das, "resplit_aces": aces, "late_surrender": surrender}
        yield BlackjackRules().changed(keys | {"blackjack_pays": "6:5" if short_pay else "3:2"})


def warm_up() -> None:
    """Loads the compiled code, and lists the dealer's hands for both ways of playing a soft 17."""
    for h17 in (False, True):
        rules = BlackjackRules(decks=2, h17=h17, resplit_aces=True)
        odds.house_edge(rules)
        odds.optimal_edge(rules)


def tables(rng: random.Random, peer: Path | None) -> None:
    all_rules = list(six_deck_tables(rng, 20))
    ours, theirs = [], []
    for rules in all_rules[:15]:
        ours.append(cpu_ms(partial(odds.house_edge, rules)))
        theirs += [peer_ms(peer, rules, rules.full_shoe)] if peer else []
    report("Chart and both edges, new rules, 6 decks, 4 hands", median(ours), theirs)

    ours, theirs = [], []
    for rules in all_rules[15:]:
        ours.append(cpu_ms(partial(odds.effects_of_removal, rules)))
        if peer:  # it is charged for the ten depleted shoes alone; cardtui also solves the full one
            theirs.append(sum(peer_ms(peer, rules, without(rules.full_shoe, [value])) for value in VALUES))
    report("Ten effects of removal, new rules", median(ours), theirs)


def perks(rng: random.Random) -> None:
    mixes = [BlackjackRules().changed({"perks": ",".join(rng.sample(list(PERKS), 4))}) for _ in range(18)]
    report(
        "Best-play edge with four new perks",
        median(cpu_ms(partial(odds.optimal_edge, each)) for each in mixes[:9]),
    )
    report(
        "Chart with all its notes, four new perks",
        median(cpu_ms(partial(odds.annotated_chart, each)) for each in mixes[9:]),
    )


def decisions(rng: random.Random) -> None:
    table = sit_down(BlackjackRules(), 10**9, key_from_seed(rng.randrange(10**9)))
    assert isinstance(table, BlackjackSnapshot)
    times: list[float] = []
    while len(times) < 2000:
        table = table.apply(Bets(10))
        while table.legal:
            view = table.view()
            times.append(cpu_ms(partial(odds.decision, view)))
            table = table.apply(odds.decision(view).best)
    report("Decision in play, median", median(times))
    report("Decision in play, slowest of 2,000", max(times))


def splits(rng: random.Random, peer: Path | None) -> None:
    rules = BlackjackRules(h17=True, resplit_aces=True, hit_split_aces=True)
    shoes = [count_values(rng.sample(DECK * 6, rng.randint(80, 260))) for _ in range(5)]
    worst = max(
        median(cpu_ms(partial(odds.blackjack_odds, rules, (pair, pair), up, shoe)) for shoe in shoes)
        for pair in VALUES
        for up in VALUES
    )
    theirs = [peer_ms(peer, rules, shoe) for shoe in shoes] if peer else []
    report("Worst split on a depleted shoe", worst, theirs)
    odds.chart(rules)
    edge = median(cpu_ms(partial(odds.shoe_edge, rules, shoe)) for shoe in shoes)
    report("Both edges of a depleted shoe", edge, theirs)


def poker(rng: random.Random) -> None:
    def from_nothing(top_bonus: int) -> None:
        matchups.cache_clear()
        odds.house_edge(PokerRules(ante_bonus=(top_bonus, 3, 1)))

    report("Poker edge, nothing cached", median(cpu_ms(partial(from_nothing, top)) for top in range(4, 11)))
    hands = [tuple(rng.sample(DECK, 3)) for _ in range(500)]
    report("Poker hand", median(cpu_ms(partial(odds.hand_odds, PokerRules(), hand)) for hand in hands))


def commands() -> None:
    for text in COMMANDS:
        command = [sys.executable, "-m", "cardtui", *text.split()]
        with tempfile.TemporaryDirectory() as folder:
            first, *warm = (run(command, NUMBA_CACHE_DIR=folder, CARDTUI_HOME=folder) for _ in range(4))
        seconds, _, memory = map(median, zip(*warm, strict=True))
        print(f"{text:<40}first {first[0]:.2f} s, {first[2]:.0f} MB; warm {seconds:.2f} s, {memory:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the peer's built `strategy` program")
    parser.add_argument("--seed", type=int, default=0, help="picks the rules, shoes and hands")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    commands()  # while this process is small: a child's peak memory starts from its parent's
    warm_up()
    tables(rng, options.peer)
    perks(rng)
    decisions(rng)
    splits(rng, options.peer)
    poker(rng)


if __name__ == "__main__":
    main()
