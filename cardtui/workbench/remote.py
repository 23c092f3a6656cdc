"""The call by which another process drives a survey in this one."""

from collections.abc import Generator

from cardtui.workbench.count_table import CountTable
from cardtui.workbench.game import Game
from cardtui.workbench.surveys import surveying

_running: dict[Game, Generator[CountTable, None, None]] = {}


def sharper(game: Game) -> CountTable | None:
    """The game's next table, or None after its last. Asking about another game ends this one's survey."""
    survey = _running.pop(game, None) or surveying(game)
    while _running:
        _running.popitem()[1].close()
    table = next(survey, None)
    if table:
        _running[game] = survey
    return table
