"""Where cardtui keeps things. CARDTUI_HOME replaces all of the platform's folders."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import PlatformDirs

from cardtui.engine.errors import BadInput

_PLATFORM = PlatformDirs("cardtui", appauthor=False)


def _folder(default: Callable[[], Path]) -> Path:
    try:
        home = os.environ.get("CARDTUI_HOME")
        return Path(home).expanduser() if home else default()
    except RuntimeError:
        raise BadInput("The home folder cannot be found. Set CARDTUI_HOME to a folder's full path.") from None


def save_file() -> Path:
    return _folder(lambda: _PLATFORM.user_data_path) / "cardtui.db"


def settings_file() -> Path:
    return _folder(lambda: _PLATFORM.user_config_path) / "settings.toml"


def tables_folder() -> Path:
    return _folder(lambda: _PLATFORM.user_config_path) / "tables"
