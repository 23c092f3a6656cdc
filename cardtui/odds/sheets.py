"""All that a page shows of a table's odds, each from one call. NumPy loads with the call, not the module."""

from typing import NamedTuple

from cardtui import odds
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import Cards
from cardtui.engine.moves import Spot
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.rules import Rules
from cardtui.odds.chart_notes import AnnotatedChart
from cardtui.odds.results import AnteOdds, BetOdds, WeakestPlay


class BlackjackSheet(NamedTuple):
    chart: AnnotatedChart
    sides: dict[Spot, BetOdds]


class PokerSheet(NamedTuple):
    strategy: WeakestPlay
    weakest: Cards
    ante: AnteOdds
    sides: dict[Spot, BetOdds]


def blackjack_sheet(rules: BlackjackRules) -> BlackjackSheet:
    return BlackjackSheet(odds.annotated_chart(rules), side_bets(rules))


def poker_sheet(rules: PokerRules) -> PokerSheet:
    from cardtui.odds.poker.strategy import weakest_cards

    return PokerSheet(odds.weakest_play(rules), weakest_cards(rules), odds.ante_odds(rules), side_bets(rules))


def side_bets(rules: Rules) -> dict[Spot, BetOdds]:
    return {spot: odds.side_bet(rules, spot) for spot in rules.side_bets}
