"""Prints results. Text is never read as markup."""

from __future__ import annotations

import io
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.table import Table


def use_utf8_when_redirected() -> None:
    """Python would write a file or a pipe in the locale's code page, which may lack suits and names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def drop_unwritable_output() -> None:
    """Otherwise Python tries it again on exit, and prints the failure."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                stream.close()


def note(text: str) -> None:
    """Tell the user something on stderr, which leaves the result clean. A path may hold control codes."""
    print(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text), file=sys.stderr)


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, allow_nan=False))


def show(*parts: RenderableType) -> None:
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    for part in parts:
        console.print(part)


def grid(headers: Sequence[str], rows: Iterable[Sequence[RenderableType]], title: str | None = None) -> Table:
    """A table. A header that starts with ">" is of a right-aligned column."""
    from rich import box
    from rich.table import Table

    table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False)
    table.show_header = any(header.lstrip(">") for header in headers)
    for header in headers:
        table.add_column(
            header.lstrip(">"), justify="right" if header.startswith(">") else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*row)
    return table
