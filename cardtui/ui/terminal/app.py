"""The base of the app: it makes every terminal look alike to the screens."""

import asyncio
import signal
import sys
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual.app import App
from textual.driver import Driver
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip

from cardtui.ui.terminal.ascii import AsciiFilter, can_encode_art
from cardtui.ui.terminal.driver import TerminalDriver
from cardtui.ui.terminal.keys import is_other_alphabet, plain_keys
from cardtui.ui.terminal.runs import RunsUpdate, Written
from cardtui.ui.terminal.stream import screen_stream
from cardtui.ui.terminal.wide import WideFrame
from cardtui.ui.terminal.widths import QUESTION, Widths

Result = TypeVar("Result")
_ASCII = AsciiFilter()


class TerminalApp(App[Result]):
    ascii_asked = False
    """The player's setting."""

    def __init__(self, **options: Any) -> None:
        stream = screen_stream()
        self._encodes_art = not (stream and stream.isatty()) or can_encode_art(stream.encoding)
        self._widths = Widths()
        self._asked = False
        self._rows_drawn: list[Strip] = []
        self._written: Written = {}
        super().__init__(**options)

    @property
    def ascii_only(self) -> bool:
        """Whether to draw with ASCII alone, by choice or because the terminal can show no more."""
        return self.ascii_asked or self._widths.garbled or not self._encodes_art

    @property
    def block_art(self) -> bool:
        """Whether pictures may be made of block elements."""
        return not (self.ascii_only or self._widths.wide_blocks)

    def terminal_changed(self) -> None:
        """Called when the terminal's answer has changed `ascii_only` or `block_art`."""

    def hint(self, text: str) -> None:
        """Tell the player why a key did nothing."""
        self.notify(text, markup=False)

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII] if self.ascii_only else filters

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.CursorPosition):
            self._learn(self._widths.with_answer(message.x, message.y))
        elif isinstance(message, events.Key) and not message.is_forwarded:
            for key in plain_keys(message):
                super().post_message(key.set_sender(self))
        else:
            return super().post_message(message)
        return True

    def on_load(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_compose(self) -> None:
        self._ask_widths()

    def on_key(self, event: events.Key) -> None:
        """A key comes this far only if no text field took it."""
        if is_other_alphabet(event):
            self.hint(f"{event.character} is not a key here. Switch the keyboard to Latin letters.")

    def _ask_widths(self) -> None:
        """Once, and only when the answer matters: the question itself is not ASCII."""
        if self._driver and not (self._asked or self.ascii_only):
            self._asked = True
            self._driver.write(QUESTION)
            self._driver.flush()

    def _learn(self, widths: Widths) -> None:
        before = (self.ascii_only, self.block_art)
        self._widths = widths
        if (self.ascii_only, self.block_art) != before:
            self.terminal_changed()
        if widths.any_wide and self.screen_stack:
            self._rows_drawn = []
            self.screen.refresh()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(renderable, LayoutUpdate):
            self._ask_widths()  # the player may have turned ASCII off
        # A line filter comes too early: cards that overlap would still cut its rows.
        if self._widths.any_wide and isinstance(renderable, CompositorUpdate) and not self._batch_count:
            before = [] if isinstance(renderable, LayoutUpdate) else self._rows_drawn
            self._rows_drawn = screen._compositor.render_strips()
            renderable = cast(RenderableType, WideFrame(self._rows_drawn, before, self._widths))
        elif isinstance(renderable, ChopsUpdate):
            renderable = cast(RenderableType, RunsUpdate(renderable, self._written))
        elif renderable is not None:
            self._written.clear()
        super()._display(screen, renderable)
