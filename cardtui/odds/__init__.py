"""Exact odds for both games. docs/odds.md gives the method.

Values are per unit of the first bet, and a positive edge favours the house. NumPy and Numba load with the
first function that needs them, so a process that only reads results never pays for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cardtui.odds.chart_notes import AnnotatedChart
from cardtui.odds.edge import house_edge, optimal_edge
from cardtui.odds.results import (
    AnteOdds,
    BetOdds,
    CellValue,
    Decision,
    HouseEdge,
    PokerDecision,
    WeakestPlay,
)
from cardtui.odds.side_bets import side_bet

if TYPE_CHECKING:
    from cardtui.odds.blackjack.at_count import true_count_odds
    from cardtui.odds.blackjack.best_play import BestPlay, best_play
    from cardtui.odds.blackjack.cells import annotated_chart, cell_values
    from cardtui.odds.blackjack.moves import blackjack_odds, decision
    from cardtui.odds.blackjack.tables import chart, chart_edge, effects_of_removal, shoe_edge
    from cardtui.odds.poker.ante import ante_odds
    from cardtui.odds.poker.hand import hand_odds, poker_decision, should_play
    from cardtui.odds.poker.strategy import weakest_play

__all__ = [
    "AnnotatedChart",
    "AnteOdds",
    "BestPlay",
    "BetOdds",
    "CellValue",
    "Decision",
    "HouseEdge",
    "PokerDecision",
    "WeakestPlay",
    "annotated_chart",
    "ante_odds",
    "best_play",
    "blackjack_odds",
    "cell_values",
    "chart",
    "chart_edge",
    "decision",
    "effects_of_removal",
    "hand_odds",
    "house_edge",
    "optimal_edge",
    "poker_decision",
    "shoe_edge",
    "should_play",
    "side_bet",
    "true_count_odds",
    "weakest_play",
]

_LAZY = {
    "blackjack.at_count": ("true_count_odds",),
    "blackjack.best_play": ("BestPlay", "best_play"),
    "blackjack.cells": ("annotated_chart", "cell_values"),
    "blackjack.moves": ("blackjack_odds", "decision"),
    "blackjack.tables": ("chart", "chart_edge", "effects_of_removal", "shoe_edge"),
    "poker.ante": ("ante_odds",),
    "poker.strategy": ("weakest_play",),
    "poker.hand": ("hand_odds", "poker_decision", "should_play"),
}

if not TYPE_CHECKING:  # or a misspelt name would pass the type check

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
