"""Where the screen is drawn."""

import sys
from typing import TextIO


def screen_stream() -> TextIO | None:
    """Textual draws on stderr, but on Windows on stdout."""
    return sys.__stdout__ if sys.platform == "win32" else sys.__stderr__


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, screen_stream()))
