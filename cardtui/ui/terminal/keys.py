"""Gives a key the name that bindings use, whatever the terminal, Caps Lock or an input method made of it."""

import unicodedata

from textual.events import Key
from textual.keys import _character_to_key, key_to_character

_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta")
_SILENT = {f"{side}_{modifier}" for side in ("left", "right") for modifier in _MODIFIERS} | {
    "iso_level3_shift",
    "iso_level5_shift",
    "caps_lock",
    "num_lock",
    "scroll_lock",
}


def plain_keys(event: Key) -> list[Key]:
    """The presses that the event stands for. `character` stays as it was typed, for text fields."""
    if event.key.rpartition("+")[2] in _SILENT:  # the kitty protocol reports these on their own
        return []
    if event.key == "ctrl+j":  # an Enter typed while the app was loading
        return [Key("enter", "\r")]
    typed = _text_of(event)
    if typed is None:
        return [event]
    plain = unicodedata.normalize("NFKC", typed).lower()
    key = Key(_character_to_key(plain) if len(plain) == 1 else typed, typed)
    key.time = event.time
    if event.key.startswith("alt+"):  # or a quick Esc, which is sent alike
        return [Key("escape", None), key]
    return [event if (key.key, key.character) == (event.key, event.character) else key]


def is_other_alphabet(event: Key) -> bool:
    """Whether it is a letter that no binding has, as from a Russian layout or a Japanese input method."""
    letter = unicodedata.normalize("NFKC", event.character or "")
    return letter.isalpha() and not unicodedata.name(letter[0], "").startswith("LATIN")


def _text_of(event: Key) -> str | None:
    """What the key types. Kitty may name a full-width character without giving it."""
    named = key_to_character(event.key) or ""
    typed = event.character or ("" if named.isascii() else named)
    is_text = typed and "ctrl+" not in event.key and unicodedata.normalize("NFKC", typed).isprintable()
    return typed if is_text else None
