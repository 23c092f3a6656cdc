"""Statistics that tell skill from luck."""

from cardtui.ui.screens.statistics.screen import StatisticsScreen

__all__ = ["StatisticsScreen"]
