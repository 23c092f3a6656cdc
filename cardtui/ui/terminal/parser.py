"""Turns what the terminal sends into events, where Textual's own parser would lose or invent keys."""

import re
import sys
import time
from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message

ESC = "\x1b"
ESCAPE_WAIT_S = 0.025
"""How long an Esc may yet be the start of a longer sequence. Terminals send one in a single write."""
SEQUENCE_WAIT_S = 0.5
"""The rest of a sequence that has clearly begun may be slow over a network."""

_UNFINISHED = re.compile(r"\x1b(?:O|\[[0-?]{0,4000}|\[\?[0-9;]+\$|\[\[|\[M.{0,2})?\Z", re.DOTALL)
_SPECIAL = re.compile(
    r"""
    \x1b\[M(?P<old_mouse>...)
    | \x1b\[[0-9:]*;[0-9:]*;(?P<composed>[0-9]{1,7}(?::[0-9]{1,7})+)u
    | (?P<sequence>\x1b\[(?:\[[A-E]|[0-?]*\$y|[0-?]*[$@-~]))
    | (?P<escape>\x1b)(?![\[O]|[bf\t\x7f])  # those four are Alt's editing keys, and Shift+Tab on a console
    | \x1b\[[0-?]*  # a sequence that was broken off
    """,
    re.VERBOSE | re.DOTALL,
)
_NOT_TEXT = re.compile("[\udc80-\udcff]")
_LONGEST_KNOWN = 32
_OLD_MOUSE_OFFSET = 32
_BUTTON_BITS, _MOTION_OR_WHEEL = 0b11, 0b1100000


class KeyParser(XTermParser):
    """Takes text that was decoded with "surrogateescape"."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._held_back = ""
        self._held_until = 0.0
        self._button_down = 0

    @property
    def patience(self) -> float | None:
        """The seconds until `tick` gives up on an unfinished sequence, if there is one."""
        return max(0.0, self._held_until - time.monotonic()) if self._held_back else None

    def feed(self, data: str) -> Iterator[Message]:
        text, self._held_back = self._held_back + data, ""
        if unfinished := _UNFINISHED.search(text):
            text, self._held_back = text[: unfinished.start()], unfinished[0]
            wait = ESCAPE_WAIT_S if unfinished[0] == ESC else SEQUENCE_WAIT_S
            self._held_until = time.monotonic() + wait
        start = 0
        for special in _SPECIAL.finditer(text):
            yield from self._feed_plain(text[start : special.start()])
            if special["escape"]:
                yield Key("escape", ESC)
            elif special["composed"]:
                yield from self._feed_plain(_composed_text(special["composed"]))
            elif special["old_mouse"]:
                yield from self._feed_plain(self._modern_mouse(special["old_mouse"]))
            elif special["sequence"]:
                yield from self._feed_sequence(special["sequence"])
            start = special.end()
        yield from self._feed_plain(text[start:])

    def tick(self) -> Iterator[Message]:
        if self.patience == 0:
            unfinished, self._held_back = self._held_back, ""
            if len(unfinished) <= 2:  # anything longer is half a report, and its digits are not keys
                yield Key("escape", ESC)
                yield from self._feed_plain(unfinished[1:])
        yield from super().tick()

    def _feed_plain(self, text: str) -> Iterator[Message]:
        if text := _NOT_TEXT.sub("", text):  # an empty string would end the parser
            yield from super().feed(text)

    def _feed_sequence(self, sequence: str) -> Iterator[Message]:
        """Textual types out a sequence that it does not know, and its digits would change a bet."""
        if len(sequence) > _LONGEST_KNOWN:
            return
        try:
            self._parse_extended_key(sequence)
        except (ValueError, OverflowError):  # it would end the parser
            return
        yield from super().feed(sequence)
        if self._timeout_time is not None:  # it is waiting for more
            self._timeout_time = 0
            list(super().tick())

    def _modern_mouse(self, report: str) -> str:
        """An X10 report, which Textual ignores, in the SGR form. Its three values are single bytes."""
        button, x, y = (ord(byte) % 256 - _OLD_MOUSE_OFFSET for byte in report)
        if min(button, x - 1, y - 1) < 0:  # beyond column 223
            return ""
        if button & _MOTION_OR_WHEEL:
            return f"{ESC}[<{button};{x};{y}M"
        if button & _BUTTON_BITS == _BUTTON_BITS:  # a release does not say which button
            return f"{ESC}[<{self._button_down};{x};{y}m"
        self._button_down = button
        return f"{ESC}[<{button};{x};{y}M"


def _composed_text(code_points: str) -> str:
    """An input method's text in the kitty protocol. Textual spills more than a few letters as digits."""
    characters = (chr(min(int(number), sys.maxunicode)) for number in code_points.split(":"))
    return "".join(each for each in characters if each.isprintable() or each == "\N{IDEOGRAPHIC SPACE}")
