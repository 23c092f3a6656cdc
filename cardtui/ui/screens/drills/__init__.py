"""The drills: their list, and a run of one."""

from cardtui.ui.screens.drills.screen import DrillsScreen

__all__ = ["DrillsScreen"]
