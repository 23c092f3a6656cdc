"""Starts the app."""

from functools import partial

from cardtui.engine.table import Table
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings
from cardtui.ui import routes
from cardtui.ui.app import CardApp
from cardtui.ui.background import Background


def make_app(
    save: Save, settings: Settings, table: Table | None = None, background: Background | None = None
) -> CardApp:
    """The app, opening on a table or in the lobby."""
    first = partial(routes.table_page, table=table) if table else routes.lobby_page
    return CardApp(save, settings, first, background)
