"""How a round of poker can end."""

from enum import Enum


class Showdown(Enum):
    """The value is the net result per chip of the Ante and of the Play bet."""

    FOLD = (-1, 0)
    NOT_QUALIFIED = (1, 0)
    WIN = (1, 1)
    TIE = (0, 0)
    LOSE = (-1, -1)
