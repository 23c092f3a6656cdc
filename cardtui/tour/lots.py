"""Chance drawn from words by SHA-256, so that it is the same on every machine and in every version."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def key_for(*words: object) -> bytes:
    return sha256(" ".join(map(str, ("cardtui", *words))).encode()).digest()


def in_drawn_order(items: Iterable[T], *words: object) -> list[T]:
    """The items in an order that the words and each item's place decide."""
    tickets = {key_for(*words, place): item for place, item in enumerate(items)}
    return [tickets[ticket] for ticket in sorted(tickets)]
