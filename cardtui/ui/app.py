"""The app: it holds what the pages share, and turns keys and clicks into their commands."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Sequence

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.screen import Screen

from cardtui.engine.errors import CardtuiError
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings, save_settings
from cardtui.ui.ascii import AsciiFilter
from cardtui.ui.background import Background
from cardtui.ui.commands import Command, key_name
from cardtui.ui.guard import RepeatGuard
from cardtui.ui.look import Look
from cardtui.ui.screens.page import Page
from cardtui.ui.sitting import Sitting
from cardtui.ui.widgets.painted import big_enough

_ASCII = (AsciiFilter(),)


class CardApp(App[None]):
    CSS_PATH = "app.tcss"
    TITLE = "cardtui"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    look = Look(Settings())

    def __init__(
        self,
        save: Save,
        settings: Settings,
        first: Callable[["CardApp"], Page],
        background: Background | None = None,
    ) -> None:
        super().__init__(ansi_color=True)
        self.save = save
        self.background = background or Background()
        self.sitting = Sitting(save, self.background)
        self.guard = RepeatGuard()
        self._use(settings)
        self._first = first(self)  # now, so that a damaged save is reported before the terminal is taken

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    @property
    def fits(self) -> bool:
        return big_enough(self.size)

    def open(self, page: Page) -> None:
        self.push_screen(page)

    def switch(self, page: Page) -> None:
        """Go between the lobby and a table."""
        if self.page is self._first:  # Textual cannot replace its first screen, so that one stays beneath
            self.push_screen(page)
        else:
            self.switch_screen(page)

    def back(self) -> None:
        self.pop_screen()
        self.page.resumed()

    def change_settings(self, **changes: object) -> None:
        self._use(self.settings.changed(changes))
        if "theme" in changes:
            self.refresh_css(animate=False)
        if not self.save.practice:
            save_settings(changes)

    def grade_rounds(self) -> None:
        """Have the coach review any finished rounds that it has not."""

        async def work() -> None:
            try:
                await self.sitting.grade(self.settings.grading)
            except CardtuiError as error:
                self.page.notice = str(error)
            self.page.redraw()

        self.run_worker(work, group="grading")  # type: ignore[arg-type]

    def click(self, command: Command | None, event: events.MouseDown) -> None:
        if not command:
            self.run_command(lambda: None)
        elif not self.guard.click_slips(command, (event.screen_x, event.screen_y), event.time):
            self.run_command(command.run)

    def run_command(self, action: Callable[[], object]) -> None:
        page = self.page
        try:
            page.before_command()
            action()
        except CardtuiError as error:
            page.notice = str(error)
        self.page.redraw()

    async def on_event(self, event: events.Event) -> None:
        # Keys are run here, in order, so that one typed ahead reaches the page that the last one opened.
        if isinstance(event, events.Key):
            if event.key.startswith("alt+") and event.character:  # or a quick Esc, which is sent alike
                self._press(events.Key("escape", None))
            self._press(event)
        elif isinstance(event, events.Paste):
            if form := self.page.form:
                form.type_text(event.text)
                self.page.redraw()
        else:
            await super().on_event(event)

    def get_default_screen(self) -> Screen[None]:
        return self._first

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | self.look.css_variables()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return _ASCII if self.look.ascii else ()

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()  # later collections skip all that the launch loaded, and so never hold up a key
            gc.enable()
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        self.grade_rounds()

    def on_unmount(self) -> None:
        self.background.close()

    def _use(self, settings: Settings) -> None:
        self.settings = settings
        self.look = Look(settings, no_colour=self.no_color, sixteen=self.console.color_system == "standard")
        self.stylesheet.set_variables(self.get_css_variables())

    def _press(self, event: events.Key) -> None:
        key = key_name(event)
        repeats = self.guard.key_repeats(key, event.time)
        if self._exit or key in ("ctrl+c", "ctrl+q") or (key == "q" and not self.fits):
            self.exit()
        elif self.fits:
            self.run_command(lambda: self.page.press(event, repeats=repeats))
