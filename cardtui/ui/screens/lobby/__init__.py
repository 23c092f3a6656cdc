"""The lobby."""

from cardtui.ui.screens.lobby.screen import LobbyScreen

__all__ = ["LobbyScreen"]
