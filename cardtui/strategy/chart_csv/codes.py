"""Reads what a chart's cell says."""

import re
from functools import lru_cache

from cardtui.strategy.chart import CODES

YES, NO = "Y", "N"
IF_DAS = ("Ph", "Pd", "Ps", "Yn")
"""Split where a split hand may double, and otherwise do what the second letter says."""
SURRENDERS = ("R", "Rh", "Rs", "Rp")

_SPELLINGS = {
    "H": "h hit draw",
    "S": "s st std stand stay stick",
    "D": "d dd db dbl dble double doubledown",
    "P": "p sp spl split",
    "R": "r su sr sur surr surrender",
    YES: "y yes ✓ ✔",
    NO: "n no",
}
_LETTERS = {word: letter for letter, words in _SPELLINGS.items() for word in words.split()}
_KNOWN = {*_SPELLINGS, *CODES, *IF_DAS}
_FILLER = {"or", "else", "otherwise", "if", "not", "allowed", "possible", "down", "then"}
_LONGEST = 60


@lru_cache(maxsize=1024)
def code_of(text: str) -> str | None:
    """One of CODES or IF_DAS; a bare D or R, with no second choice; YES or NO; or None if it is no code."""
    if text == "-":
        return NO
    if len(text) > _LONGEST:
        return None
    words = [word for word in re.split(r"[ /\\,._>()-]+", text.lower()) if word and word not in _FILLER]
    if len(words) == 1 and words[0] not in _LETTERS:  # run together, as in "dh" or "surh"
        words = [words[0][:-1], words[0][-1]]
    code = "".join(_LETTERS.get(word, "?") for word in words).capitalize()
    return code if code in _KNOWN else None
