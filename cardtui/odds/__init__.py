"""Exact odds for both games. docs/odds.md gives the method.

Values are per unit of the first bet, and a positive edge favours the house. NumPy and Numba load with the
first function that needs them, so a process that only reads results never pays for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cardtui.odds.edge import house_edge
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
    from cardtui.odds.blackjack.moves import blackjack_odds, decision
    from cardtui.odds.blackjack.tables import cell_values, chart, chart_edge, shoe_edge
    from cardtui.odds.poker.ante import ante_odds, weakest_play
    from cardtui.odds.poker.hand import hand_odds, poker_decision, should_play

__all__ = [
    "AnteOdds",
    "BetOdds",
    "CellValue",
    "Decision",
    "HouseEdge",
    "PokerDecision",
    "WeakestPlay",
    "ante_odds",
    "blackjack_odds",
    "cell_values",
    "chart",
    "chart_edge",
    "decision",
    "hand_odds",
    "house_edge",
    "poker_decision",
    "shoe_edge",
    "should_play",
    "side_bet",
    "weakest_play",
]

_LAZY = {
    "blackjack.moves": ("blackjack_odds", "decision"),
    "blackjack.tables": ("cell_values", "chart", "chart_edge", "shoe_edge"),
    "poker.ante": ("ante_odds", "weakest_play"),
    "poker.hand": ("hand_odds", "poker_decision", "should_play"),
}

if not TYPE_CHECKING:  # or a misspelt name would pass the type check

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
