"""What the simulator's form holds, and the job that it describes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.engine.wagers import THIRD_BASE
from cardtui.odds.counting import USUAL_NUMBER
from cardtui.simulator import LongRun, Plan, Sessions
from cardtui.simulator.plan import DEFAULT_SESSION_ROUNDS, DEFAULT_SESSIONS, default_bet, parse_number
from cardtui.simulator.request import read_indices, read_job, read_path, read_system
from cardtui.storage.files import read_text
from cardtui.strategy.betting import PROGRESSIONS, parse_progressions
from cardtui.strategy.chart import Chart
from cardtui.strategy.chart_csv import interpret_chart
from cardtui.strategy.counting import SYSTEMS, System, default_ramp, parse_ramp
from cardtui.strategy.players import CHARTS, POKER_STRATEGIES, player
from cardtui.workbench import load_system
from cardtui.workbench.own import import_indices

LONG_RUN, SESSIONS = "The long run", "Sessions"
NO_FILE, ANY_SEED = "none", "random"
STRATEGIES = {
    "blackjack": CHARTS | {name: system.title for name, system in SYSTEMS.items()},
    "poker": POKER_STRATEGIES,
}
"""The title of each by name, the game's default first."""
_NUMBERS = {"rounds": "Rounds", "bankroll": "Bankroll", "session_rounds": "Rounds", "sessions": "Sessions"}
_NUMBERS |= dict.fromkeys(Spot, "Bet")
_DEFAULTS = {
    "mode": LONG_RUN,
    "indices": str(USUAL_NUMBER),
    "chart": NO_FILE,
    "rounds": f"{10**8:,}",
    "bankroll": "500",
    "session_rounds": f"{DEFAULT_SESSION_ROUNDS:,}",
    "sessions": f"{DEFAULT_SESSIONS:,}",
    "betting": "flat, martingale",
    "seed": ANY_SEED,
}


@dataclass(frozen=True)
class Setup:
    table: Table
    values: Mapping[str, str]
    """By field, as the form shows them."""
    system: System | None = None
    """The one that the strategy names."""
    assumptions: tuple[str, ...] = ()
    """What was assumed in reading the chart file."""

    @classmethod
    def at(cls, table: Table, earlier: "Setup | None" = None) -> "Setup":
        """The bets and seats start afresh. What does not belong to a table is kept from `earlier`."""
        values = dict(earlier.values if earlier else _DEFAULTS)
        values |= dict.fromkeys(Spot, "0") | {Spot.MAIN: f"{default_bet(table.rules):,}", "boxes": "1"}
        values |= {"others": str(getattr(table.rules, "other_players", 0)), "seat": str(THIRD_BASE)}
        same_game = earlier and earlier.table.game == table.game
        strategy = values["strategy"] if same_game else next(iter(STRATEGIES[table.game].values()))
        return cls(table, values)._with_strategy(strategy)

    @cached_property
    def rules(self) -> Rules:
        rules = self.table.rules
        if isinstance(rules, BlackjackRules):
            return replace(rules, other_players=int(self.values["others"]))
        return rules

    @property
    def sessions(self) -> bool:
        return self.values["mode"] == SESSIONS

    @property
    def strategy(self) -> str:
        """As `--strategy` takes it."""
        shown = self.values["strategy"]
        return next((name for name, title in STRATEGIES[self.table.game].items() if title == shown), shown)

    @property
    def plays_a_chart(self) -> bool:
        return self.system is not None or self.strategy == "chart"

    @property
    def boxes(self) -> int:
        return min(int(self.values["boxes"]), self.rules.most_boxes)

    def changed(self, key: str, text: str) -> "Setup":
        """Text that means nothing is refused here. Whether the values suit each other is left to `job`."""
        text = text.strip()
        if key == "strategy":
            return self._with_strategy(text)
        changed = replace(self, values={**self.values, key: self._tidied(key, text)})
        return replace(changed, assumptions=changed._own_chart()[1]) if key == "chart" else changed

    def _own_chart(self) -> tuple[Chart | None, tuple[str, ...]]:
        """The chart file's, if one is used, and what was assumed in reading it."""
        if self.values["chart"] == NO_FILE or not (
            self.plays_a_chart and isinstance(self.rules, BlackjackRules)
        ):
            return None, ()
        text = read_text(read_path(self.values["chart"]), errors="replace")
        chart, assumptions = interpret_chart(text, das=self.rules.das)
        return chart, tuple(assumptions)

    def job(self) -> LongRun | Sessions:
        rules, values, (chart, _) = self.rules, self.values, self._own_chart()
        bets = Bets(**{spot.value: parse_number(values[spot], "Bet") for spot in rules.spots})
        if self.system:
            indices = read_indices(values["indices"], import_indices)
            by = player(rules, self.system, chart, parse_ramp(values["ramp"]), indices)
        else:
            by = player(rules, self.strategy, chart)
        plan = Plan(rules, bets, by, boxes=self.boxes, seat=int(values["seat"]))
        seed = None if values["seed"] == ANY_SEED else int(values["seed"])
        if not self.sessions:
            return read_job(plan, rounds=values["rounds"], seed=seed)
        sizes = {
            "rounds": values["session_rounds"],
            "bankroll": values["bankroll"],
            "sessions": values["sessions"],
        }
        return read_job(plan, values["betting"], seed=seed, **sizes)

    def _with_strategy(self, text: str) -> "Setup":
        """A ramp's counts belong to one system and table, so it starts afresh too."""
        named, rules = replace(self, values={**self.values, "strategy": text}), self.rules
        system = read_system(rules, named.strategy, load_system)
        if not (system and isinstance(rules, BlackjackRules)):
            player(rules, named.strategy)
            return replace(named, system=None)
        return replace(self, values={**named.values, "ramp": str(default_ramp(system, rules))}, system=system)

    def _tidied(self, key: str, text: str) -> str:
        if key in _NUMBERS:
            return f"{parse_number(text, _NUMBERS[key]):,}"
        if key == "ramp":
            return str(parse_ramp(text))
        if key == "betting":
            names = parse_progressions(text)
            return "all" if len(names) == len(PROGRESSIONS) else ", ".join(names)
        if key == "seed":
            return ANY_SEED if text.lower() in ("", ANY_SEED) else str(parse_number(text, "Seed"))
        if key == "indices":
            read_indices(text, import_indices)
        return text or NO_FILE
