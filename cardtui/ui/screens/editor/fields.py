"""A field for each rule key, made from its kind. The lists here only improve on some keys."""

from dataclasses import replace
from typing import Any

from cardtui.engine.perks import PerkList
from cardtui.engine.rule_keys import Kind, Pays, Share, Whole
from cardtui.engine.rules import Rules
from cardtui.ui.widgets.form import Field, configuration_fields

_LABELS = {
    "penetration": "Share dealt",
    "h17": "Hits soft 17",
    "double": "Double on",
    "double_any_cards": "Double on 3+ cards",
    "das": "Double after split",
    "max_hands": "Split to hands",
    "peek": "Hole card and peek",
    "charlie": "Charlie cards",
    "naturals": "Blackjack counts",
    "split_naturals": "Split 21 blackjack",
    "max_boxes": "Most boxes",
    "perfect_pairs": "Perfect Pairs",
    "twenty_one_plus_three": "21+3",
    "ante_bonus": "Ante Bonus",
    "pair_plus": "Pair Plus",
    "six_card_bonus": "6 Card Bonus",
    "pair_plus_survives_fold": "Pair Plus after a fold",
    "min_bet": "Lowest bet",
    "max_bet": "Highest bet",
    "min_side_bet": "Lowest side bet",
    "max_side_bet": "Highest side bet",
}
_COMMON_PAYS = {
    "perfect_pairs": "25-12-6 25-12-5 25-15-5 30-10-5",
    "twenty_one_plus_three": "9 100-40-30-10-5 100-35-33-10-5",
    "ante_bonus": "3-2-1 4-3-1 5-3-1 5-4-1",
    "pair_plus": "40-30-6-3-1 40-30-6-4-1 40-30-5-4-1 40-25-6-4-1 50-30-6-3-1 50-40-30-5-4-1",
    "six_card_bonus": "1000-200-100-20-15-10-7 1000-200-50-25-20-10-5 1000-200-50-25-15-10-5",
}
_COMMON_SHARES = ("0%", "50%", "60%", "65%", "70%", "75%", "80%", "85%", "90%")
_ROUND_NUMBERS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 5000, 10_000, 100_000)
_SHORT_RANGE = 25


def rule_fields(rules: Rules, base: Rules) -> list[Field]:
    """Those that differ from `base` are marked."""
    kinds, now, before = rules.keys(), rules.plain(), base.plain()
    return [
        replace(
            field,
            value=_shown(kinds[field.key], getattr(rules, field.key)) or field.value,
            help=f"{field.help.rstrip('.')}. Key: {field.key}",
            changed=now[field.key] != before[field.key],
        )
        for field in configuration_fields(rules, _LABELS)
    ]


def common_values(key: str, kind: Kind | None) -> tuple[str, ...]:
    """What the arrows step through, in a field that also takes typing."""
    match kind:
        case Whole(low=low, high=high):
            every = range(low, high + 1)
            numbers = every if len(every) <= _SHORT_RANGE else {low, high, *_ROUND_NUMBERS}
            off = ("0",) if kind.zero_is_off else ()
            return (*off, *(str(number) for number in sorted(numbers) if number in every))
        case Share():
            return _COMMON_SHARES
        case Pays():
            return ("none", *_COMMON_PAYS.get(key, kind.example).split())
    return ()


def _shown(kind: Kind, value: Any) -> str | None:
    """The value as a placard gives it, where that is not as its file does."""
    if isinstance(kind, Share):
        return f"{100 * value:.4g}%"
    if isinstance(kind, PerkList):
        return (
            kind.catalogue[value[0]].name if len(value) == 1 else f"{len(value)} perks" if value else "none"
        )
    return None
