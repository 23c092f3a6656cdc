"""All that the felt is drawn from. It holds only what the player can see."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from cardtui.engine.moves import Spot
from cardtui.engine.settlement import Result
from cardtui.engine.snapshot import View
from cardtui.engine.wagers import THIRD_BASE
from cardtui.ui.art.print import Spans
from cardtui.ui.screens.table.draft import Draft

GameView = TypeVar("GameView", bound=View)


@dataclass(frozen=True)
class Sight(Generic[GameView]):
    view: GameView
    paid: tuple[Result, ...]
    over: bool
    """The round has ended, and every bet is settled."""
    draft: Draft
    moving: bool = False
    riffle: int = 0
    twinkle: int = 0
    betting: bool = False
    """The spots show the next round's bets, and not the last round's."""
    can_bet: bool = False
    watching: bool = False
    """Nobody is playing: the round is only on show."""
    seat: int = THIRD_BASE
    face_down: frozenset[int] = frozenset()
    """The player's cards that are yet to be turned."""
    turns_cards: bool = False
    edges: Mapping[Spot, float] = field(default_factory=dict)
    count: tuple[Spans, ...] = ()
    recap: tuple[str, ...] = ()
    """It takes the place of the spots when the player is broke."""

    @property
    def deciding(self) -> bool:
        return self.view.in_round and not self.moving

    @property
    def spots(self) -> tuple[Spot, ...]:
        """A round left open keeps its own spots, even if the table has lost them since."""
        if self.betting:
            return self.draft.spots
        placed = self.view.wagers.placed
        return tuple(spot for spot in self.view.rules.spots if spot in self.draft.spots or spot in placed)
