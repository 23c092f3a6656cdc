"""Small JSON documents in the save, by kind and key: a run of the Tour, a day's attempt, the records."""

import json
from time import time
from typing import Any, NamedTuple

from cardtui.engine.errors import CardtuiError
from cardtui.storage import codec
from cardtui.storage.database import Database

NEW = 0
"""The revision of a document that has never been written."""


class DocumentChanged(CardtuiError):
    """Another copy has written the document since this one read it."""


class Document(NamedTuple):
    body: Any
    """Whatever JSON holds."""
    revision: int


def read_document(database: Database, kind: str, key: str, default: Any = None) -> Document:
    """The document, or `default` at the revision NEW."""
    with database.transaction() as sql, codec.decoding():
        row = sql.execute(
            "SELECT body, revision FROM documents WHERE (kind, key) = (?, ?)", (kind, key)
        ).fetchone()
        return Document(json.loads(row[0]), row[1]) if row else Document(default, NEW)


def list_documents(database: Database, kind: str) -> dict[str, Document]:
    """Every document of a kind, in the order of their keys."""
    with database.transaction() as sql, codec.decoding():
        rows = sql.execute("SELECT key, body, revision FROM documents WHERE kind = ? ORDER BY key", (kind,))
        return {key: Document(json.loads(body), revision) for key, body, revision in rows}


def write_document(
    database: Database, kind: str, key: str, body: Any, revision: int | None = None
) -> Document:
    """Commit the document. Given the `revision` that was read, refuse to overwrite another copy's change."""
    with database.transaction(write=True) as sql:
        (current,) = sql.execute(
            "SELECT coalesce(max(revision), ?) FROM documents WHERE (kind, key) = (?, ?)", (NEW, kind, key)
        ).fetchone()
        if revision not in (None, current):
            raise DocumentChanged("Another cardtui has played this meanwhile, so that move was not made.")
        sql.execute(
            "REPLACE INTO documents VALUES (?, ?, ?, ?, ?)",
            (kind, key, current + 1, time(), codec.to_json(body)),
        )
    return Document(body, current + 1)


def check_documents(database: Database) -> None:
    with database.transaction() as sql, codec.decoding():
        for (body,) in sql.execute("SELECT body FROM documents"):
            json.loads(body)
