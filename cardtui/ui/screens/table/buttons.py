"""The moves' keys and buttons."""

from collections.abc import Callable, Iterable
from functools import partial

from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot
from cardtui.ui.commands import Command

MOVE_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
    Move.INSURE: "i",
    Move.DECLINE: "n",
    Move.PLAY: "p",
    Move.FOLD: "f",
}


def move_buttons(moves: Iterable[Move], table: Snapshot, make: Callable[[Move], object]) -> list[Command]:
    legal = table.legal
    return [
        Command(MOVE_KEYS[move], move.capitalize(), partial(make, move), move in legal, table.price(move) > 0)
        for move in moves
    ]
