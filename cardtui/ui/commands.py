"""Something that the player can do. One value serves as its key binding, its button and its click zone."""

from collections.abc import Callable
from typing import NamedTuple

from textual.events import Key

from cardtui.engine.notation import fold

_KEY_NAMES = {"escape": "Esc", "up": "↑", "down": "↓", "left": "←", "right": "→", "backspace": "Bksp"}


class Command(NamedTuple):
    keys: str
    """Parted by spaces. The first is the one shown; there may be none."""
    label: str
    run: Callable[[], object]
    enabled: bool = True
    """A disabled button keeps its place, and still runs, so that it can say why it is unavailable."""
    wager: bool = False
    """It puts chips or a score at stake, so a held key or a double click must not repeat it."""
    lit: bool = False
    one_click: bool = False
    """A double click must not repeat it, though quick keys may."""

    def idle(self) -> "Command":
        """The same button, keeping its place and doing nothing."""
        return self._replace(run=lambda: None, enabled=False, wager=False)

    @property
    def key_label(self) -> str:
        first = self.keys.partition(" ")[0]
        return _KEY_NAMES.get(first, first.title())


def key_name(event: Key) -> str:
    """The key as commands name it, whatever Caps Lock or an input method did to it."""
    if event.is_printable and event.character:
        return fold(event.character).strip() or "space"
    return event.key
