"""The app: it opens screens by name, passes them keys and clicks in order, and shows errors as notices."""

import asyncio
import gc
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any, ClassVar

from textual import events, work
from textual.actions import ActionParseResult
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.screen import Screen
from textual.worker import WorkerFailed

from cardtui.engine.errors import CardtuiError
from cardtui.ui.base_app import BaseApp
from cardtui.ui.ordered_input import Input, OrderedInput
from cardtui.ui.page import Page
from cardtui.ui.palette import Places
from cardtui.ui.routes import ROUTES, Open
from cardtui.ui.terminal.guard import RepeatGuard
from cardtui.ui.widgets.frame import big_enough

_WIDGETS_CSS = Path(__file__).parent / "styles" / "widgets.tcss"
_WITHOUT_STOCK_WIDGETS = ("lobby", "table")
_AFTER_PAINT_S = 0.03
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""A frame makes a few thousand, and nearly all are gone by the next."""
_THREAD_SWITCH_S = 0.0002
"""A thread writes each frame. By default it waits up to 5 ms for whatever the app does after painting."""
_QUIT_KEYS = ("q", "ctrl+c", "ctrl+q")


class CardApp(BaseApp):
    CSS_PATH = "styles/app.tcss"
    TITLE = "cardtui"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    COMMANDS: ClassVar = {Places}

    warnings: Sequence[str] = ()
    """What is wrong with the user's files, to be said once."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.guard = RepeatGuard()
        self.input = OrderedInput(self, self._deliver)
        self._click_slipped = False

    def start_at(self, name: str, /, **arguments: Any) -> None:
        """Make the first screen now, so that a damaged save is reported before the terminal is taken."""
        if name not in _WITHOUT_STOCK_WIDGETS:
            self._read_css(*self.css_path, _WIDGETS_CSS)
        with self._context():
            self._first = self._make(name, **arguments)

    def get_default_screen(self) -> Screen[Any]:
        self._first._push_result_callback(self, None)  # as if it were pushed, so that it can be replaced
        return self._first

    def on_mount(self) -> None:
        if not self.is_headless:
            sys.setswitchinterval(_THREAD_SWITCH_S)
        del self._first
        if self.warnings:
            self.show_error(CardtuiError(" ".join(self.warnings)))

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()  # later collections skip all that the launch loaded, and so never hold up a key
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            gc.enable()
        self._read_css(_WIDGETS_CSS)
        self._catch_up()

    def on_unmount(self) -> None:
        self.input.close()
        self.background.close()

    def on_open(self, request: Open) -> None:
        try:
            screen = self._make(request.name, **request.arguments)
        except CardtuiError as error:
            self.show_error(error)
            return
        if ROUTES[request.name].root:
            while len(self.screen_stack) > 1:
                self.pop_screen()
            self.switch_screen(screen)
        elif type(screen) is type(self.screen):
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    async def action_back(self) -> None:
        if len(self.screen_stack) > 1:
            self.pop_screen()
        else:
            self.on_open(Open("lobby"))

    def show_error(self, error: CardtuiError) -> None:
        if self.screen_stack and isinstance(self.screen, Page):
            self.screen.notice = str(error)
        else:
            super().show_error(error)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        try:
            return await super().run_action(action, default_namespace, namespaces)
        except CardtuiError as error:
            self.show_error(error)
            return True

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        # A widget is styled when it is mounted. Textual also does so for each class that its __init__ sets.
        if node.is_attached:
            super().update_styles(node, animate)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Input) and not event.is_forwarded:
            self.input.put(event)
        else:
            await super().on_event(event)

    @work
    async def _catch_up(self) -> None:
        await asyncio.sleep(_AFTER_PAINT_S)
        self.grade_rounds()

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook for what a worker or a callback raises.
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, CardtuiError):
            self.show_error(cause)
        else:
            super()._handle_exception(error)

    def _make(self, name: str, /, **arguments: Any) -> Screen[Any]:
        screen = ROUTES[name].make(**arguments)
        # Left to itself, Textual would parse every stylesheet again to add this one.
        self._read_css(*self.css_path, *screen.css_path)
        return screen

    def _read_css(self, *paths: PurePath) -> None:
        for path in paths:
            if not self.stylesheet.has_source(str(path)):
                self.stylesheet.read(path)

    async def _deliver(self, event: Input) -> None:
        if self._exit or not self._admits(event):
            return
        if isinstance(self.screen, Page) and not isinstance(event, events.MouseUp):
            self.screen.before_input(event)
        await super().on_event(event)

    def _admits(self, event: Input) -> bool:
        """Whether the event should reach the screen. A key is noted if it may be held."""
        self.held_key = ""
        if not big_enough(self.size):
            if isinstance(event, events.Key) and event.key in _QUIT_KEYS:
                self.exit()
            return False
        if isinstance(event, events.Key) and self.guard.key_repeats(event.key, event.time):
            self.held_key = event.key
        if isinstance(event, events.MouseDown):
            self._click_slipped = self._slips(event)
        return not (isinstance(event, events.MouseEvent) and self._click_slipped)

    def _slips(self, event: events.MouseDown) -> bool:
        try:
            widget, _ = self.get_widget_at(*event.screen_offset)
        except NoWidget:
            return False
        purpose = f"{id(self.screen)} {getattr(widget, 'action', None) or id(widget)}"
        once = getattr(widget, "once", False)
        return self.guard.click_slips(purpose, event.screen_offset, event.time, once=once)
