"""Buttons that show their key."""

from typing import Any, ClassVar

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Button

from cardtui.ui.styles.look import look_of
from cardtui.ui.widgets.key_bar import key_label


class ActionButton(Button, can_focus=False):
    """It runs an action such as "screen.deal", or without one posts `Button.Pressed`.

    It takes no focus, so Enter never presses it again. With `once`, a double click counts once. The class
    `-unavailable` dims it and leaves it to be pressed, so that its action can say why not.
    """

    COMPONENT_CLASSES: ClassVar[set[str]] = {"action-button--key"}

    def __init__(
        self,
        label: Content | str,
        action: str | None = None,
        *,
        key: str = "",
        once: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(self.validate_label(label), action=action, compact=True, **kwargs)
        self.key = key
        self.once = once
        self.active_effect_duration = 0  # Button ignores clicks for as long as the effect lasts
        self.styles.line_pad = 0

    def _get_default_css(self) -> list[tuple[tuple[str, str], str, int, str]]:
        # The app's stylesheet overrides all of Button's sixty rules, which are slow to parse and to match.
        return [source for source in super()._get_default_css() if source[1] != Button.DEFAULT_CSS]

    def validate_label(self, label: Any) -> Content:
        return Content.from_text(label, markup=False)

    def watch_label(self, old: Content, new: Content) -> None:
        if old.cell_length != new.cell_length:
            self.refresh(layout=True)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length

    def render(self) -> Content:
        key = Content(key_label(self.key)).stylize(self.get_visual_style("action-button--key", partial=True))
        words = Content(" ").join(part for part in (key, self.validate_label(self.label)) if part)
        return Content.assemble("[", words, "]") if look_of(self).outline else words.pad(1, 1)

    def on_mouse_down(self) -> None:
        self.add_class("-held")

    def on_mouse_up(self) -> None:
        self.remove_class("-held")

    def on_leave(self) -> None:
        self.remove_class("-held")


class ButtonRow(Widget):
    """Buttons side by side, centred."""
