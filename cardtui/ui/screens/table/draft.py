"""The next round's bets, as the player arranges them."""

from typing import NamedTuple

from cardtui.engine.moves import Bets, Spot
from cardtui.engine.rules import Rules

OPENING_BET = 10
_PRESETS = (1, 2, 5, 10, 20)


class Draft(NamedTuple):
    rules: Rules
    bets: Bets
    spot: Spot = Spot.MAIN

    @classmethod
    def opening(cls, rules: Rules, last: Bets) -> "Draft":
        """The last opening bets again, as far as these rules take them."""
        draft = cls(rules, Bets())
        for spot, chips in (last.placed or {Spot.MAIN: OPENING_BET}).items():
            if spot in rules.spots:
                draft = draft.at(spot).set(chips)
        return draft.at(Spot.MAIN)

    @property
    def presets(self) -> tuple[int, ...]:
        low, high = self.rules.limits(self.spot)
        return tuple(min(low * multiple, high) for multiple in _PRESETS)

    def at(self, spot: Spot) -> "Draft":
        return self._replace(spot=spot)

    def next_spot(self, step: int = 1) -> "Draft":
        spots = self.rules.spots
        return self.at(spots[(spots.index(self.spot) + step) % len(spots)])

    def set(self, chips: int) -> "Draft":
        """Bet this much on the chosen spot, within its limits. 0 clears it, if a round can do without it."""
        low, high = self.rules.limits(self.spot)
        chips = 0 if chips <= 0 and self._optional else max(low, min(chips, high))
        return self._replace(bets=self.bets.with_bet(self.spot, chips))

    def stepped(self, direction: int) -> "Draft":
        """One step up or down. Steps grow with the bet, so that the whole range is a few presses."""
        chips, step = self.bets[self.spot], self.rules.limits(self.spot)[0]
        while chips + min(direction, 0) >= 20 * step:
            step *= 5
        return self.set((chips // step + 1) * step if direction > 0 else (chips - 1) // step * step)

    @property
    def _optional(self) -> bool:
        alone = (Bets().with_bet(side, 1) for side in self.rules.side_bets)
        return self.spot is not Spot.MAIN or any(not self.rules.bets_fault(bets) for bets in alone)
