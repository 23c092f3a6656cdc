"""The base of the app: it makes every terminal look alike to the screens."""

from collections.abc import Sequence
from typing import TypeVar

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.message import Message

from cardtui.ui.terminal.ascii import AsciiFilter
from cardtui.ui.terminal.keys import plain_keys

Result = TypeVar("Result")
_ASCII = AsciiFilter()


class TerminalApp(App[Result]):
    ascii_asked = False
    """The player's setting."""

    @property
    def ascii_only(self) -> bool:
        """Whether to draw with ASCII alone, by choice or because the terminal can show no more."""
        return self.ascii_asked

    @property
    def block_art(self) -> bool:
        """Whether pictures may be made of block elements."""
        return not self.ascii_only

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII] if self.ascii_only else filters

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Key) and not message.is_forwarded:
            for key in plain_keys(message):
                super().post_message(key.set_sender(self))
            return True
        return super().post_message(message)
