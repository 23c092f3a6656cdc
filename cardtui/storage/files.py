"""Reads and writes the small text files that users may edit."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardtui.engine.errors import BadInput

MAX_CHARACTERS = 1_000_000


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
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


def write_toml(path: Path, values: Mapping[str, Any]) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new one."""
    import tomli_w  # not needed on the way to a table

    draft = path.with_suffix(".draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(tomli_w.dumps(values), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
