"""The table editor's fields: each rule key in a casino placard's words, with its common values."""

from itertools import count

from cardtui.engine.rules import Rules
from cardtui.storage.tables import own_file
from cardtui.ui.widgets.form import Field, keyed_fields

_LABELS = {
    "penetration": "Share dealt",
    "h17": "Dealer hits soft 17",
    "double": "Double on",
    "das": "Double after split",
    "max_hands": "Split to hands",
    "peek": "Hole card and peek",
    "charlie": "Charlie cards",
    "naturals": "Blackjack counts",
    "split_naturals": "Split 21 is blackjack",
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
_COMMON = {
    "decks": "1 2 3 4 5 6 7 8",
    "penetration": "0.0 0.5 0.6 0.65 0.7 0.75 0.8 0.85 0.9",
    "max_hands": "1 2 3 4",
    "charlie": "0 5 6 7 8",
    "perfect_pairs": "none 25-12-6 25-12-5 25-15-5 30-10-5",
    "twenty_one_plus_three": "none 9 100-40-30-10-5 100-35-33-10-5",
    "ante_bonus": "none 3-2-1 4-3-1 5-3-1 5-4-1",
    "pair_plus": "none 40-30-6-3-1 40-30-6-4-1 40-30-5-4-1 40-25-6-4-1 50-30-6-3-1 50-40-30-5-4-1",
    "six_card_bonus": "none 1000-200-100-20-15-10-7 1000-200-50-25-20-10-5 1000-200-50-25-15-10-5",
    "min_bet": "1 2 3 5 10 15 20 25 50 100",
    "max_bet": "100 200 300 500 1000 2000 5000 10000",
    "min_side_bet": "1 2 5 10 25",
    "max_side_bet": "25 50 100 200 500",
}


def rule_fields(rules: Rules, base: Rules) -> list[Field]:
    now, before = rules.plain(), base.plain()
    return [
        field._replace(
            choices=field.choices or tuple(_COMMON[field.key].split()),
            help=f"{field.help} ({field.key})",
            changed=now[field.key] != before[field.key],
        )
        for field in keyed_fields(rules, _LABELS)
    ]


def unused_name(game: str) -> str:
    return next(name for number in count(1) if not own_file(game, name := f"my-table-{number}"))
