"""The order of events in a round of blackjack."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.box import Box, Offer, box_in_focus
from cardtui.engine.blackjack.hand import Hand, tally
from cardtui.engine.blackjack.payouts import awaits_natural
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.settle import box_results, settlement, side_results
from cardtui.engine.blackjack.tally import Tally, count_values, value
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import NO_BETS, Bets, Move
from cardtui.engine.shoe import OutOfCards
from cardtui.engine.snapshot import Snapshot

INSURANCE_MOVES = Offer.INSURANCE.value
_ANSWER_FIRST = {Offer.SURRENDER: "First surrender or decline.", Offer.INSURANCE: "First insure or decline."}


@lru_cache(4)  # the discards stay the same through a round
def _in_deck_order(cards: Cards) -> Cards:
    return tuple(sorted(cards))


@dataclass(frozen=True, kw_only=True)
class BlackjackSnapshot(Snapshot):
    MOVES = play.HAND_MOVES + INSURANCE_MOVES

    rules: BlackjackRules
    boxes: tuple[Box, ...] = ()
    """From first base, the computer players' included."""
    turn: int = 0
    """The box in play; past the last once the dealer plays."""
    active: int = 0
    """The hand in play in that box."""
    offer: Offer | None = None
    dealer: Cards = ()
    hole: Cards = ()
    """The dealer's face-down card, if there is one."""

    @property
    def bets(self) -> Bets:
        box = box_in_focus(self.boxes, self.turn)
        return box.bets if box and box.own else next(iter(self.wagers.boxes), NO_BETS)

    @property
    def hands(self) -> tuple[Hand, ...]:
        box = box_in_focus(self.boxes, self.turn)
        return box.hands if box else ()

    def view(self) -> BlackjackView:
        return BlackjackView(
            **self._shared_view(),
            boxes=self.boxes,
            turn=self.turn,
            active=self.active,
            offer=self.offer,
            dealer=self.dealer,
            hole_down=bool(self.hole),
            unseen=count_values(self.shoe.cards + self.hole),
            discarded=_in_deck_order(self.shoe.discards),
            refilled=self.shoe.refilled,
        )

    def price(self, move: Move) -> Cents:
        bet = self.bets.main * CHIP
        if move == Move.INSURE:
            return int(bet * play.INSURANCE_STAKE)
        return bet if move in (Move.DOUBLE, Move.SPLIT) else 0

    def _fault(self, move: Move) -> str | None:
        if self.turn >= len(self.boxes):
            return "It is the dealer's turn."
        if not self._box.own:
            return "It is another player's turn."
        if self.offer:
            return None if move in self.offer.value else _ANSWER_FIRST[self.offer]
        if move in INSURANCE_MOVES:
            return "Insurance is not on offer."
        return play.fault(self.rules, self._hand.tally, len(self._box.hands), Move(move), self._up)

    def _deal(self) -> Iterator[Self]:
        yield (table := replace(self, boxes=self._seated()))
        for at in range(len(table.boxes)):
            table = yield from table._deal_to(at)
        table = yield from table._draw_to("dealer")
        for at in range(len(table.boxes)):
            table = yield from table._deal_to(at)
        if self.rules.peek:
            table = yield from table._draw_to("hole")
        yield from table._void_if_out_of_cards(table._make_offer(Offer.SURRENDER))

    def _play(self, move: Move) -> Iterator[Self]:
        return self._void_if_out_of_cards(self._answer(move) if self.offer else self._make(move))

    def _void_if_out_of_cards(self, steps: Iterator[Self]) -> Iterator[Self]:
        table = self
        try:
            for table in steps:
                yield table
        except OutOfCards:
            yield table._dealers_turn()._paid(None)

    @property
    def _box(self) -> Box:
        return self.boxes[self.turn]

    @property
    def _hand(self) -> Hand:
        return self._box.hands[self.active]

    @property
    def _up(self) -> int:
        return value(self.dealer[0]) if self.dealer else 0

    def _seated(self) -> tuple[Box, ...]:
        def box(bets: Bets, number: int | None) -> Box:
            return Box(bets, (Hand((), bets.main * CHIP),), number)

        others = (box(Bets(self.rules.min_bet), None),) * self.rules.other_players
        own = (box(bets, number) for number, bets in enumerate(self.wagers.boxes))
        before = self.wagers.seat - 1
        return (*others[:before], *own, *others[before:])

    def _with_box(self, at: int, box: Box) -> Self:
        return replace(self, boxes=(*self.boxes[:at], box, *self.boxes[at + 1 :]))

    def _with_hands(self, *hands: Hand) -> Self:
        """The table with these in place of the hand in play."""
        held = self._box.hands
        box = replace(self._box, hands=held[: self.active] + hands + held[self.active + 1 :])
        return self._with_box(self.turn, box)

    def _deal_to(self, at: int) -> Generator[Self, None, Self]:
        card, shoe = self.shoe.draw()
        box = replace(self.boxes[at], hands=(self.boxes[at].hands[0].with_card(card),))
        if self.dealer:
            sides = side_results(self.rules, box, self.dealer[0])
            box = replace(box, first_two=box.hands[0].cards, sides=sides)
        yield (table := replace(self._with_box(at, box), shoe=shoe))
        return table

    def _draw(self) -> Generator[Self, None, Self]:
        card, shoe = self.shoe.draw()
        yield (table := replace(self._with_hands(self._hand.with_card(card)), shoe=shoe))
        return table

    def _others_move(self, legal: tuple[Move, ...]) -> Move:
        assert self.wagers.others
        return self.wagers.others.move(self._hand.tally, self._up, legal)

    def _make_offer(self, offer: Offer, start: int = 0) -> Iterator[Self]:
        """Put the offer to the next box that may take it up, and after the last go on to what follows."""
        for at in range(start, len(self.boxes)):
            if self._may_take(offer, self.boxes[at].hands[0]):
                table = replace(self, offer=offer, turn=at)
                if table._box.own:
                    yield table
                else:
                    yield from table._answer(table._others_move(offer.value))
                return
        if offer is Offer.SURRENDER:
            yield from self._make_offer(Offer.INSURANCE)
            return
        table = replace(self, offer=None, turn=0)
        if self.offer:
            yield table
        dealer_has_it = play.is_natural(self.rules, tally(self.dealer + self.hole))
        yield from table._finish() if dealer_has_it else table._advance()

    def _may_take(self, offer: Offer, hand: Hand) -> bool:
        if offer is Offer.INSURANCE:
            return play.insurance_offered(self.rules, self._up) and not hand.surrendered
        return play.surrender_offered(self.rules, self._up) and not play.is_natural(self.rules, hand.tally)

    def _answer(self, move: Move) -> Iterator[Self]:
        assert self.offer
        table = self
        if move is Move.SURRENDER:
            table = self._with_hands(replace(self._hand, surrendered=True))
        elif move is Move.INSURE:
            stake = int(self._hand.stake * play.INSURANCE_STAKE)
            table = self._with_box(self.turn, replace(self._box, insurance=stake))
        return table._make_offer(self.offer, self.turn + 1)

    def _make(self, move: Move) -> Iterator[Self]:
        hand = self._hand
        if move is Move.HIT:
            table = yield from self._draw()
            yield from table._advance()
        elif move is Move.SPLIT:
            yield (table := self._with_hands(*(Hand((card,), hand.stake, split=True) for card in hand.cards)))
            yield from table._advance()
        elif move is Move.DOUBLE:
            table = yield from self._with_hands(replace(hand, stake=2 * hand.stake, doubled=True))._draw()
            yield from table._close()
        else:
            yield from self._with_hands(replace(hand, surrendered=move is Move.SURRENDER))._close()

    def _advance(self) -> Iterator[Self]:
        """Go on until the player has a choice to make."""
        table = self
        if len(self._hand.cards) == 1:
            table = yield from self._draw()
        hand = table._hand
        legal = play.hand_moves(self.rules, hand.tally, len(self._box.hands), self._up)
        if hand.surrendered or not legal:
            yield from table._close()
        elif not self._box.own:
            yield from table._make(table._others_move(legal))

    def _close(self) -> Iterator[Self]:
        if self.active + 1 < len(self._box.hands):
            yield from replace(self, active=self.active + 1)._advance()
        elif self.turn + 1 < len(self.boxes):
            yield (table := replace(self, turn=self.turn + 1, active=0))
            yield from table._advance()
        else:
            yield from self._finish()

    def _dealers_turn(self) -> Self:
        return replace(self, turn=len(self.boxes), active=0, dealer=self.dealer + self.hole, hole=())

    def _finish(self) -> Iterator[Self]:
        rules = self.rules
        yield (table := self._dealers_turn())
        hands = [hand for box in self.boxes for hand in box.hands]
        contest = any(play.contested(rules, hand.tally) and not hand.surrendered for hand in hands)
        insured = any(box.insurance for box in self.boxes)
        awaited = insured or any(awaits_natural(rules, hand.closed) for hand in hands)
        while play.dealer_draws(rules, tally(table.dealer), contest=contest, awaits_natural=awaited):
            table = yield from table._draw_to("dealer")
        yield table._paid(tally(table.dealer))

    def _paid(self, dealer: Tally | None) -> Self:
        boxes = tuple(replace(box, results=box_results(self.rules, box, dealer)) for box in self.boxes)
        return replace(self, boxes=boxes)._settle(settlement(self.rules, boxes, dealer))
