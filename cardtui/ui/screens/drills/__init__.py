"""The drills."""

from cardtui.ui.screens.drills.screen import DrillsScreen

__all__ = ["DrillsScreen"]
