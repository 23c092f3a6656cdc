"""A blackjack table's chart."""

from cardtui.ui.screens.chart.screen import ChartScreen

__all__ = ["ChartScreen"]
