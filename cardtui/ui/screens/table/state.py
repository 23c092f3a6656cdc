"""All that the table shows, as one frozen value. Each move, and each beat of showing it, replaces it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from textual.content import Content

from cardtui.engine.blackjack.tally import Counts
from cardtui.engine.money import dollars
from cardtui.engine.moves import Move, Spot
from cardtui.engine.rules import Rules
from cardtui.engine.snapshot import Snapshot, View
from cardtui.engine.wagers import Wagers
from cardtui.storage.settings import Settings
from cardtui.strategy.counting import Counter
from cardtui.ui.screens.table.beats import STEP_SECONDS, Beat, beats_of
from cardtui.ui.screens.table.coaching import Coaching
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.screens.table.games import GAMES, Game
from cardtui.ui.screens.table.host import Callout
from cardtui.ui.sitting import Totals


class Entry(Enum):
    """A number that is being typed."""

    AMOUNT = auto()
    COUNT = auto()


class HostWords(NamedTuple):
    strip: Content | None = None
    callout: Callout | None = None
    next_label: str | None = None


def at_rest(snapshot: Snapshot) -> Beat:
    if snapshot.settlement:
        return Beat(snapshot, snapshot.settlement.results, length=0)
    return Beat(snapshot, GAMES[snapshot.rules.game].paid_early(snapshot.view()), length=0)


@dataclass(frozen=True, kw_only=True, eq=False)
class TableState:
    beats: tuple[Beat, ...]
    """The first is on the felt, and the last is the snapshot as it is saved."""
    draft: Draft
    settings: Settings
    ordinary: bool
    fixed_bets: bool
    drafting: bool = False
    """The player has touched the bets since the last round."""
    turned: frozenset[int] = frozenset()
    entry: Entry | None = None
    coaching: Coaching = field(default_factory=Coaching)
    edges: Mapping[Rules, Mapping[Spot, float]] = field(default_factory=dict)
    counter: Counter | None = None
    next_edge: tuple[Counts, float] | None = None
    totals: Totals = field(default_factory=Totals)
    words: HostWords = field(default_factory=HostWords)
    aside: str = ""
    """It stays until the next move: a result that was cut short, or a bet that had to drop."""

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.draft.rules.game]

    @property
    def shown(self) -> Beat:
        return self.beats[0]

    @property
    def now(self) -> Beat:
        return self.beats[-1]

    @property
    def view(self) -> View:
        return self.now.view

    @property
    def moving(self) -> bool:
        return len(self.beats) > 1

    @property
    def dealing(self) -> bool:
        """Cards are still to be shown, so nothing else may give away how the move ends."""
        return self.moving and self.shown.step is not self.now.step

    @property
    def between_rounds(self) -> bool:
        return not (self.dealing or self.view.in_round)

    @property
    def broke(self) -> bool:
        return self.ordinary and not self.dealing and self.now.step.broke

    @property
    def can_bet(self) -> bool:
        return self.between_rounds and not (self.fixed_bets or self.broke or self.words.next_label)

    @property
    def coach(self) -> str:
        return self.settings.coach if self.ordinary else "off"

    @property
    def turns_cards(self) -> bool:
        guided = self.fixed_bets and self.words.callout is not None  # its words name the cards
        return self.settings.poker_face_down and not guided

    @property
    def face_down(self) -> frozenset[int]:
        cards = self.game.to_turn(self.shown.view) if self.turns_cards else 0
        return frozenset(range(cards)) - self.turned

    def after(self, move: Move | Wagers, steps: Sequence[Snapshot], *, cut_short: bool = False) -> Self:
        """The state that starts to show the move. `cut_short`: its key skipped the last round's result."""
        before, end, deal = self.now, at_rest(steps[-1]), isinstance(move, Wagers)
        beats: tuple[Beat, ...] = ()
        if STEP_SECONDS[self.settings.animation]:
            # A new table's shoe is shuffled already.
            shuffle = (
                deal and before.over and self.game.shuffled(end.view) and self.game.shuffled(steps[0].view())
            )
            paid = () if deal else before.paid
            beats = tuple(beats_of(steps, paid, end, shuffle=shuffle, cheer=bool(self.game.cheer(end.view))))
        coaching = Coaching() if deal else self.coaching
        # Another copy's win may have paid for a move that this view lacked.
        if isinstance(move, Move) and move in before.view.legal:
            coaching = coaching.decided(before, move)
        state = replace(
            self,
            beats=(*beats, end),
            draft=self.draft.as_played(),
            drafting=False,
            turned=frozenset() if deal else self.turned,
            entry=None,
            coaching=coaching,
            aside=f"Last round: {before.view.settlement}" if cut_short and before.view.settlement else "",
        )
        return state if end.step.in_round else state.with_bank()

    def turning(self, place: int) -> Self:
        """One of the player's face-down cards is turned."""
        flip = (replace(self.now, length=1),) if STEP_SECONDS[self.settings.animation] else ()
        return replace(self, beats=(*flip, self.now), turned=self.turned | {place})

    def replaced(self, snapshot: Snapshot) -> Self:
        """The snapshot has changed without a move of the player's."""
        return replace(self, beats=(at_rest(snapshot),), coaching=Coaching(), entry=None).with_bank()

    def with_bank(self) -> Self:
        """Lower the next bets if the bank no longer covers them."""
        if self.view.in_round or self.fixed_bets:
            return self
        draft = self.draft.covered_by(self.view.bank)
        if draft.total == self.draft.total or self.now.step.broke:
            return replace(self, draft=draft)
        return replace(
            self, draft=draft, aside=f"Your bet drops to {dollars(draft.total)}, which the bank covers."
        )
