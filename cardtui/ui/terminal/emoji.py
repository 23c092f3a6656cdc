"""Terminals disagree on the width of an emoji made of several characters, but not on that of its first."""

import re

from rich.cells import cell_len

_MODIFIER = "(?:[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^\x00-\u2000])"
_ANY_MODIFIER = re.compile("[\ufe0e\ufe0f\u20e3\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_SEQUENCE = re.compile(f"([#*0-9]|[^\x00-\x7f]){_MODIFIER}+")


def steady_emoji(text: str) -> str:
    """Each such emoji as its first character, padded to the cells that the layout gave it."""
    if not _ANY_MODIFIER.search(text):
        return text
    return _SEQUENCE.sub(lambda found: found[1] + " " * (cell_len(found[0]) - cell_len(found[1])), text)
