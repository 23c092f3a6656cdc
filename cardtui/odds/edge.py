"""The house edge of any table."""

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.odds.results import HouseEdge


def house_edge(rules: Rules) -> HouseEdge:
    """Of the main bet off a fresh shoe. Poker's chart is its optimal play, so there the two are equal."""
    # Each game loads only what it needs: poker does without Numba.
    if isinstance(rules, BlackjackRules):
        from cardtui.odds.blackjack.tables import solved

        return solved(rules).edge
    from cardtui.odds.poker.ante import ante_odds

    assert isinstance(rules, PokerRules)
    edge = ante_odds(rules).edge
    return HouseEdge(edge, edge)
