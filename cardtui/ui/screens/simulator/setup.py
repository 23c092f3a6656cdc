"""The simulator's form: its fields, and the job that they describe."""

from os.path import expanduser
from pathlib import Path

from cardtui.engine.games import GAMES, default_rules
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.table import Table
from cardtui.simulator import LongRun, Plan, Sessions
from cardtui.simulator.plan import DEFAULT_SESSION_ROUNDS, DEFAULT_SESSIONS, default_bet, parse_number
from cardtui.simulator.request import read_job
from cardtui.storage.files import read_text
from cardtui.storage.tables import all_tables
from cardtui.strategy.betting import DEFAULT_RAMP, PROGRESSIONS, parse_progressions, parse_ramp
from cardtui.strategy.chart import Chart
from cardtui.strategy.chart_csv import parse_chart
from cardtui.strategy.players import STRATEGIES, player
from cardtui.ui.widgets.form import Field

_MODES = {
    "The long run": "Many rounds with no limit to the bank: what does this strategy cost?",
    "Sessions": "Many visits with one bankroll: will it last the evening?",
}
_STRATEGY_HELP = {
    "chart": "The best move for each total at this table, or the chart file's.",
    "mimic": "Draw as the dealer must. Never double, split or surrender.",
    "never-bust": "Stand on any hard 12 or more. Never double, split or surrender.",
    "hilo": "Count the cards, bet by the ramp, and play by the chart.",
    "hilo-indices": "Count the cards, bet by the ramp, and let the count change some moves.",
}
_NO_FILE, _ANY_SEED = "none", "random"
_RAMPS = ("flat", "2:2 3:4", "2:2 3:4 4:6 5:8", str(DEFAULT_RAMP), "1:4 2:8 3:12 4:16")
_BETTING = ("flat", *(f"flat, {name}" for name in PROGRESSIONS if name != "flat"), "all")
_NUMBERS = {
    "rounds": (10**4, 10**5, 10**6, 10**7, 10**8, 10**9, 10**10),
    "bankroll": (100, 200, 300, 500, 1_000, 2_000, 5_000, 10_000, 50_000),
    "session_rounds": (50, 100, 200, 300, 500, 1_000, 5_000, 20_000),
    "sessions": (1_000, 5_000, 20_000, 100_000, 1_000_000),
}


class Setup:
    def __init__(self, table: Table) -> None:
        self._tables = {game: {each.name: each for each in all_tables(game)[0]} for game in GAMES}
        self._tables[table.game][table.name] = table
        self._games = {default_rules(game).title: game for game in GAMES}
        self._files = (_NO_FILE, *sorted(path.name for path in Path().glob("*.csv")))
        self._values = {
            "mode": next(iter(_MODES)),
            "chart": _NO_FILE,
            "ramp": str(DEFAULT_RAMP),
            "rounds": f"{10**8:,}",
            "bankroll": "500",
            "session_rounds": f"{DEFAULT_SESSION_ROUNDS:,}",
            "sessions": f"{DEFAULT_SESSIONS:,}",
            "betting": _BETTING[1],
            "seed": _ANY_SEED,
        }
        self._sit(table)

    @property
    def sessions(self) -> bool:
        return self._values["mode"] == "Sessions"

    def fields(self) -> list[Field]:
        rules, mode = self.table.rules, self._values["mode"]
        described = ", ".join(rules.describe())
        fields = [
            Field("mode", "Simulate", mode, tuple(_MODES), help=_MODES[mode]),
            Field("game", "Game", rules.title, tuple(self._games), help="Which game to deal."),
            Field("table", "Table", self.table.name, tuple(self._tables[rules.game]), help=f"{described}."),
            *self._strategy_fields(),
            *map(self._bet_field, rules.spots),
        ]
        if self.sessions:
            last = parse_progressions(self._values["betting"])[-1]
            about = f"The systems to compare. {last.capitalize()}: {PROGRESSIONS[last].meaning}."
            fields += [
                self._typed("bankroll", "Bankroll", "The chips that each session starts with."),
                self._typed("session_rounds", "Rounds each", "A session ends early if its chips run out."),
                self._typed("sessions", "Sessions", "More sessions give closer figures."),
                self._typed("betting", "Betting", about, _BETTING),
            ]
        else:
            fields.append(self._typed("rounds", "Rounds", "A hundred times the rounds give one more digit."))
        seeds = (_ANY_SEED, "1", "2", "3")
        return [*fields, self._typed("seed", "Seed", "The same seed deals the same cards again.", seeds)]

    def change(self, key: str, text: str) -> None:
        """Text that means nothing is refused here. Whether the values suit each other is left to `job`."""
        if key == "game":
            self._sit(next(iter(self._tables[self._games[text]].values())))
            return
        if key == "table":
            self._sit(self._tables[self.table.game][text], self._values["strategy"])
            return
        if key == "ramp":
            text = str(parse_ramp(text))
        elif key == "betting":
            names = parse_progressions(text)
            text = "all" if len(names) == len(PROGRESSIONS) else ", ".join(names)
        elif key == "strategy" and self.table.game == "poker":
            player(self.table.rules, text)
        elif key == "seed" and text != _ANY_SEED:
            text = str(parse_number(text, "Seed"))
        elif key in _NUMBERS or key in tuple(Spot):
            label = key.replace("_", " ").capitalize() if key in _NUMBERS else "Bet"
            text = f"{parse_number(text, label):,}"
        self._values[key] = text

    def job(self) -> LongRun | Sessions:
        rules, values = self.table.rules, {field.key: field.value for field in self.fields()}
        bets = Bets(**{spot.value: parse_number(values[spot], "Bet") for spot in rules.spots})
        ramp = parse_ramp(values["ramp"]) if "ramp" in values else None
        plan = Plan(rules, bets, player(rules, self._strategy, _chart(values.get("chart", _NO_FILE)), ramp))
        return read_job(
            plan,
            values.get("betting"),
            rounds=values.get("rounds") or values["session_rounds"],
            bankroll=values.get("bankroll"),
            sessions=values.get("sessions"),
            seed=None if values["seed"] == _ANY_SEED else int(values["seed"]),
        )

    @property
    def _strategy(self) -> str:
        shown = self._values["strategy"]
        return next((name for name, title in STRATEGIES[self.table.game].items() if title == shown), shown)

    def _sit(self, table: Table, strategy: str | None = None) -> None:
        self.table = table
        self._values["strategy"] = strategy or next(iter(STRATEGIES[table.game].values()))
        self._values |= dict.fromkeys(Spot, "0") | {Spot.MAIN: f"{default_bet(table.rules):,}"}

    def _typed(self, key: str, label: str, help_text: str, choices: tuple[str, ...] = ()) -> Field:
        choices = choices or tuple(f"{number:,}" for number in _NUMBERS[key])
        return Field(key, label, self._values[key], choices, typed=True, help=help_text)

    def _strategy_fields(self) -> list[Field]:
        titles, name = tuple(STRATEGIES[self.table.game].values()), self._strategy
        if self.table.game == "poker":
            hands = (*titles, "J-10-8", "Q-6-4", "Q-J-9", "K-3-2", "A-4-2", "2-2-3")
            about = "Or type the worst hand to play, as in Q-6-4."
            return [self._typed("strategy", "Strategy", about, hands)._replace(words=True)]
        fields = [Field("strategy", "Strategy", self._values["strategy"], titles, help=_STRATEGY_HELP[name])]
        if name not in ("mimic", "never-bust"):
            about = "Your own chart: the path of a CSV file, as `cardtui chart --csv` writes one."
            fields.append(self._typed("chart", "Chart file", about, self._files)._replace(words=True))
        if name.startswith("hilo"):
            about = "Steps of COUNT:UNITS. 2:4 bets four times the bet from a true count of +2."
            fields.append(self._typed("ramp", "Bet ramp", about, _RAMPS))
        return fields

    def _bet_field(self, spot: Spot) -> Field:
        rules = self.table.rules
        low, high = rules.limits(spot)
        optional = spot is not Spot.MAIN or Spot.PAIR_PLUS in rules.spots
        amounts = sorted(
            {min(low * times, high) for times in (1, 2, 5, 10, 20)} | ({0} if optional else set())
        )
        about = f"In chips, from {rules.limits_text(spot)}{', or 0 for none' * optional}."
        return self._typed(spot.value, rules.spot_name(spot), about, tuple(f"{each:,}" for each in amounts))


def _chart(path: str) -> Chart | None:
    # Path.expanduser would raise for an unknown user.
    return None if path == _NO_FILE else parse_chart(read_text(Path(expanduser(path))))  # noqa: PTH111
