"""Starts the app."""

from collections.abc import Sequence
from typing import Any

from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.ui.app import CardApp
from cardtui.ui.background import Background


def make_app(
    save: Save,
    settings: Settings,
    screen: str = "lobby",
    /,
    *,
    background: Background | None = None,
    warnings: Sequence[str] = (),
    **arguments: Any,
) -> CardApp:
    """The app, opening on the screen of that name, made with `arguments`."""
    app = CardApp(save, settings, background)
    app.start_at(screen, **arguments)
    app.warnings = warnings
    return app
