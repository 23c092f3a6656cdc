"""The simulator: a form, a run in a child process, and its results."""

from cardtui.ui.screens.simulator.screen import SimulatorScreen

__all__ = ["SimulatorScreen"]
