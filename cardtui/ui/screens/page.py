"""What every screen has: a title bar, a clickable key bar, and one list of commands."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from cardtui.engine.errors import CardtuiError
from cardtui.ui.canvas import Canvas, Span, clip
from cardtui.ui.commands import Command, key_name
from cardtui.ui.widgets.bars import draw_hints
from cardtui.ui.widgets.form import Form
from cardtui.ui.widgets.painted import Painted
from cardtui.ui.widgets.plot_holder import PlotHolder
from cardtui.ui.widgets.too_small import TooSmall

if TYPE_CHECKING:
    from cardtui.ui.app import CardApp


class Page(Screen[None]):
    """A subclass keeps its state in attributes and paints from them.

    The app runs each key or click as a command and then redraws the page. A CardtuiError that a command
    raises becomes `notice`, which the page shows until the next command. Keys can arrive before the page is
    mounted, so widgets are made in `__init__`.
    """

    AUTO_FOCUS = ""
    BLANK = True
    app: "CardApp"

    heading = ""
    subheading = ""
    notice = ""
    form: Form | None = None
    """The form that typed text goes to."""

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def commands(self) -> Sequence[Command]:
        """Everything that a key can do here, other than the hints."""
        return self.form.commands() if self.form else ()

    def hints(self) -> Sequence[Command]:
        """The commands at the left of the key bar."""
        return ()

    def exits(self) -> Sequence[Command]:
        """The commands at the right of the key bar."""
        return (Command("escape", "Back", self.app.back), Command("q", "Quit", self.app.exit))

    def status(self) -> Sequence[Span]:
        """The right of the title bar."""
        return ()

    def before_command(self) -> None:
        """Called on every key and click, bound or not."""
        self.notice = ""

    def resumed(self) -> None:
        """Called on coming back to this page from another."""

    def press(self, event: events.Key, *, repeats: bool) -> None:
        """Run the key's command. `repeats` says that the key may only be being held down."""
        if self.form and self.form.type_key(event):
            return
        key = key_name(event)
        for command in (*self.commands(), *self.hints(), *self.exits()):
            if key in command.keys.split():
                if command.wager and command.enabled and repeats:
                    self.notice = (
                        f"A held key counts once: let go of {command.key_label} for a moment, then press it."
                    )
                else:
                    command.run()
                return

    def redraw(self) -> None:
        # Marking the screen takes one message, where marking each widget takes two. But Textual then drops
        # the marks of other widgets, so the plots are marked along with it.
        if changed := [row for widget in self.walk_children(Painted) for row in widget.repaint()]:
            self.refresh(*changed, *(holder.region for holder in self.walk_children(PlotHolder)))

    def fit(self, size: Size) -> None:
        """Called with the terminal's size before the first frame, and whenever it changes."""

    def later(self, work: Callable[[], Awaitable[object]], group: str) -> None:
        """Run `work` without holding up keys, then redraw. It cancels earlier work of the same group."""

        async def finish() -> None:
            try:
                await work()
            except CardtuiError as error:
                self.notice = str(error)
            self.redraw()

        self.run_worker(finish, group=group, exclusive=True)  # type: ignore[arg-type]

    def compose(self) -> ComposeResult:
        yield Painted(self._paint_title, ground="panel", id="title-bar")
        yield from self.body()
        yield Painted(
            lambda canvas: draw_hints(canvas, self.hints(), self.exits()), ground="panel", id="key-bar"
        )
        self._too_small = TooSmall()
        yield self._too_small
        self.on_resize()

    def on_resize(self) -> None:
        self._too_small.display = not self.app.fits
        self.fit(self.app.size)
        self.redraw()

    def _paint_title(self, canvas: Canvas) -> None:
        look = canvas.look
        end = canvas.right(canvas.width - 1, 0, *self.status())
        x = canvas.put(1, 0, self.heading.upper(), look.accent) + 2
        canvas.put(x, 0, clip(self.subheading, end - x - 2), look.dim)
