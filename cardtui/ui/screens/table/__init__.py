"""The table, for both games."""

from textual.app import active_app  # type: ignore[attr-defined]

from cardtui.engine.table import Table
from cardtui.ui.base_app import BaseApp
from cardtui.ui.screens.table.saved_host import SavedHost
from cardtui.ui.screens.table.screen import TableScreen


def open_table(table: Table) -> TableScreen:
    """The table as the save has it, played from the bank."""
    app = active_app.get()
    assert isinstance(app, BaseApp)
    return TableScreen(SavedHost(app, table))
