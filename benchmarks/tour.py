"""Bots play whole runs of the Tour on the real engine: python benchmarks/tour.py [--runs N] [--level N]."""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache, partial
from math import log, sqrt
from statistics import NormalDist, median
from time import perf_counter
from typing import NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import QUEEN
from cardtui.engine.money import CHIP
from cardtui.engine.moves import Bets, Move
from cardtui.engine.poker.play import qualifies
from cardtui.engine.poker.ranking import strength
from cardtui.strategy.simple import mimic_dealer
from cardtui.tour import prices, route
from cardtui.tour.rooms import BLACKJACK, HOUSE_RULES, POKER, STOPS, Prize
from cardtui.tour.run import Phase, Run

PLAIN_VARIANCE = 1.5
PRIZE_WORTH = {Prize.PERK: 1.2, Prize.CHANCE: 1.25}
NEXT_STOP_WEIGHT = 0.5
LAST_ROUNDS = 3

edge = cache(prices.player_edge)
play_rules = lru_cache(256)(route.Door.play_rules)
ORDINARY_CHART, DEALERS_CHART = odds.chart(HOUSE_RULES[BLACKJACK]), mimic_dealer(HOUSE_RULES[BLACKJACK])


def best_move(view):
    return (odds.decision(view) if isinstance(view, BlackjackView) else odds.poker_decision(view)).best


def ordinary_move(view):
    if isinstance(view, BlackjackView):
        return ORDINARY_CHART.move(view.hand.tally, view.up, view.legal)
    return Move.PLAY if odds.should_play(HOUSE_RULES[POKER], view.player) else Move.FOLD


def dealers_move(view):
    if isinstance(view, BlackjackView):
        return DEALERS_CHART.move(view.hand.tally, view.up, view.legal)
    return Move.PLAY if qualifies(strength(view.player), QUEEN) else Move.FOLD


def top_bet(visit):
    rules = visit.table.rules
    return min(rules.max_bet, visit.table.bank // rules.cover(Bets(1)))


def careful_bet(visit):
    """The top bet, but no more than a quarter of the chips until the last rounds, and then half."""
    share = visit.table.bank // CHIP // (2 if visit.rounds_left <= LAST_ROUNDS else 4)
    return max(visit.table.rules.min_bet, min(top_bet(visit), share))


def chance_to_clear(door, held):
    """A rough one, from the exact edge."""
    needed = (door.stop.target - door.stop.stake) / CHIP / door.max_bet
    rules = play_rules(door, held)
    # A perk that adds g to the edge with payments of p adds about g * p to the variance.
    variance = PLAIN_VARIANCE + sum(edge(rules) / len(rules.perks) * perk.pays for perk in rules.held_perks)
    won = NormalDist(edge(rules) * door.rounds, sqrt(max(1, variance) * door.rounds))
    return max(1e-9, 1 - won.cdf(needed))


def best_perk(run, _rng):
    def worth(perk):
        held = (*run.perks, perk)
        return sum(
            NEXT_STOP_WEIGHT**ahead
            * log(max(chance_to_clear(route.Door(stop, room, run.terms.rounds), held) for room in stop.rooms))
            for ahead, stop in enumerate(STOPS[run.at :])
        )

    return max(run.offers, key=worth)


def best_door(run, _rng):
    return max(run.doors, key=lambda door: chance_to_clear(door, run.perks) * PRIZE_WORTH.get(door.prize, 1))


def any_perk(run, rng):
    return rng.choice(run.offers)


def any_door(run, rng):
    return rng.choice(run.doors)


class Bot(NamedTuple):
    about: str
    perk: Callable
    door: Callable
    bet: Callable
    move: Callable


BOTS = {
    "expert": Bot("best perks, doors and play", best_perk, best_door, careful_bet, best_move),
    "chart": Bot(
        "random perks and doors, the ordinary chart", any_perk, any_door, careful_bet, ordinary_move
    ),
    "dealer": Bot(
        "random perks and doors, copies the dealer, top bet", any_perk, any_door, top_bet, dealers_move
    ),
}


def play(bot, level, seed):
    """One run, as counts that add up over runs."""
    run, rng, counts = Run.new(seed, level), random.Random(seed), Counter()
    while run.phase is not Phase.OVER:
        if run.phase is Phase.PERK:
            perk = bot.perk(run, rng)
            counts.update([("taken", perk), *(("offered", each) for each in run.offers)])
            run = run.take(perk)
        elif run.phase is Phase.DOOR:
            run = run.enter(bot.door(run, rng).room.id)
        else:
            table = run.visit.table
            run, _ = run.play(bot.move(table.view()) if table.in_round else Bets(bot.bet(run.visit)))
    for visit in run.visits:
        counts["visits", visit.door.stop.target] += 1
        counts["cleared", visit.door.stop.target] += visit.cleared
        counts["rounds of wins"] += len(visit.rounds) if run.won else 0
    counts["wins"] = int(run.won)
    return counts


def report(name, runs, counts):
    share = counts["wins"] / runs
    margin = 1.96 * sqrt(share * (1 - share) / runs)
    print(f"{name} ({BOTS[name].about}): wins {share:.1%} ± {margin:.1%} of {runs:,} runs")
    cleared = (counts["cleared", stop.target] / max(1, counts["visits", stop.target]) for stop in STOPS)
    print("  rooms cleared at each stop:", *(f"{each:.0%}" for each in cleared))
    print(f"  rounds in a run that wins: {counts['rounds of wins'] / max(1, counts['wins']):.0f}")
    if BOTS[name].perk is best_perk:
        taken = {perk: counts["taken", perk] / max(1, counts["offered", perk]) for perk in route.PERKS}
        ranked = sorted(taken, key=taken.get)
        print("  best pick when offered:", ", ".join(f"{perk} {taken[perk]:.0%}" for perk in ranked))


def time_offers(runs=20):
    """Each stop's offers, with as many perks held as a long run has, and none priced before."""
    prices.price_offers((), ("bullseye", "duck"))  # loads the kernels
    times = []
    for seed in range(-runs, 0):
        held = tuple(random.Random(seed).sample(sorted(route.PERKS), 9))
        start = perf_counter()
        prices.price_offers(held, route.offers(seed, seed % len(STOPS), held))
        times.append(1000 * (perf_counter() - start))
    print(f"Three offers priced: median {median(times):.0f} ms, slowest {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400, help="for each bot")
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--bots", nargs="*", choices=BOTS, default=list(BOTS))
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    time_offers()
    with ProcessPoolExecutor(options.workers) as pool:
        for name in options.bots:
            runs = pool.map(partial(play, BOTS[name], options.level), range(options.runs), chunksize=20)
            report(name, options.runs, sum(runs, Counter()))


if __name__ == "__main__":
    main()
