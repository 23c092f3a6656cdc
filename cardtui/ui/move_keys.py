"""The key of each move."""

from cardtui.engine.moves import Move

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
