"""What the screens share through `self.app`: the save, the settings, the look and the background process."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rich.console import RenderableType
from textual.filter import LineFilter, NoColor
from textual.notifications import SeverityLevel
from textual.reactive import var
from textual.widget import Widget

from cardtui.engine.errors import CardtuiError
from cardtui.storage.save import Save
from cardtui.storage.settings import Settings, save_settings
from cardtui.ui.background import Background
from cardtui.ui.styles.look import Look
from cardtui.ui.styles.themes import COLOURS, KeepBlack, make_theme, theme_name
from cardtui.ui.terminal.app import TerminalApp

if TYPE_CHECKING:
    from cardtui.ui.sitting import Sitting
    from cardtui.ui.trophies import Trophies

_BADGE_S = 7
_NO_COLOUR = NoColor()
_KEEP_BLACK = KeepBlack()


class BaseApp(TerminalApp[str]):
    settings: var[Settings] = var(Settings(), init=False)
    look: var[Look] = var(Look(), init=False)

    held_key = ""
    """The key that is being handled, if it may only be repeating because it is held down."""

    parting_words = ""
    """Printed once the terminal is restored, however the app is left."""

    def __init__(self, save: Save, settings: Settings, background: Background | None = None) -> None:
        super().__init__(ansi_color=True)
        self.save = save
        self.background = background or Background()
        for name in COLOURS:
            self.register_theme(make_theme(name))
        # No watcher is wanted yet: a change of theme would parse the stylesheet again before the first frame.
        self.ascii_asked = settings.ascii
        self.set_reactive(BaseApp.settings, settings)
        self.set_reactive(BaseApp.theme, self._theme_name())
        self.set_reactive(BaseApp.look, self._look())
        self.stylesheet.set_variables(self.get_css_variables())

    def change_settings(self, **changes: object) -> None:
        """Apply the changes, and keep them unless this run is practice."""
        self.settings = self.settings.changed(changes)
        if not self.save.practice:
            save_settings(changes)

    def watch_settings(self, settings: Settings) -> None:
        self.ascii_asked = settings.ascii
        self.theme = self._theme_name()
        self.look = self._look()

    def terminal_changed(self) -> None:
        self.look = self._look()

    def hint(self, text: str) -> None:
        self.show_error(CardtuiError(text))

    def watch_look(self) -> None:
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.refresh()

    def grade_rounds(self) -> None:
        """Have the coach review any finished rounds that it has not, and count them for the records."""
        self.run_worker(self._grade, group="grading")  # type: ignore[arg-type]

    @cached_property
    def sitting(self) -> "Sitting":
        from cardtui.ui.sitting import Sitting  # after the first frame

        return Sitting(self.save, self.background)

    @cached_property
    def trophies(self) -> "Trophies":
        from cardtui.ui.trophies import Trophies  # after the first frame

        return Trophies(self.save, self.background, self._announce_badge)

    def show_error(self, error: CardtuiError) -> None:
        self.notify(str(error), severity="error")

    def exit(
        self, result: str | None = None, return_code: int = 0, message: RenderableType | None = None
    ) -> None:
        words = "\n\n".join(dict.fromkeys(filter(None, (self.parting_words, result))))
        super().exit(words or None, return_code, message)

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """As Textual's, but the message may hold a user's text, so it is not markup."""
        super().notify(message, title=title, severity=severity, timeout=timeout, markup=markup)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        if self.look.outline:
            return [*filters, _NO_COLOUR]
        return [*filters, _KEEP_BLACK] if self.current_theme.ansi else filters

    async def _grade(self) -> None:
        await self.sitting.catch_up(self.settings)
        await self.trophies.count_rounds()

    def _announce_badge(self, title: str, text: str) -> None:
        self.notify(text, title=title, timeout=_BADGE_S)

    def _theme_name(self) -> str:
        sixteen = self.console.color_system == "standard"
        return theme_name(self.settings.theme, no_colour=self.no_color, sixteen=sixteen)

    def _look(self) -> Look:
        return Look(
            COLOURS[self.theme],
            four_colour=self.settings.four_colour,
            ascii=self.ascii_only,
            outline=self.theme == "outline",
            card_back=self.settings.card_back,
            block_glyphs=self.block_art,
        )
