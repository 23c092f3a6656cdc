"""Whole strategies, by name: what a simulated player does."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import Cards
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import normalised, parse_cards
from cardtui.engine.poker.ranking import Category, Strength, strength
from cardtui.engine.rules import Rules
from cardtui.strategy.chart import Chart
from cardtui.strategy.counting import SYSTEMS, Counter, Indices, Ramp, System, default_ramp, find_system
from cardtui.strategy.simple import mimic_dealer, never_bust

CHARTS = {"chart": "The table's chart", "mimic": "Mimic the dealer", "never-bust": "Never bust"}
POKER_STRATEGIES = {"optimal": "Optimal play", "always": "Always play"}
OWN_CHART = "Your own chart"

_ALIASES = {
    "basic": "chart",
    "dealer": "mimic",
    "mimic-dealer": "mimic",
    "mimic-the-dealer": "mimic",
    "always-play": "always",
}
_WITH_INDICES = re.compile(r"(?:[\s_-]with)?[\s_-]indices$", re.IGNORECASE)
_ANY_HAND = Strength(Category.HIGH_CARD, ())


class TableIndices(NamedTuple):
    """A system's indices for the table. They may have to be generated, which is left until the run starts."""

    how_many: int | Literal["usual", "all"] = "usual"
    generate: bool = False
    """Even where a published list fits."""


@dataclass(frozen=True)
class BlackjackPlayer:
    game: ClassVar[str] = "blackjack"

    name: str
    chart: Chart | None = None
    """None is the table's own."""
    counter: Counter | None = None
    table_indices: TableIndices | None = None
    """These stand in for the counter's own."""


@dataclass(frozen=True)
class PokerPlayer:
    game: ClassVar[str] = "poker"
    counter: ClassVar[None] = None

    name: str
    lowest: Strength | None = None
    """The worst hand to play. None plays whichever are worth more than a fold."""

    @property
    def plays(self) -> Callable[[Cards], bool] | None:
        lowest = self.lowest
        return lowest and (lambda cards: strength(cards) >= lowest)


Player = BlackjackPlayer | PokerPlayer


def player(
    rules: Rules,
    name: str | System | None = None,
    chart: Chart | None = None,
    ramp: Ramp | None = None,
    indices: Indices | TableIndices | None = None,
) -> Player:
    """One of CHARTS or a counting system; in poker, one of POKER_STRATEGIES or the worst hand to play.

    A system's name may end in "-indices". `chart` stands in for the table's.
    """
    if not isinstance(rules, BlackjackRules):
        if chart or ramp or indices is not None or isinstance(name, System):
            raise BadInput("Charts, ramps, indices and counting systems are for blackjack.")
        return _poker_player(strategy_word(name))
    if isinstance(name, System):
        return _counting_player(rules, name, chart, ramp, indices)
    word = strategy_word(name)
    bare, with_indices = without_indices(word)
    if system := find_system(bare):
        usual = TableIndices() if with_indices else None
        return _counting_player(rules, system, chart, ramp, usual if indices is None else indices)
    if word not in CHARTS:
        known = (*CHARTS, *(f"{each}-indices" if with_indices else each for each in SYSTEMS))
        raise BadInput(f"{quoted(name)} is not a blackjack strategy. {nearest(word, known)}")
    if ramp or indices is not None:
        raise BadInput(f"{'A ramp needs' if ramp else 'Indices need'} a strategy that counts, such as hilo.")
    if word == "chart":
        return BlackjackPlayer(OWN_CHART if chart else CHARTS[word], chart)
    if chart:
        raise BadInput(f"{word} is a chart itself. Your own goes with chart or with a counting system.")
    return BlackjackPlayer(CHARTS[word], mimic_dealer(rules) if word == "mimic" else never_bust())


def without_indices(name: str) -> tuple[str, bool]:
    """A strategy's name less any "-indices", and whether it had that ending."""
    bare = _WITH_INDICES.sub("", name)
    return bare, bare != name


def strategy_word(name: str | None) -> str:
    """The name in its usual spelling."""
    word = "chart" if name is None else re.sub(r"[\s_]+", "-", normalised(name).strip())
    return _ALIASES.get(word, word)


def _counting_player(
    rules: BlackjackRules,
    system: System,
    chart: Chart | None,
    ramp: Ramp | None,
    indices: Indices | TableIndices | None,
) -> BlackjackPlayer:
    title = f"{system.title} with indices" if indices else system.title
    if chart:
        title += ", your own chart"
    ramp = ramp or default_ramp(system, rules)
    if isinstance(indices, Indices):
        return BlackjackPlayer(title, chart, Counter(system, indices, ramp))
    return BlackjackPlayer(title, chart, Counter(system, Indices(), ramp), indices)


def _poker_player(word: str) -> PokerPlayer:
    if word in ("chart", "optimal"):
        return PokerPlayer(POKER_STRATEGIES["optimal"])
    if word == "always":
        return PokerPlayer(POKER_STRATEGIES[word], _ANY_HAND)
    try:
        cards = parse_cards(word.replace("-", " "), need_suits=False)
    except BadInput:
        cards = ()
    if len(cards) != 3:
        raise BadInput(
            f"{quoted(word)} is not a poker strategy. Choose optimal, always, "
            "or the three cards of the worst hand to play, as in Q-6-4."
        )
    lowest = strength(cards)
    kind = f" ({lowest.category.label.lower()})" if lowest.category > Category.HIGH_CARD else ""
    return PokerPlayer(f"Play {lowest.ranks_text}{kind} or better", lowest)
