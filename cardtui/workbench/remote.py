"""The call by which another process drives a survey in this one."""

from collections.abc import Generator
from typing import NamedTuple

from cardtui.workbench.count_table import CountTable
from cardtui.workbench.game import Game
from cardtui.workbench.surveys import surveying


class Progress(NamedTuple):
    table: CountTable
    finished: bool


_running: dict[Game, tuple[Generator[CountTable, None, None], CountTable]] = {}


def sharper(game: Game) -> Progress:
    """The game's next table, or its last again. Asking about another game ends this one's survey."""
    survey, latest = _running.pop(game) if game in _running else (surveying(game), CountTable())
    for other, _ in _running.values():
        other.close()
    _running.clear()
    if table := next(survey, None):
        _running[game] = (survey, table)
        return Progress(table, finished=False)
    return Progress(latest, finished=True)
