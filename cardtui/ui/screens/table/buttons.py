"""The commands of the table's button row."""

from collections.abc import Callable, Iterable
from functools import partial

from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot
from cardtui.ui.commands import Command
from cardtui.ui.screens.table.draft import Draft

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


def bet_buttons(draft: Draft, change: Callable[[Draft], object]) -> list[Command]:
    """The presets, then the two steps."""
    bet = draft.bets[draft.spot]
    return [
        *(
            Command(str(key), dollars(chips * CHIP), partial(change, draft.set(chips)), lit=chips == bet)
            for key, chips in enumerate(draft.presets, 1)
        ),
        Command("down -", "-", lambda: change(draft.stepped(-1))),
        Command("up + =", "+", lambda: change(draft.stepped(1))),
    ]
