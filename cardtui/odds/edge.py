"""The house edge of any table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.odds.results import HouseEdge


def house_edge(rules: Rules) -> HouseEdge:
    """Of the main bet off a fresh shoe. Poker's chart is its optimal play, so there the two are equal."""
    return _GAMES[rules.game].both(rules)


def optimal_edge(rules: Rules) -> float:
    """The house edge against the best play by the exact cards. It is quicker, as it needs no chart."""
    return _GAMES[rules.game].optimal(rules)


class _Edges(NamedTuple):
    both: Callable[[Any], HouseEdge]
    optimal: Callable[[Any], float]


def _blackjack(rules: BlackjackRules) -> HouseEdge:
    from cardtui.odds.blackjack.tables import solved  # poker does without Numba

    return solved(rules).edge


def _poker(rules: PokerRules) -> HouseEdge:
    edge = odds.ante_odds(rules).edge
    return HouseEdge(edge, edge)


_GAMES = {
    BlackjackRules.game: _Edges(_blackjack, lambda rules: odds.best_play(rules).edge),
    PokerRules.game: _Edges(_poker, lambda rules: _poker(rules).optimal),
}
