"""Whole strategies, by name: what a simulated player does."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import Cards
from cardtui.engine.errors import BadInput, nearest, quoted
from cardtui.engine.notation import fold, parse_cards
from cardtui.engine.poker.ranking import Category, Strength, strength
from cardtui.engine.rules import Rules
from cardtui.strategy.betting import DEFAULT_RAMP, Ramp
from cardtui.strategy.chart import Chart
from cardtui.strategy.simple import mimic_dealer, never_bust

STRATEGIES = {
    "blackjack": {
        "chart": "The table's chart",
        "mimic": "Mimic the dealer",
        "never-bust": "Never bust",
        "hilo": "Hi-Lo",
        "hilo-indices": "Hi-Lo with indices",
    },
    "poker": {"optimal": "Optimal play", "always": "Always play"},
}
"""The first of each game is its default."""
OWN_CHART = "Your own chart"

_ALIASES = {
    "basic": "chart",
    "dealer": "mimic",
    "mimic-dealer": "mimic",
    "mimic-the-dealer": "mimic",
    "always-play": "always",
}
_ANY_HAND = Strength(Category.HIGH_CARD, ())


@dataclass(frozen=True)
class BlackjackPlayer:
    name: str
    chart: Chart | None = None
    """None is the table's own."""
    ramp: Ramp | None = None
    """A player with a ramp counts by Hi-Lo."""
    indices: bool = False


@dataclass(frozen=True)
class PokerPlayer:
    name: str
    lowest: Strength | None = None
    """The worst hand to play. None plays whichever are worth more than a fold."""

    @property
    def plays(self) -> Callable[[Cards], bool] | None:
        lowest = self.lowest
        return lowest and (lambda cards: strength(cards) >= lowest)


Player = BlackjackPlayer | PokerPlayer


def player(
    rules: Rules, name: str | None = None, chart: Chart | None = None, ramp: Ramp | None = None
) -> Player:
    """One of STRATEGIES, or in poker the worst hand to play. `chart` stands in for the table's."""
    known = STRATEGIES[rules.game]
    word = next(iter(known)) if name is None else re.sub(r"[\s_]+", "-", fold(name).strip())
    word = _ALIASES.get(word, word).replace("hi-lo", "hilo")
    counts = word in ("hilo", "hilo-indices")
    if not isinstance(rules, BlackjackRules):
        if chart or ramp:
            raise BadInput("Charts and ramps are for blackjack.")
        return _poker_player("optimal" if word == "chart" else word)
    if word not in known:
        raise BadInput(f"{quoted(name)} is not a blackjack strategy. {nearest(word, known)}")
    if ramp and not counts:
        raise BadInput("A ramp needs a strategy that counts: hilo or hilo-indices.")
    if counts:
        ramp = ramp or DEFAULT_RAMP
        title = f"{known[word]}{', your own chart' * bool(chart)}, ramp {ramp}"
        return BlackjackPlayer(title, chart, ramp, indices=word == "hilo-indices")
    if word == "chart":
        return BlackjackPlayer(OWN_CHART if chart else known[word], chart)
    if chart:
        raise BadInput(f"{word} is a chart itself. Your own goes with chart, hilo or hilo-indices.")
    return BlackjackPlayer(known[word], mimic_dealer(rules) if word == "mimic" else never_bust())


def _poker_player(word: str) -> PokerPlayer:
    known = STRATEGIES["poker"]
    if word in known:
        return PokerPlayer(known[word], _ANY_HAND if word == "always" else None)
    bare = re.fullmatch("[-,]*".join(["(10|[2-9tjqka])"] * 3), word)
    try:
        cards = parse_cards(" ".join(bare.groups()) if bare else word.replace("-", " "), need_suits=False)
    except BadInput:
        cards = ()
    if len(cards) != 3:
        raise BadInput(
            f"{quoted(word)} is not a poker strategy. Choose optimal, always, "
            "or the three cards of the worst hand to play, as in Q-6-4."
        )
    lowest = strength(cards)
    kind = f" ({lowest.category.label.lower()})" * (lowest.category > Category.HIGH_CARD)
    return PokerPlayer(f"Play {lowest.ranks_text}{kind} or better", lowest)
