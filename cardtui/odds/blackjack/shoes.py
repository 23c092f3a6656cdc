"""Which shoes can be priced, and when one is too short."""

from collections.abc import Iterable, Sequence
from numbers import Integral

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Counts, value_label
from cardtui.engine.errors import BadInput, quoted

MAX_COUNT = 10_000
HIGHEST_HAND = 30
"""A ten on a hard 20."""
_DEALER_LAST_DRAWS_ON = 16


def checked(unseen: Sequence[int]) -> Counts:
    if len(unseen) != len(VALUES):
        raise BadInput(f"A shoe is ten counts, ace to ten, not {len(unseen)}.")
    for value, count in zip(VALUES, unseen, strict=True):
        if not (isinstance(count, Integral) and 0 <= count <= MAX_COUNT):
            raise BadInput(
                f"The shoe's count for {value_label(value)} is {quoted(count)}, "
                f"not a whole number from 0 to {MAX_COUNT:,}."
            )
    return tuple(map(int, unseen))


def without(shoe: Counts, values: Iterable[int]) -> Counts:
    """A count is negative where the shoe holds too few."""
    taken = list(values)
    return tuple(count - taken.count(value) for value, count in zip(VALUES, shoe, strict=True))


def with_back(shoe: Counts, values: list[int]) -> Counts:
    return tuple(count + values.count(value) for value, count in zip(VALUES, shoe, strict=True))


def lasts(shoe: Counts, player_takes: int, up: int) -> bool:
    """Whether the dealer is sure to finish after the player draws so many points, aces counting one."""
    points = sum(value * count for value, count in zip(VALUES, shoe, strict=True))
    return points > player_takes + _DEALER_LAST_DRAWS_ON - up


def sure_hands(rules: BlackjackRules, shoe: Counts) -> int:
    """The most hands that a round off this shoe is sure to last for; 0 if not for one split."""
    limits = range(rules.max_hands, min(rules.max_hands, 2) - 1, -1)
    return next((limit for limit in limits if lasts(shoe, limit * HIGHEST_HAND, up=0)), 0)
