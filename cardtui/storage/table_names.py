"""A table's name is also its file's, so it must suit every system and every terminal."""

import os
import re

from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.notation import normalised

MAX_NAME = 24
_NOT_IN_NAMES = '<>:"/\\|?*='
"""What some system refuses in a file's name, and the mark of a table made by --rule."""
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9]|conin\$|conout\$) *(\..*)?")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """With its control characters spelled out, so that no terminal obeys them."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def table_name(file_name: str) -> str:
    """A file's name may hold bytes that are not text, which neither the screen nor the save could take."""
    return printable(os.fsencode(file_name).decode(errors="replace"))


def check_spelling(name: str) -> None:
    if not 0 < len(name) <= MAX_NAME:
        raise BadInput(f"A name has 1 to {MAX_NAME} characters, and this has {len(name)}.")
    for character in name:
        if character in _NOT_IN_NAMES or not character.isprintable():
            raise BadInput(f"A name cannot hold {quoted(character)}, as it also names the table's file.")
    if not name[0].isalnum() or name.endswith(" ") or normalised(name).endswith(".toml"):
        raise BadInput("A name starts with a letter or a digit, and ends in neither a space nor .toml.")
    if _WINDOWS_DEVICE.fullmatch(normalised(name)):
        raise BadInput(f"Windows keeps the name {quoted(name)} for a device. Choose another.")
