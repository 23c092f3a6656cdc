"""The drills on offer, in the order to learn them, and which to do next."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.rules import Rules
from cardtui.strategy.counting import HILO, Counter, Indices
from cardtui.training.drills import counting, indices, mistakes, poker, strategy
from cardtui.training.drills.question import Question, Setting
from cardtui.training.drills.schedule import Remembered, due

PASS_MARK = 0.9
DECK_SECONDS = 30
_ERRORS_WORTH_A_DRILL = 3
_CHART_PLAYER = Counter(HILO, Indices())


class Drill(NamedTuple):
    key: str
    """Its name in the save."""
    group: str
    game: str
    name: str
    about: str
    make: Callable[[Any, Setting], list[Question]]
    fault: Callable[[Any], str | None] = lambda rules: None
    """Why it does not suit a table."""
    enough: int = 10
    """A run with fewer answers has no score."""
    repeats_errors: bool = False
    counts: bool = False
    """It goes by the player's counting system."""


class Scored(Protocol):
    @property
    def at(self) -> float: ...
    @property
    def asked(self) -> int: ...
    @property
    def correct(self) -> int: ...


def _no_pairs(rules: BlackjackRules) -> str | None:
    return "This table has no splitting." if rules.max_hands == 1 else None


def _no_surrender(rules: BlackjackRules) -> str | None:
    return None if rules.offers_surrender else "This table has no surrender."


def _no_shoe(rules: BlackjackRules) -> str | None:
    return (
        "This table is shuffled every round, so counting cannot help." if rules.shuffles_every_round else None
    )


_MISSED = "What you got wrong at the tables and in drills, the costliest first, at growing intervals."
_STRATEGY, _POKER, _COUNTING = ("Blackjack", "blackjack"), ("Poker", "poker"), ("Counting", "blackjack")
DRILLS = (
    Drill(
        "hard",
        *_STRATEGY,
        "Hard totals",
        "Most hands are these: when to hit, stand or double with no ace counting 11.",
        partial(strategy.section_drill, "hard"),
    ),
    Drill(
        "soft",
        *_STRATEGY,
        "Soft totals",
        "Hands with an ace that counts 11, which are easy to play too timidly.",
        partial(strategy.section_drill, "soft"),
    ),
    Drill(
        "pairs",
        *_STRATEGY,
        "Pairs",
        "When to split, and when to play the pair as a total.",
        partial(strategy.section_drill, "pair"),
        _no_pairs,
    ),
    Drill(
        "surrender",
        *_STRATEGY,
        "Surrender",
        "The few hands worth giving up, mixed with their neighbours.",
        strategy.surrender_drill,
        _no_surrender,
    ),
    Drill(
        "blackjack mistakes",
        *_STRATEGY,
        "My mistakes",
        _MISSED,
        mistakes.mistakes_drill,
        enough=1,
        repeats_errors=True,
    ),
    Drill(
        "showdown", *_POKER, "Which hand wins", "Two hands that are easy to misjudge.", poker.showdown_drill
    ),
    Drill(
        "play or fold",
        *_POKER,
        "Play or fold",
        "Hands near the borderline, where the only errors are made.",
        poker.play_or_fold_drill,
    ),
    Drill(
        "poker mistakes", *_POKER, "My mistakes", _MISSED, poker.mistakes_drill, enough=1, repeats_errors=True
    ),
    Drill(
        "deck",
        *_COUNTING,
        "Count a deck",
        f"Against the clock, two cards at a time. Aim for {DECK_SECONDS} seconds.",
        counting.deck_drill,
        enough=1,
        counts=True,
    ),
    Drill(
        "full table",
        *_COUNTING,
        "Count a full table",
        "Keep the running count through five rounds of six other players, at the speed that you choose.",
        counting.table_drill,
        _no_shoe,
        enough=5,
        counts=True,
    ),
    Drill(
        "true count",
        *_COUNTING,
        "True count",
        "Turn the running count into the number that you act on: the true count, rounded down, or the bet.",
        counting.true_count_drill,
        _no_shoe,
        counts=True,
    ),
    Drill(
        "indices",
        *_COUNTING,
        "Index plays",
        "The moves that change with the count, from your own list of indices.",
        indices.index_drill,
        _no_shoe,
        counts=True,
    ),
)


def make_questions(
    key: str,
    rules: Rules,
    lapses: Mapping[str, Remembered],
    seed: int,
    now: float,
    counter: Counter | None = None,
) -> list[Question]:
    drill = next(drill for drill in DRILLS if drill.key == key)
    return drill.make(rules, Setting(Random(seed), lapses, now, counter or _CHART_PLAYER))


def errors_due(
    rules: Rules, lapses: Mapping[str, Remembered], now: float, counter: Counter | None = None
) -> int:
    """How many errors "My mistakes" would ask about at this table."""
    missed = due(lapses, now)
    if missed and isinstance(rules, BlackjackRules):
        return len(mistakes.situations(rules, counter or _CHART_PLAYER) & missed.keys())
    return len(missed)


def next_drill(
    offered: Sequence[Drill], runs: Mapping[str, Sequence[Scored]], errors: Mapping[str, int]
) -> tuple[Drill, str]:
    """What to practise, and why: errors that have piled up, the first drill not passed, or the stalest."""
    for drill in offered:
        if drill.repeats_errors and errors[drill.game] >= _ERRORS_WORTH_A_DRILL:
            return drill, f"{errors[drill.game]} of your errors are due for another look"
    lessons = [drill for drill in offered if not drill.repeats_errors]
    latest = {}
    for drill in lessons:
        full = [run for run in runs[drill.key] if run.asked >= drill.enough]
        if not full:
            first = drill is lessons[0]
            return drill, "the place to start" if first else "you have not finished this one yet"
        if (share := full[-1].correct / full[-1].asked) < PASS_MARK:
            return drill, f"you scored {share:.0%}, and {PASS_MARK:.0%} is a pass"
        latest[drill.key] = full[-1].at
    return min(lessons, key=lambda drill: latest[drill.key]), "all are passed, and this is the longest ago"
