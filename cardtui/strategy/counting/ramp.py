"""What to bet at each count."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import floor

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.notation import normalised
from cardtui.engine.rules import HIGHEST_BET, Rules
from cardtui.strategy.counting.system import FURTHEST_COUNT, System, count_text

_SHARE_DEALT_AT_A_RAISE = 0.6
"""Of the cards before the cut card: high counts mostly come late in a shoe."""
_DECIMALS = 9
_BET = r"\$?([0-9]{1,9}(?:\.[0-9]{1,9}|/[1-9][0-9]{0,2})?|\.[0-9]{1,9})"
_STEP = re.compile(rf"([+-]?[0-9]{{1,9}}):{_BET}")


@dataclass(frozen=True)
class Ramp:
    steps: tuple[tuple[int, float], ...] = ()
    """(count, bet): bet so much from that count upwards. A bet of 0 sits the round out."""
    base: float | None = None
    """The bet under the first step. None is one unit, or the first step's bet if that is less."""
    in_chips: bool = False
    """Otherwise its bets are in units."""

    def __post_init__(self) -> None:
        for at, _ in self.steps:
            if abs(at) > FURTHEST_COUNT:
                raise BadInput(f"A ramp's counts run from -{FURTHEST_COUNT} to {FURTHEST_COUNT}, not {at}.")
        if any(low >= high for (low, _), (high, _) in pairwise(self.steps)):
            raise BadInput("A ramp names each count once, in rising order.")
        bets = [bet for _, bet in self.steps]
        if self.base is not None:
            bets.append(self.base)
        for bet in bets:
            if not 0 <= bet <= HIGHEST_BET:
                raise BadInput(f"A ramp bets 0 to {HIGHEST_BET:,} {self._measure}, not {_number(bet)}.")
            if self.in_chips and bet % 1:
                raise BadInput(f"A ramp in chips bets whole chips, not {_number(bet)}.")
        if bets and not any(bets):
            raise BadInput("This ramp never bets. Give it a step above 0.")

    @classmethod
    def of_chips(cls, bets: Mapping[int, int]) -> "Ramp":
        """From a bet for each count, in rising order of count."""
        changes = tuple((at, bet) for (_, before), (at, bet) in pairwise(bets.items()) if bet != before)
        return cls(changes, base=next(iter(bets.values())), in_chips=True)

    def units(self, count: int, unit: int = 1) -> float:
        """The bet before the table's limits, in units. Only a ramp in chips needs the unit's size."""
        size = unit if self.in_chips else 1
        if reached := bisect_right(self.steps, count, key=lambda step: step[0]):
            return self.steps[reached - 1][1] / size
        if self.base is not None:
            return self.base / size
        return min(1, self.steps[0][1] / size) if self.steps else 1

    def chips(self, count: int, unit: int, rules: Rules) -> int:
        """The bet in whole chips within the table's limits, or 0 to sit out."""
        wanted = self.units(count, unit) * unit
        return min(max(floor(wanted + 0.5), rules.min_bet), rules.max_bet) if wanted else 0

    def check(self, system: System, rules: BlackjackRules) -> None:
        """Refuse a step that the system's count never reaches."""
        counts = system.counts(rules)
        for at, _ in self.steps:
            if at not in counts:
                raise BadInput(
                    f"A ramp's counts run from {count_text(counts[0])} to {count_text(counts[-1])} "
                    f"with {system.title} at this table, not {count_text(at)}."
                )

    @property
    def _measure(self) -> str:
        return "chips" if self.in_chips else "units"

    def __str__(self) -> str:
        """As `parse_ramp` reads it. It has no dollar signs, which a shell would expand."""
        words = [f"{at}:{_number(bet)}" for at, bet in self.steps]
        if self.base is not None:
            words.insert(0, _number(self.base))
        if words and self.in_chips:
            words.append("chips")
        return " ".join(words) or "flat"


DEFAULT_RAMP = Ramp(((1, 2), (2, 4), (3, 8), (4, 12)))
"""For Hi-Lo."""


def default_ramp(system: System, rules: BlackjackRules) -> Ramp:
    """DEFAULT_RAMP, with each step moved to the system's count that comes up about as often."""
    decks_unseen = rules.decks * (1 - _SHARE_DEALT_AT_A_RAISE * rules.penetration)
    counts = system.counts(rules)
    # A count that drifts down through the shoe is at its highest after a shuffle.
    drifts_down = system.deck_sum < 0 and not system.uses_true_count
    count = counts[0] if drifts_down else system.count((), rules)
    steps = {}
    for at, units in DEFAULT_RAMP.steps:
        count = min(max(round(system.like_hilo(at, decks_unseen)), count + 1), counts[-1])
        steps[count] = units
    return Ramp(tuple(steps.items()))


def parse_ramp(text: str) -> Ramp:
    """Read "1:2 2:4 3:8", "0:0 1:1 2:2.5", "10 2:40 3:80 chips", "2:$40 3:$80" or "flat"."""
    if re.search(r"[0-9][¼-¾⅐-⅞]", text):  # folding would turn 1½ into 11/2
        raise BadInput(f"{quoted(text)} is not a ramp. Write one and a half as 1.5 or 3/2.")
    tidy = re.sub(r"\s*[:=]\s*", ":", normalised(text).replace("−", "-").replace("\N{FRACTION SLASH}", "/"))
    tidy = re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9:]))", "", tidy)  # a thousands separator
    words = re.findall(r"[^\s,;]+", tidy)
    if words == ["flat"]:
        return Ramp()
    in_chips = "chips" in words or "$" in tidy
    may_mix = "chips" not in words and "$" in tidy
    words = [word for word in words if word != ("chips" if in_chips else "units")]
    base = re.fullmatch(_BET, words[0]) if words else None
    steps = [_STEP.fullmatch(word) for word in (words[1:] if base else words)]
    if not all(steps) or not (steps or (base and in_chips)):
        raise BadInput(f'{quoted(text)} is not a ramp. Write COUNT:UNITS steps, as in "{DEFAULT_RAMP}".')
    if may_mix and any("$" not in word and _amount(word.rpartition(":")[2]) for word in words):
        raise BadInput(f"{quoted(text)} mixes chips and units. Put a $ on every bet, or on none.")
    return Ramp(
        tuple(sorted((int(step[1]), _amount(step[2])) for step in steps if step)),
        _amount(base[1]) if base else None,
        in_chips,
    )


def _amount(text: str) -> float:
    return int(text) if text.isdigit() else round(float(Fraction(text)), _DECIMALS)


def _number(bet: float) -> str:
    return f"{bet:.{_DECIMALS}f}".rstrip("0").rstrip(".")
