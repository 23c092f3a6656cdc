"""Errors whose message is fit to show to a user."""

from collections.abc import Iterable


class CardtuiError(Exception):
    """Base of every error that is the input's fault or the machine's, not a bug."""


class BadInput(CardtuiError, ValueError):
    """Text or a value that means nothing: a malformed card, an unknown rule, a number out of range."""


class IllegalMove(CardtuiError):
    """A well-formed move or bet that the rules do not allow now."""


def quoted(value: object) -> str:
    """A user's value for a message: short, and with no control characters."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:37] + "...")


def nearest(word: object, choices: Iterable[str]) -> str:
    """A sentence that points from a mistyped word to the valid ones."""
    from difflib import get_close_matches  # only a mistake pays for the import

    valid = list(choices)
    close = get_close_matches(str(word)[:80].lower(), valid, n=1, cutoff=0.5)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from: {', '.join(valid)}."
