"""A blackjack table as the player sees it."""

from dataclasses import dataclass

from cardtui.engine.blackjack.box import Box, Offer, box_in_focus
from cardtui.engine.blackjack.hand import Hand
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import Counts, value
from cardtui.engine.cards import Cards
from cardtui.engine.moves import Spot
from cardtui.engine.settlement import Part, Result
from cardtui.engine.shoe import cut_card_is_out
from cardtui.engine.snapshot import View


@dataclass(frozen=True, kw_only=True)
class BlackjackView(View):
    rules: BlackjackRules
    boxes: tuple[Box, ...]
    """From first base, the computer players' included."""
    turn: int
    """The box in play; past the last once the dealer plays."""
    active: int
    """The hand in play in that box."""
    offer: Offer | None
    dealer: Cards
    """The dealer's face-up cards."""
    hole_down: bool
    unseen: Counts
    """The shoe and a face-down hole card, together."""
    discarded: Cards
    """The earlier rounds' cards since the shuffle, sorted."""
    refilled: bool

    @property
    def box(self) -> Box | None:
        """The box in play; once all have played, the player's first."""
        return box_in_focus(self.boxes, self.turn)

    @property
    def own_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in self.boxes if box.own)

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.box.hands if self.box else ()

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def up(self) -> int:
        return value(self.dealer[0])

    @property
    def in_sight(self) -> Cards:
        """The face-up cards on the table."""
        return (*(card for box in self.boxes for hand in box.hands for card in hand.cards), *self.dealer)

    @property
    def seen(self) -> Cards:
        """Every card seen since the shuffle."""
        return self.discarded + self.in_sight

    @property
    def discards(self) -> int:
        return len(self.discarded)

    @property
    def shuffled(self) -> bool:
        """The shoe was shuffled for this round, or during it."""
        return not self.discarded

    def shuffles_before(self, own_boxes: int) -> bool:
        """Whether the next round starts with a shuffle, if the player has so many boxes in it."""
        dealt = len(self.seen) + self.hole_down
        return self.refilled or cut_card_is_out(
            dealt, self.rules.cut_for(own_boxes + self.rules.other_players)
        )

    @property
    def shuffle_due(self) -> bool:
        """With the same boxes again."""
        return self.shuffles_before(len(self.wagers.boxes))

    @property
    def next_shoe(self) -> Counts:
        """What the next round will be dealt from."""
        return self.rules.full_shoe if self.shuffle_due else self.unseen

    def winning_cards(self, result: Result) -> Cards:
        if result.net <= 0:
            return ()
        box = self.own_boxes[result.box]
        if result.part is Part.INSURANCE:
            return self.dealer
        if result.part is not Part.SIDE:
            return box.hands[result.hand].cards
        up = (self.dealer[0],) if result.spot is Spot.TWENTY_ONE_PLUS_THREE else ()
        return box.first_two + up
