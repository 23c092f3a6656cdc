"""The counter's workbench: the player's own system, indices and ramp, and the bets to make.

docs/counting.md gives the method. NumPy and Numba load with the first function that needs them.
"""

from cardtui.workbench.count_table import AtCount, CountTable
from cardtui.workbench.game import Game
from cardtui.workbench.own import (
    export_indices,
    forget_indices,
    import_indices,
    keep_indices,
    keep_ramp,
    own_counter,
    own_indices,
    own_ramp,
    own_system,
)
from cardtui.workbench.spreads import Spread, spread
from cardtui.workbench.stakes import Stakes
from cardtui.workbench.surveys import survey, surveying
from cardtui.workbench.system_files import all_systems, load_system

__all__ = [
    "AtCount",
    "CountTable",
    "Game",
    "Spread",
    "Stakes",
    "all_systems",
    "export_indices",
    "forget_indices",
    "import_indices",
    "keep_indices",
    "keep_ramp",
    "load_system",
    "own_counter",
    "own_indices",
    "own_ramp",
    "own_system",
    "spread",
    "survey",
    "surveying",
]
