"""The next round's bets, as the player arranges them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import NO_BETS, Bets, Spot
from cardtui.engine.rules import Rules
from cardtui.engine.wagers import Wagers
from cardtui.ui.art.chips import DENOMINATIONS, chips_in

OPENING_BET = 10
_PRESETS = (1, 2, 5, 10, 20)
_STEPS_BEFORE_LARGER, _STEP_GROWTH = 20, 5
RACK_SIZE = 4


class Place(NamedTuple):
    box: int = 0
    spot: Spot = Spot.MAIN


@dataclass(frozen=True)
class Draft:
    rules: Rules
    bank: Cents
    spots: tuple[Spot, ...]
    """Those of each box, the main one first."""
    boxes: tuple[Bets, ...] = (NO_BETS,)
    place: Place = Place()  # noqa: RUF009
    added: tuple[int, ...] = ()
    """The chips put on the chosen spot, to be taken back in reverse."""

    @classmethod
    def opening(cls, rules: Rules, bank: Cents, spots: tuple[Spot, ...], last: Sequence[Bets]) -> Self:
        """The last opening bets again, as far as these rules and the bank take them."""
        last = last[: rules.most_boxes] or (Bets(OPENING_BET),)
        boxes = [NO_BETS] * len(last)
        for box, bets in enumerate(last):
            for spot, chips in bets.placed.items():
                if spot in spots:
                    low, high = rules.limits(spot)
                    boxes[box] = boxes[box].with_bet(spot, max(low, min(chips, high)))
        return cls(rules, bank, spots, tuple(boxes)).covered_by(bank)

    @property
    def chips(self) -> int:
        """On the chosen spot."""
        return self.boxes[self.place.box][self.place.spot]

    @property
    def played(self) -> tuple[Bets, ...]:
        """An empty box is left out. With no bet at all one stays, for the table to refuse."""
        return tuple(bets for bets in self.boxes if bets.total) or (NO_BETS,)

    @property
    def total(self) -> Cents:
        return Wagers(self.boxes).total * CHIP

    @property
    def presets(self) -> tuple[int, ...]:
        return tuple(self.rules.limits(self.place.spot)[0] * multiple for multiple in _PRESETS)

    @property
    def rack(self) -> tuple[int, ...]:
        """The chips for the chosen spot, from the largest that makes up its lowest bet."""
        low, high = self.rules.limits(self.place.spot)
        first = DENOMINATIONS.index(chips_in(low * CHIP)[0])
        return tuple(value for value in DENOMINATIONS[first : first + RACK_SIZE] if value <= high)

    def at(self, place: Place) -> Self:
        return self if place == self.place else replace(self, place=place, added=())

    def next_place(self, step: int) -> Self:
        places = [Place(box, spot) for box in range(len(self.boxes)) for spot in self.spots]
        return self.at(places[(places.index(self.place) + step) % len(places)])

    def set(self, chips: int) -> Self:
        """Bet this much on the chosen spot, as far as its limits and the bank allow. 0 clears it."""
        low, high = self.rules.limits(self.place.spot)
        chips = min(max(chips, low), high, self._affordable()) if chips > 0 else 0
        return self._with(chips if chips >= low else 0)

    def stepped(self, direction: int) -> Self:
        """One step up or down. Steps grow with the bet, so that the whole range is a few presses."""
        low = step = self.rules.limits(self.place.spot)[0]
        while self.chips + min(direction, 0) >= _STEPS_BEFORE_LARGER * step:
            step *= _STEP_GROWTH
        if direction > 0:
            return self.set((self.chips // step + 1) * step)
        return self.set(max((self.chips - 1) // step * step, low if self._needed() else 0))

    def with_chip(self, value: int) -> Self:
        return self.raised_to(self.set(self.chips + value))

    def raised_to(self, raised: Self) -> Self:
        """Note what was added, so that it can be taken back."""
        if raised.chips <= self.chips:
            return self
        return replace(raised, added=(*self.added, raised.chips - self.chips))

    def without_chip(self, value: int | None = None) -> Self:
        """Take back that chip, or else the last one added, or else the smallest on the spot."""
        if value is None and self.added:
            return replace(self.set(self.chips - self.added[-1]), added=self.added[:-1])
        left = self.chips - (value or min(chips_in(self.chips * CHIP), default=0))
        return self.set(left if left >= self.rules.limits(self.place.spot)[0] else 0)

    def as_played(self) -> Self:
        """Without the boxes that were left empty."""
        return (
            self if self.played == self.boxes else replace(self, boxes=self.played, place=Place(), added=())
        )

    def with_boxes(self, count: int) -> Self:
        """A new box starts with the last one's main bet."""
        new = (Bets(self.boxes[-1].main or self.rules.min_bet),) * (count - len(self.boxes))
        draft = replace(self, boxes=(*self.boxes, *new)[:count], place=Place(count - 1), added=())
        return draft.covered_by(self.bank)

    def covered_by(self, bank: Cents) -> Self:
        """Lower the bets to what the bank covers: side bets first, then the boxes from the last."""
        draft = replace(self, bank=bank)
        boxes = range(len(self.boxes) - 1, -1, -1)
        for place in (Place(box, spot) for spot in reversed(self.spots) for box in boxes):
            if self.rules.cover(Wagers(draft.boxes)) <= bank:
                break
            draft = draft.at(place)
            chips, low = min(draft.chips, draft._affordable()), self.rules.limits(place.spot)[0]
            draft = draft._with(chips if chips >= low else low if place == Place() else 0)
        return draft.at(self.place)

    def _with(self, chips: int) -> Self:
        box, spot = self.place
        boxes = (*self.boxes[:box], self.boxes[box].with_bet(spot, chips), *self.boxes[box + 1 :])
        return replace(self, boxes=boxes, added=())

    def _affordable(self) -> int:
        """The most that the bank covers on the chosen spot, beside the other bets."""
        others, with_one = (self.rules.cover(Wagers(self._with(chips).boxes)) for chips in (0, 1))
        return (self.bank - others) // (with_one - others)

    def _needed(self) -> bool:
        """Whether no round could be dealt without a bet on the chosen spot."""
        return self.place.spot is Spot.MAIN and all(
            self.rules.bets_fault(bets) for bets in self._with(0).boxes
        )
