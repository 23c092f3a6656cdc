"""The screen's bindings as a row of hints to click.

Textual's Footer mounts new widgets whenever the bindings change, which is slow and leaks them.
"""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

_KEY_LABELS = {
    "escape": "Esc", "question_mark": "?", "backspace": "Bksp", "up": "↑", "down": "↓", "left": "←",
    "right": "→", "pageup": "PgUp", "pagedown": "PgDn", "plus": "+", "minus": "-", "slash": "/",
}  # fmt: skip
_AT_THE_RIGHT = ("question_mark", "escape", "q")


def key_label(key: str) -> str:
    return _KEY_LABELS.get(key, key.replace("ctrl+", "^").title())


class KeyHint(Widget):
    enabled = reactive(True)

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self.action = binding.action
        self.key = binding.key_display or key_label(binding.key)
        self.description = binding.description
        self.text_width = Content(f"{self.key} {self.description}").cell_length

    def render(self) -> Content:
        if self.enabled:
            return Content.assemble((self.key, "bold $accent"), " ", self.description)
        return Content.styled(f"{self.key} {self.description}", "dim $faint")

    def on_click(self) -> None:
        self.screen.call_later(self.app.run_action, self.action, self.screen)


class KeyBar(Widget):
    """One hint for each binding that has a description. `check_action` hides or dims it, as in a Footer."""

    def compose(self) -> ComposeResult:
        shown: dict[str, Binding] = {}
        for binding in self.screen._bindings.shown_keys:
            shown.setdefault(binding.action, binding)
        left = [KeyHint(binding) for binding in shown.values() if binding.key not in _AT_THE_RIGHT]
        right = [
            KeyHint(binding) for key in _AT_THE_RIGHT for binding in shown.values() if binding.key == key
        ]
        self._hints = [*left, *right]
        self._update()
        yield from (*left, Static(classes="key-bar--gap"), *right)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._update(), immediate=True)

    def on_resize(self) -> None:
        self._update()

    def _update(self) -> None:
        padded_width = 0
        for hint in self._hints:
            state = self.app._check_action_state(hint.action, self.screen)
            hint.display = state is not False
            hint.enabled = bool(state)
            if hint.display:
                padded_width += hint.text_width + 2
        self.set_class(padded_width == self.app.size.width, "-full")
        self.set_class(padded_width > self.app.size.width, "-tight")
