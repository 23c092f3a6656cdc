"""What to simulate. Everything is checked here, before anything slow is loaded."""

import os
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from cardtui.engine.blackjack.rules import SEATS, BlackjackRules
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Bets, Spot
from cardtui.engine.notation import normalised
from cardtui.engine.rules import Rules
from cardtui.engine.wagers import THIRD_BASE, Wagers
from cardtui.strategy.betting import parse_progressions
from cardtui.strategy.players import Player, player
from cardtui.strategy.simple import never_bust

DEFAULT_BET = 10
DEFAULT_ROUNDS = 10**7
DEFAULT_SESSION_ROUNDS = 300
DEFAULT_SESSIONS = 20_000
MAX_ROUNDS = 10**13
MAX_SESSION_ROUNDS = 10**7
MAX_SESSIONS = 10**6
MAX_BANKROLL = 10**12
MAX_JOBS = 256

_SUFFIXES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9}


def parse_number(text: str, what: str) -> int:
    """Read a whole number as 250000, 250,000, 2.5e5 or 250k. `what` names it in the error."""
    digits = r"[0-9]{1,3}(?:[,_ ][0-9]{3}){1,9}|[0-9]{1,30}(?:\.[0-9]{0,30})?(?:e\+?[0-9]{1,3})?"
    if match := re.fullmatch(rf"\$?(-?(?:{digits})) ?([kmb]?)", normalised(text).strip()):
        number = Decimal(re.sub("[,_ ]", "", match[1])) * _SUFFIXES[match[2]]
        if number == int(number):
            return int(number)
    raise BadInput(f"{what}: {quoted(text)} is not a whole number such as 5000, 1e8 or 20k.")


def default_bet(rules: Rules) -> int:
    return min(max(DEFAULT_BET, rules.min_bet), rules.max_bet)


class Plan:
    """A table, the bets on each box and the player. Left out, they are a flat bet and the best strategy."""

    def __init__(
        self,
        rules: Rules,
        bets: Bets | int | None = None,
        strategy: Player | str | None = None,
        *,
        boxes: int = 1,
        seat: int = THIRD_BASE,
    ) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(f"A plan takes a table's `rules`, not a {type(rules).__name__}.")
        self.rules = rules
        self.bets = bets if isinstance(bets, Bets) else Bets(default_bet(rules) if bets is None else bets)
        self.player = strategy if isinstance(strategy, Player) else player(rules, strategy)
        self.boxes, self.seat = _whole(boxes, "Boxes", SEATS), _whole(seat, "The seat", THIRD_BASE)
        if self.player.game != rules.game:
            raise BadInput(f"{self.player.name} is not a {rules.game} strategy.")
        if refusal := self.refusal(rules.cover(self.wagers(self.bets))):
            raise BadInput(refusal)
        self.counter = self.player.counter
        self.bet_by_count = self._bet_by_count()
        """The leading bet at each count that is told apart. With no counter there is only the count 0."""
        if not any(self.bets_played.values()):
            raise BadInput(
                "This ramp would never bet: the table is shuffled every round, so the count stays put."
            )

    def wagers(self, bets: Bets) -> Wagers:
        """These bets on every box. What a table accepts does not turn on the other players' chart."""
        return Wagers((bets,) * self.boxes, self.seat, others=never_bust())

    def refusal(self, bank: Cents) -> str | None:
        return self.rules.refusal(self.wagers(self.bets), bank)

    @property
    def lead(self) -> Spot:
        """The bet that ramps and progressions move and edges are quoted on: the main one, if it is placed."""
        return next(iter(self.bets.placed))

    @property
    def counts(self) -> bool:
        return self.counter is not None

    @property
    def has_cut_card(self) -> bool:
        return isinstance(self.rules, BlackjackRules) and not self.rules.shuffles_every_round

    def bet_at(self, count: int) -> int:
        """A count beyond those that are told apart is taken as the nearest of them."""
        return self.bet_by_count[min(max(count, min(self.bet_by_count)), max(self.bet_by_count))]

    @property
    def bets_played(self) -> dict[int, int]:
        """`bet_by_count`, at the counts that a round can begin with."""
        if self.counter and isinstance(self.rules, BlackjackRules) and not self.has_cut_card:
            count = self.counter.system.count((), self.rules)
            return {count: self.bet_at(count)}
        return self.bet_by_count

    @property
    def sits_out(self) -> bool:
        return 0 in self.bets_played.values()

    def _bet_by_count(self) -> dict[int, int]:
        rules, counter, bet = self.rules, self.counter, self.bets[self.lead]
        if not (counter and isinstance(rules, BlackjackRules)):
            return {0: bet}
        if counter.ramp:
            counter.ramp.check(counter.system, rules)
        return {count: counter.bet(rules, count, bet) for count in counter.system.counts(rules)}


def _all_cores() -> int:
    return min(os.cpu_count() or 1, MAX_JOBS)


@dataclass(frozen=True)
class _Job:
    plan: Plan
    seed: int = field(default_factory=lambda: secrets.randbelow(10**9), kw_only=True)
    jobs: int = field(default_factory=_all_cores, kw_only=True)
    """Threads. They change the speed and nothing else."""

    def __post_init__(self) -> None:
        _check(self, "jobs", "Jobs", MAX_JOBS)
        if not isinstance(self.seed, int):
            raise BadInput(f"The seed is a whole number, not {quoted(self.seed)}.")


@dataclass(frozen=True)
class LongRun(_Job):
    """Rounds with no limit to the bank."""

    rounds: int = DEFAULT_ROUNDS

    def __post_init__(self) -> None:
        super().__post_init__()
        _check(self, "rounds", "Rounds", MAX_ROUNDS)


@dataclass(frozen=True)
class Sessions(_Job):
    """Visits to the table that each start with `bankroll` chips and last `rounds`, unless it runs out."""

    bankroll: int
    rounds: int = DEFAULT_SESSION_ROUNDS
    sessions: int = DEFAULT_SESSIONS
    progressions: Sequence[str] = ("flat",)

    def __post_init__(self) -> None:
        super().__post_init__()
        _check(self, "bankroll", "The bankroll", MAX_BANKROLL)
        _check(self, "rounds", "Rounds in a session", MAX_SESSION_ROUNDS)
        _check(self, "sessions", "Sessions", MAX_SESSIONS)
        names = (self.progressions,) if isinstance(self.progressions, str) else self.progressions
        object.__setattr__(self, "progressions", parse_progressions(" ".join(names)))
        if refusal := self.plan.refusal(self.bankroll * CHIP):
            raise BadInput(f"The bankroll does not cover the first round. {refusal}")


def _check(job: _Job, name: str, what: str, highest: int) -> None:
    object.__setattr__(job, name, _whole(getattr(job, name), what, highest))


def _whole(number: object, what: str, highest: int) -> int:
    if not (isinstance(number, int | float) and 1 <= number <= highest and number == int(number)):
        raise BadInput(f"{what} must be a whole number from 1 to {highest:,}, not {quoted(number)}.")
    return int(number)
