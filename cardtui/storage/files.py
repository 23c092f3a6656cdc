"""Reads and writes the small text files that users may edit."""

import io
import os
import tomllib
from contextlib import suppress
from json import detect_encoding
from pathlib import Path
from typing import Any

from cardtui.engine.errors import BadInput

MAX_CHARACTERS = 1_000_000


def read_text(path: Path, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 that PowerShell writes. Every line ends with a line feed alone."""
    try:
        with path.open("rb") as raw, io.TextIOWrapper(raw, detect_encoding(raw.peek()), errors) as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"{path} is longer than the limit of {MAX_CHARACTERS:,} characters.")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a web page
    except (ValueError, RecursionError) as error:
        raise BadInput(
            f'{path} is not valid TOML: {error}. Text takes quotes ("3:2"); true and false are lower case.'
        ) from None


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that a crash or a power cut leaves the old one or the new one.

    It keeps its permissions, and any link that leads to it.
    """
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
