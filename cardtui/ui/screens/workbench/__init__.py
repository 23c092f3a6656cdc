"""The counter's workbench: a page each for systems, indices and bets."""

from cardtui.engine.table import Table
from cardtui.ui.screens.workbench.base import Bench, BenchPage
from cardtui.ui.screens.workbench.bets import BetsPage
from cardtui.ui.screens.workbench.indices import IndicesPage
from cardtui.ui.screens.workbench.systems import SystemsPage

_PAGES = {"systems": SystemsPage, "indices": IndicesPage, "bets": BetsPage}


def WorkbenchScreen(table: Table, page: str = "systems") -> BenchPage:
    return _PAGES[page](Bench(table, _PAGES))
