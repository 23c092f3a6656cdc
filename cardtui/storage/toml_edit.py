"""Changes keys in a TOML file that the user also edits."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from cardtui.engine.errors import BadInput
from cardtui.engine.notation import fold
from cardtui.storage.files import read_text


def plain_key(typed: str) -> str:
    """A key without the differences that a reader ignores: "Four-Colour" is four_colour."""
    return re.sub(r"[\s-]+", "_", fold(typed).strip())


def set_keys(path: Path, values: Mapping[str, object]) -> None:
    """The file keeps its comments, its other keys, its permissions and any link that leads to it."""
    import tomlkit  # not needed on the way to a table

    try:
        text = read_text(path).replace("\N{NO-BREAK SPACE}", " ") if path.exists() else ""
        document = tomlkit.parse(text)
        spellings = {plain_key(typed): typed for typed in document}
        for key, value in values.items():
            document[spellings.get(key, key)] = value
        _replace(path.resolve(), document.as_string())
    except tomlkit.exceptions.TOMLKitError as error:
        raise BadInput(f"{path} was not changed, as it is not valid TOML: {error}.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None


def _replace(path: Path, text: str) -> None:
    """In one step, so that a crash or a power cut leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
