"""Prints results. Text is never read as markup."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.table import Table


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
