"""Players' own words for rules, and the keys that they stand for."""

from collections.abc import Collection

from cardtui.engine.errors import nearest

_JARGON = {
    "other_players": "players others num_players seats bots",
    "max_boxes": "boxes spots",
    "penetration=0": "csm continuous continuous_shuffle continuous_shuffler shuffler shuffle_every_round",
    "penetration": "pen cut cut_card shuffle",
    "h17=false": "s17 stand_soft_17 stands_soft_17 dealer_stands_soft_17",
    "h17": "soft17 soft_17 hit_soft_17 hits_soft_17 dealer_hits_soft_17",
    "peek=false": "enhc nhc no_hole_card european",
    "peek": "hole hole_card",
    "original_bets_only": "obo",
    "late_surrender": "ls surrender",
    "early_surrender=any": "es",
    "early_surrender=not-ace": "es10",
    "das": "double_after_split",
    "das=false": "ndas",
    "double=any": "doa da2",
    "double=9-11": "d9",
    "double=10-11": "d10",
    "resplit_aces": "rsa",
    "hit_split_aces": "hsa",
    "max_hands": "splits max_splits resplit",
    "blackjack_pays": "bj bj_pays blackjack payout",
    "twenty_one_plus_three": "21+3 21_plus_3",
}
_MEANINGS = {word: meaning for meaning, words in _JARGON.items() for word in words.split()}


def suggest_key(word: str, keys: Collection[str]) -> str:
    """A sentence that points from a word that is none of `keys` to what was probably meant."""
    meaning = _MEANINGS.get(word, "")
    return f"Did you mean {meaning!r}?" if meaning.partition("=")[0] in keys else nearest(word, keys)
