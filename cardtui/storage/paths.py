"""Where cardtui keeps things. CARDTUI_HOME replaces all of the platform's folders."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_PLATFORM = PlatformDirs("cardtui", appauthor=False)


def _folder(default: Path) -> Path:
    home = os.environ.get("CARDTUI_HOME")
    return Path(home).expanduser() if home else default


def save_file() -> Path:
    return _folder(_PLATFORM.user_data_path) / "cardtui.db"


def settings_file() -> Path:
    return _folder(_PLATFORM.user_config_path) / "settings.toml"


def tables_folder() -> Path:
    return _folder(_PLATFORM.user_config_path) / "tables"
