"""The bases of every screen: a page with a header and a key bar, and a dialog over one."""

from typing import Any, ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.messages import Prune
from textual.reactive import Reactive, var
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from cardtui.engine.errors import CardtuiError
from cardtui.engine.table import Table
from cardtui.ui.base_app import BaseApp
from cardtui.ui.routes import Open
from cardtui.ui.widgets.frame import HEIGHTS, WIDTHS, Notice, PageHeader, TooSmall, size_classes
from cardtui.ui.widgets.key_bar import KeyBar, key_label

Answer = TypeVar("Answer")


class HeldKey(CardtuiError):
    """A key that puts something at stake may only be repeating."""


class Page(Screen[None]):
    """A subclass gives `compose_body`, its `BINDINGS` and their actions.

    A CardtuiError from an action, a message handler or a worker becomes the `notice`.
    """

    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS
    HELP_TOPIC = "keys"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "Help"),
        Binding("escape", "app.back", "Back"),
        Binding("q", "app.quit", "Quit"),
    ]

    app: BaseApp
    focused: Reactive[Widget | None] = var(None)  # Screen's own repaints the whole page on each change
    table: Table | None = None
    """The table that the page is about, which the command palette opens other screens with."""
    closed_book = False
    """The player is being tested, so the command palette offers nothing that gives the answers."""
    status: var[Content | str] = var("")
    """The right of the header. A string is plain text."""
    notice = var("", init=False)
    """Plain text, shown until the next key or click."""

    def compose_body(self) -> ComposeResult:
        """The widgets between the header and the key bar."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.add_class(*size_classes(self.app.size))  # now, to style and lay out the page only once
        yield PageHeader().data_bind(title=Page.title, sub_title=Page.sub_title, status=Page.status)
        yield from self.compose_body()
        yield KeyBar()
        yield Notice(self.notice)
        yield TooSmall()

    def open(self, name: str, /, **arguments: Any) -> None:
        """Ask for the screen of that name in `routes`."""
        self.post_message(Open(name, **arguments))

    def before_input(self, event: events.Event) -> None:
        """Called before each key or click is handled, whether or not it is bound."""
        self.notice = ""

    def refuse_held_key(self) -> None:
        """Call this first in an action that puts chips or a score at stake."""
        if key := self.app.held_key:
            raise HeldKey(f"A held key counts once: let go of {key_label(key)} for a moment, then press it.")

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date: a change of theme restyles every open screen

    @on(Prune)
    def _stop_workers(self) -> None:
        # Textual cancels a screen's workers only after removing its widgets, which they may still update.
        for node in self.walk_children(with_self=True):
            self.workers.cancel_node(node)

    def watch_notice(self, notice: str) -> None:
        for line in self.query_children(Notice):
            line.show(notice)

    def action_open(self, name: str) -> None:
        self.open(name)

    def action_help(self) -> None:
        self.open("help", topic=self.HELP_TOPIC)

    async def _dispatch_message(self, message: Message) -> None:
        try:
            await super()._dispatch_message(message)
        except CardtuiError as error:
            self.app.show_error(error)


class Dialog(ModalScreen[Answer]):
    """A titled box over the page. Esc dismisses it with None."""

    HORIZONTAL_BREAKPOINTS = WIDTHS
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss"), Binding("q", "app.quit")]

    app: BaseApp

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.add_class(*size_classes(self.app.size), update=False)
        with Vertical(classes="dialog--box") as box:
            box.border_title = Content(self.title or "")
            yield from self.compose_body()
        yield TooSmall()
