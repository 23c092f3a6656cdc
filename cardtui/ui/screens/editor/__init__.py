"""The table editor."""

from cardtui.ui.screens.editor.screen import EditorScreen

__all__ = ["EditorScreen"]
