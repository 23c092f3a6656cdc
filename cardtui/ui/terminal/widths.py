"""Asks the terminal how wide it draws the characters whose width Unicode leaves to it.

Many terminals set up for Japanese, Chinese or Korean give them two cells. Nothing waits for the answers: they
come in among the keys, normally before the first frame is ready.
"""

from dataclasses import dataclass
from unicodedata import east_asian_width

_LINE, _BLOCK, _SYMBOL = "─", "▀", "♠"
"""Some terminals keep lines or blocks narrow and widen only the rest."""
_THREE_BYTES = "⠿"
"""One cell in UTF-8, and three printable characters in Latin-1."""
_SAMPLES = (_THREE_BYTES, _LINE, _BLOCK, _SYMBOL)
_ROW = 1
"""Not the top row, where the answer would look like Shift+F3."""
_START_OF_ROW = f"\x1b[{_ROW + 1};1H"
_WHERE_IS_THE_CURSOR, _ERASE_ROW = "\x1b[6n", "\x1b[2K"

QUESTION = "".join(_START_OF_ROW + sample + _WHERE_IS_THE_CURSOR for sample in _SAMPLES) + _ERASE_ROW


def is_line(glyph: str) -> bool:
    return "\u2500" <= glyph <= "\u257f"


def is_block(glyph: str) -> bool:
    return "\u2580" <= glyph <= "\u259f"


@dataclass(frozen=True)
class Widths:
    """What is known so far. Until the terminal says otherwise, every sample takes one cell."""

    answers: tuple[int, ...] = ()

    def with_answer(self, column: int, row: int) -> "Widths":
        if row != _ROW or len(self.answers) == len(_SAMPLES):
            return self
        return Widths((*self.answers, column))

    @property
    def any_wide(self) -> bool:
        return 2 in self.answers and not self.garbled

    @property
    def wide_blocks(self) -> bool:
        return self.doubles(_BLOCK)

    @property
    def garbled(self) -> bool:
        """It drew each byte on its own, so it is not reading UTF-8."""
        return self.answers[:1] > (2,)

    def doubles(self, glyph: str) -> bool:
        """Whether the terminal gives two cells to a glyph that the layout gave one."""
        sample = _SAMPLES.index(_LINE if is_line(glyph) else _BLOCK if is_block(glyph) else _SYMBOL)
        return self.answers[sample : sample + 1] == (2,) and east_asian_width(glyph) == "A"
