"""The moves' keys and buttons."""

from collections.abc import Callable, Iterable
from functools import partial

from cardtui.engine.money import dollars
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
_PRICED = (Move.INSURE, Move.PLAY)
"""Their rows have room for the price."""


def move_buttons(moves: Iterable[Move], table: Snapshot, make: Callable[[Move], object]) -> list[Command]:
    legal = table.legal
    return [
        Command(
            MOVE_KEYS[move],
            move.capitalize() + f" {dollars(table.price(move))}" * (move in _PRICED),
            partial(make, move),
            enabled=move in legal,
            wager=table.price(move) > 0,
            one_click=move is not Move.HIT,  # the second click would play the next split hand
        )
        for move in moves
    ]
