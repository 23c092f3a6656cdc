"""Numbers the states of a blackjack hand, merging those that the rules treat alike."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Tally
from cardtui.engine.moves import Move
from cardtui.simulator.kernels.records import DRAWING, SPLITTING

T = TypeVar("T", bound=Hashable)
_BUST = 22


class Held(NamedTuple):
    tally: Tally
    doubled: bool = False
    surrendered: bool = False


def shortened(hand: Tally, longest: int) -> Tally:
    """A hand that plays the same. `longest` is the most cards that are worth counting."""
    if hand.bust:
        return Tally(_BUST, size=3)
    split = min(hand.split, 2) if hand.size > 1 else hand.split  # then it matters only whether it was aces
    return Tally(hand.hard, hand.soft, min(hand.size, longest), hand.pair, split)


def explore(starts: Iterable[T], following: Callable[[T], list[T]]) -> dict[T, list[T]]:
    """Everything in reach, each with what follows it."""
    found: dict[T, list[T]] = {}
    pending = list(starts)
    while pending:
        if (state := pending.pop()) not in found:
            found[state] = following(state)
            pending += found[state]
    return found


class Hands:
    """The player's hands, numbered from DRAWING, and their endings, numbered from 0."""

    def __init__(self, rules: BlackjackRules) -> None:
        self.rules = rules
        self.openings = {(a, b): self._held(Tally.of((a, b))) for a in VALUES for b in VALUES}
        self.splits = {value: self._held(Tally.of((value,), split=value)) for value in VALUES}
        plain = explore((*self.openings.values(), *self.splits.values()), self._following)
        doubling = (held._replace(doubled=True) for held in plain if held.tally.size == 2)
        self.after = plain | explore(doubling, self._following)
        self.number = {held: DRAWING + place for place, held in enumerate(self.after)}
        self.endings: list[Held] = []
        self._endings: dict[Hashable, int] = {}

    def moves(self, held: Held, hands: int) -> tuple[Move, ...]:
        return () if held.doubled else play.hand_moves(self.rules, held.tally, hands)

    def state(self, held: Held, move: Move) -> int:
        """What the move turns the hand into."""
        if move is Move.SPLIT:
            return SPLITTING + held.tally.pair
        if move in (Move.HIT, Move.DOUBLE):
            return self.number[held._replace(doubled=move is Move.DOUBLE)]
        return self._ending(held._replace(surrendered=move is Move.SURRENDER))

    def _ending(self, held: Held) -> int:
        hand = held.tally
        natural, charlie = play.is_natural(self.rules, hand), play.is_charlie(self.rules, hand)
        alike = None if held.surrendered else (held.doubled, charlie or (hand.total, natural))
        if alike not in self._endings:
            self._endings[alike] = len(self.endings)
            self.endings.append(held)
        return self._endings[alike]

    def _held(self, hand: Tally, doubled: bool = False) -> Held:
        return Held(shortened(hand, max(3, self.rules.charlie)), doubled)

    def _following(self, held: Held) -> list[Held]:
        hand = held.tally
        draws = hand.size == 1 or (hand.size == 2 and held.doubled) or self.moves(held, 1)
        return [self._held(hand.add(value), held.doubled) for value in VALUES] if draws else []
