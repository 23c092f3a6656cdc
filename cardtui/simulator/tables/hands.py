"""Numbers the states of a blackjack hand, merging those that the rules treat alike."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.ending import BUST, Closed
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.moves import Move
from cardtui.simulator.kernels.records import DRAWING, SPLITTING, Struct

T = TypeVar("T", bound=Hashable)
MANY_CARDS = 3
"""Beyond two cards, only a Charlie or a perk counts them."""
_NOT_ACES = 2


def shortened(hand: Tally, longest: int = MANY_CARDS) -> Tally:
    """A hand that plays the same. `longest` is the most cards that are worth counting."""
    if hand.bust:
        return Tally(BUST, size=MANY_CARDS, split=_NOT_ACES if hand.split else 0)
    split = min(hand.split, _NOT_ACES) if hand.size > 1 else hand.split
    return Tally(hand.hard, hand.soft, min(hand.size, longest), hand.pair, split)


def explore(starts: Iterable[T], following: Callable[[T], list[T]]) -> dict[T, list[T]]:
    """Everything in reach, the nearest first, each with what follows it."""
    found: dict[T, list[T]] = {}
    pending = list(starts)
    for state in pending:
        if state not in found:
            found[state] = following(state)
            pending += found[state]
    return found


class Hands:
    """The hands that a box can hold, numbered from DRAWING. `ending` numbers those that are closed."""

    def __init__(self, rules: BlackjackRules, ending: Callable[[Closed], int]) -> None:
        self.rules, self.ending, self._longest = rules, ending, rules.cards_counted
        self.openings = {(a, b): shortened(Tally.of((a, b))) for a in VALUES for b in VALUES}
        self._splits = {value: Tally.of((value,), split=value) for value in VALUES}
        self._after = explore((*self.openings.values(), *self._splits.values()), self._following)
        self.number = {hand: DRAWING + place for place, hand in enumerate(self._after)}
        self._doubling: dict[Tally, int] = {}

    @property
    def states(self) -> int:
        return DRAWING + len(self.number) + len(self._doubling)

    def state(self, hand: Tally, move: Move) -> int:
        """What the move turns the hand into."""
        if move is Move.SPLIT:
            return SPLITTING + hand.pair
        if move is Move.HIT:
            return self.number[hand]
        if move is Move.DOUBLE:
            return self._doubling.setdefault(hand, self.states)
        return self.ending(Closed(hand, surrendered=move is Move.SURRENDER))

    def fill(self, tables: Struct) -> None:
        """Once every `state` has been asked for."""
        after = tables["after"][:, VALUES.start : VALUES.stop]
        after[:DRAWING].T[:] = range(DRAWING)  # a hand that has stopped stays as it is
        for hand, following in self._after.items():
            if following:
                after[self.number[hand]] = [self.number[each] for each in following]
        for hand, state in self._doubling.items():
            after[state] = [self.ending(Closed(each, doubled=True)) for each in self._after[hand]]
        for pair, hand in self._splits.items():
            tables["split_hand"][pair] = self.number[hand]

    def _following(self, hand: Tally) -> list[Tally]:
        if hand.size > 1 and not play.hand_moves(self.rules, hand):
            return []
        return [shortened(hand.add(value), self._longest) for value in VALUES]
