"""Hands over keys and clicks one at a time, so that those typed ahead reach the right screen.

Textual passes an event from queue to queue, and takes the next one at once. A key that opens a screen or
moves the focus would be overtaken by the key after it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App, ScreenStackError
from textual.dom import DOMNode
from textual.errors import NoWidget

Input = events.Key | events.Paste | events.MouseDown | events.MouseUp

_PASSES = 3
"""An event rises to the app, its action posts a message, and the handler of that posts another."""
_PATIENCE_S = 5
"""A widget that is stuck must not take the keyboard with it."""


class OrderedInput:
    def __init__(self, app: App[Any], deliver: Callable[[Input], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._waiting: asyncio.Queue[Input] = asyncio.Queue()
        self._feeder: asyncio.Task[None] | None = None

    def put(self, event: Input) -> None:
        self._waiting.put_nowait(event)
        self._feeder = self._feeder or asyncio.create_task(self._feed())

    async def drained(self) -> None:
        """Wait until every event so far has had its effect."""
        await self._waiting.join()

    def close(self) -> None:
        if self._feeder:
            self._feeder.cancel()

    async def _feed(self) -> None:
        while True:
            event = await self._waiting.get()
            self._app.call_later(self._deliver, event)
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE_S):
                    await self._follow(event)
            self._waiting.task_done()

    async def _follow(self, event: Input) -> None:
        """Go through the queues that the event and its consequences pass through, behind them."""
        await _reached(self._app)
        clicked = self._under_pointer(event)
        passes_left = _PASSES
        while passes_left and self._app.screen_stack:
            screen, focused = self._app.screen, self._app.focused
            for node in (clicked or focused or screen).ancestors_with_self:
                await _reached(node)
            passes_left -= 1
            if self._app.screen_stack and (screen, focused) != (self._app.screen, self._app.focused):
                clicked, passes_left = None, _PASSES

    def _under_pointer(self, event: Input) -> DOMNode | None:
        with suppress(NoWidget, ScreenStackError):
            if isinstance(event, events.MouseEvent):
                return self._app.get_widget_at(*event.screen_offset)[0]
        return None


async def _reached(node: DOMNode) -> None:
    """Wait until the node has handled all that is in its queue."""
    done = asyncio.Event()
    if node.call_later(done.set):
        await done.wait()
