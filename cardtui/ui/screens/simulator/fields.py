"""The rows of the simulator's form."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.games import GAMES, default_rules
from cardtui.engine.moves import Spot
from cardtui.engine.table import Table
from cardtui.storage.tables import all_tables, listing
from cardtui.strategy.betting import PROGRESSIONS, parse_progressions
from cardtui.strategy.counting import SYSTEMS, Ramp, System, default_ramp
from cardtui.ui.screens.simulator.setup import ANY_SEED, LONG_RUN, NO_FILE, SESSIONS, STRATEGIES, Setup
from cardtui.workbench import all_systems

_LABELS = {
    "mode": "Simulate",
    "ramp": "Bet ramp",
    "chart": "Chart file",
    "others": "Other players",
    "session_rounds": "Rounds each",
}
"""The other fields go by their keys."""
_MODES = {
    LONG_RUN: "Many rounds with no limit to the bank: what does this strategy cost?",
    SESSIONS: "Many visits with one bankroll: will it last the evening?",
}
_STRATEGY_HELP = {
    "chart": "The best move for each total at this table, or the chart file's.",
    "mimic": "Draw as the dealer must. Never double, split or surrender.",
    "never-bust": "Stand on any hard 12 or more. Never double, split or surrender.",
}
_COUNTING_HELP = (
    "Count the cards and bet by the ramp. For a system of your own, type the path of its TOML file."
)
_WORST_HANDS = ("J-10-8", "Q-6-4", "Q-J-9", "K-3-2", "A-4-2", "2-2-3")
_BETTING = ("flat", *(f"flat, {name}" for name in PROGRESSIONS if name != "flat"), "all")
_RAMP_UNITS = ((2, 2, 4, 4), (2, 4, 6, 8), (2, 4, 8, 12), (4, 8, 12, 16))
_NUMBERS = {
    "rounds": (10**4, 10**5, 10**6, 10**7, 10**8, 10**9, 10**10),
    "bankroll": (100, 200, 300, 500, 1_000, 2_000, 5_000, 10_000, 50_000),
    "session_rounds": (50, 100, 200, 300, 500, 1_000, 5_000, 20_000),
    "sessions": (1_000, 5_000, 20_000, 100_000, 1_000_000),
}


class Field(NamedTuple):
    key: str
    label: str
    value: str
    choices: tuple[str, ...]
    help: str
    typed: bool = False
    """It takes other values too."""


class Fields:
    """Knows the tables, systems and files on offer."""

    def __init__(self, table: Table) -> None:
        self.games = {default_rules(game).title: game for game in GAMES}
        self.tables = {game: {listing(each).title: each for each in all_tables(game)[0]} for game in GAMES}
        self.tables[table.game][listing(table).title] = table
        self._files = sorted(path.name for path in Path().glob("*.csv") if path.name.isprintable())

    def of(self, setup: Setup) -> list[Field]:
        rules, mode = setup.rules, setup.values["mode"]
        described = ", ".join(setup.table.rules.describe())
        return [
            _chosen("mode", mode, _MODES, _MODES[mode]),
            _chosen("game", rules.title, self.games, "Which game to deal."),
            _chosen("table", listing(setup.table).title, self.tables[rules.game], f"{described}."),
            *self._strategy_fields(setup),
            *(_bet_field(setup, spot) for spot in rules.spots),
            *_seating_fields(setup),
            *_length_fields(setup),
            _typed(setup, "seed", (ANY_SEED, "1", "2", "3"), "The same seed deals the same cards again."),
        ]

    @cached_property
    def _own_systems(self) -> list[str]:
        return [system.name for system in all_systems()[0] if system.name not in SYSTEMS]

    def _strategy_fields(self, setup: Setup) -> Iterator[Field]:
        rules, titles = setup.rules, STRATEGIES[setup.table.game].values()
        if not isinstance(rules, BlackjackRules):
            about = "The hands to play. You may type the worst of them, as in Q-6-4."
            yield _typed(setup, "strategy", (*titles, *_WORST_HANDS), about)
            return
        about = _STRATEGY_HELP.get(setup.strategy, _COUNTING_HELP)
        yield _typed(setup, "strategy", (*titles, *self._own_systems), about)
        if setup.system:
            about = (
                "How many plays change with the count, the most valuable first. Or the path of a CSV file."
            )
            yield _typed(setup, "indices", ("none", "10", "22", "50", "all"), about)
            about = (
                f"2:4 bets four times the bet from a {setup.system.count_name} of +2. A bet of 0 sits out."
            )
            yield _typed(setup, "ramp", map(str, _ramps(setup.system, rules)), about)
        if setup.plays_a_chart:
            about = "Your own chart: the path of a CSV file, as `cardtui chart --csv` writes one."
            yield _typed(setup, "chart", (NO_FILE, *self._files), " ".join(setup.assumptions) or about)


def _chosen(key: str, value: str, choices: Iterable[str], about: str) -> Field:
    """A value that is not among the choices joins them."""
    return Field(
        key, _LABELS.get(key, key.capitalize()), value, tuple(dict.fromkeys((*choices, value))), about
    )


def _typed(setup: Setup, key: str, choices: Iterable[str], about: str) -> Field:
    return _chosen(key, setup.values[key], choices, about)._replace(typed=True)


def _number(setup: Setup, key: str, about: str) -> Field:
    return _typed(setup, key, (f"{number:,}" for number in _NUMBERS[key]), about)


def _ramps(system: System, rules: BlackjackRules) -> list[Ramp]:
    """Wider and narrower ones on the default's counts, and the default with the counts below them sat out."""
    usual = default_ramp(system, rules)
    counts = [at for at, _ in usual.steps]
    spreads = (Ramp(tuple(zip(counts, units, strict=False))) for units in _RAMP_UNITS)
    return [Ramp(), *spreads, Ramp(usual.steps, base=0)]


def _bet_field(setup: Setup, spot: Spot) -> Field:
    rules = setup.rules
    low, high = rules.limits(spot)
    amounts = {min(low * times, high) for times in (1, 2, 5, 10, 20)}
    about = f"In chips, from {rules.limits_text(spot)}"
    if spot is not Spot.MAIN or Spot.PAIR_PLUS in rules.spots:
        amounts.add(0)
        about += ", or 0 for none"
    field = _typed(setup, spot, (f"{each:,}" for each in sorted(amounts)), f"{about}.")
    return field._replace(label=rules.spot_name(spot))


def _seating_fields(setup: Setup) -> Iterator[Field]:
    rules = setup.rules
    if not isinstance(rules, BlackjackRules):
        return
    boxes, others = map(str, range(1, rules.most_boxes + 1)), rules.other_players
    yield _chosen(
        "boxes", str(setup.boxes), boxes, "Each gets the same bets. A round's figures cover them all."
    )
    about = "They play the table's chart, and use up cards."
    yield _chosen("others", str(others), map(str, range(rules.seats)), about)
    if others:
        seat = min(int(setup.values["seat"]), others + 1)
        about = "Your place in the playing order. The last seat sees the most cards before it acts."
        yield _chosen("seat", str(seat), map(str, range(1, others + 2)), about)


def _length_fields(setup: Setup) -> Iterator[Field]:
    if not setup.sessions:
        yield _number(setup, "rounds", "A hundred times the rounds give one more digit.")
        return
    yield _number(setup, "bankroll", "The chips that each session starts with.")
    yield _number(setup, "session_rounds", "A session ends early if its chips run out.")
    yield _number(setup, "sessions", "More sessions give closer figures.")
    last = parse_progressions(setup.values["betting"])[-1]
    about = f"The progressions to compare. {last.capitalize()}: {PROGRESSIONS[last].meaning}."
    yield _typed(setup, "betting", _BETTING, about)
