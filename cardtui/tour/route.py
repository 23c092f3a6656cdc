"""What a seed decides: the doors at each stop, and the perks on offer."""

from functools import lru_cache
from typing import NamedTuple

from cardtui.engine.blackjack import perks as blackjack
from cardtui.engine.perks import Perk
from cardtui.engine.poker import perks as poker
from cardtui.engine.rules import Rules
from cardtui.tour.lots import in_drawn_order
from cardtui.tour.rooms import (
    BLACKJACK,
    HOUSE_RULES,
    LEVELS,
    POKER,
    STOPS,
    TWISTS,
    Prize,
    Room,
    Stop,
    Twist,
)

PERKS: dict[str, Perk] = {**blackjack.PERKS, **poker.PERKS}
GAME_OF = dict.fromkeys(blackjack.PERKS, BLACKJACK) | dict.fromkeys(poker.PERKS, POKER)
Held = tuple[str, ...]
"""The ids of a run's perks, for both games, in the order taken."""


@lru_cache(256)
def house_rules(game: str, held: Held) -> Rules:
    """A game with those of the perks that belong to it, and no twist."""
    perks = ",".join(perk for perk in held if GAME_OF[perk] == game)
    return HOUSE_RULES[game].changed({"perks": perks or "none"})


class Door(NamedTuple):
    stop: Stop
    room: Room
    rounds: int
    twist: Twist | None = None
    prize: Prize | None = None

    @property
    def max_bet(self) -> int:
        return self.stop.max_bet * (self.twist.top_bet_percent if self.twist else 100) // 100

    def play_rules(self, held: Held) -> Rules:
        """Without the limits, which change no price, so that equal games share a cached one."""
        return house_rules(self.room.game, held).changed(dict(self.twist.rules) if self.twist else {})

    def rules(self, held: Held) -> Rules:
        return self.play_rules(held).changed({"min_bet": self.stop.min_bet, "max_bet": self.max_bet})


@lru_cache(64)
def doors(seed: int, level: int, at: int) -> tuple[Door, ...]:
    """One door has a twist and its prize. Where both have a twist, as at the last stop, there is no prize."""
    stop, terms = STOPS[at], LEVELS[level]
    all_twisted = stop is STOPS[-1] or not terms.plain_doors
    dared = in_drawn_order(stop.rooms, "tour", seed, "twisted", at)[0]
    twists = in_drawn_order(TWISTS, "tour", seed, "twists", at)
    found = []
    for room in stop.rooms:
        if room is not dared and not all_twisted:
            found.append(Door(stop, room, terms.rounds))
            continue
        twist = next(twist for twist in twists if room.game in twist.games)
        twists.remove(twist)
        prize = None if all_twisted else twist.prize
        found.append(Door(stop, room, terms.rounds - twist.fewer_rounds, twist, prize))
    return tuple(found)


def offers(seed: int, at: int, held: Held) -> tuple[str, ...]:
    """Three new perks: one for each coming door's game, and one for any. The first stop's are all for it."""
    games = [room.game for room in STOPS[at].rooms]
    left = [perk for perk in in_drawn_order(PERKS, "tour", seed, "offers", len(held)) if perk not in held]
    chosen = []
    for wanted in (games[:1], games[1:], games if at == 0 else HOUSE_RULES):
        chosen.append(next((perk for perk in left if GAME_OF[perk] in wanted), left[0]))
        left.remove(chosen[-1])
    return tuple(chosen)
