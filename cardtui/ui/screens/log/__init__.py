"""The log of past rounds."""

from cardtui.ui.screens.log.screen import LogScreen

__all__ = ["LogScreen"]
