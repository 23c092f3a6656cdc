"""The order of events in a round of blackjack."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from typing import Self

from cardtui.engine.blackjack import play
from cardtui.engine.blackjack.hand import Hand, tally
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.settle import settle, side_results
from cardtui.engine.blackjack.tally import count_values, value
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Cards
from cardtui.engine.money import CHIP, Cents
from cardtui.engine.moves import Move
from cardtui.engine.snapshot import Snapshot

INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


@dataclass(frozen=True, kw_only=True)
class BlackjackSnapshot(Snapshot):
    MOVES = play.HAND_MOVES + INSURANCE_MOVES

    rules: BlackjackRules
    hands: tuple[Hand, ...] = ()
    active: int = 0
    dealer: Cards = ()
    hole: Cards = ()
    """The dealer's face-down card, if there is one."""
    offering_insurance: bool = False
    insurance: Cents = 0

    def view(self) -> BlackjackView:
        return BlackjackView(
            **self._shared_view(),
            hands=self.hands,
            active=self.active,
            dealer=self.dealer,
            hole_down=bool(self.hole),
            offering_insurance=self.offering_insurance,
            insurance=self.insurance,
            sides=side_results(self.rules, self.bets, self.shoe.dealt),
            unseen=count_values(self.shoe.cards + self.hole),
            discards=len(self.shoe.discards),
            shuffled=not self.shoe.discards,
            shuffle_due=self.shoe.shuffle_due(self.rules.cut),
        )

    def price(self, move: Move) -> Cents:
        bet = self.bets.main * CHIP
        if move == Move.INSURE:
            return int(bet * play.INSURANCE_STAKE)
        return bet if move in (Move.DOUBLE, Move.SPLIT) else 0

    def _fault(self, move: Move) -> str | None:
        if self.offering_insurance:
            return None if move in INSURANCE_MOVES else "First insure or decline."
        if move in INSURANCE_MOVES:
            return "Insurance is not on offer."
        if self.active >= len(self.hands):
            return "It is the dealer's turn."
        return play.fault(self.rules, self._hand.tally, len(self.hands), Move(move))

    def _deal(self) -> Iterator[Self]:
        yield (table := replace(self, hands=(Hand((), self.bets.main * CHIP),)))
        table = yield from table._draw()
        table = yield from table._draw_to("dealer")
        table = yield from table._draw()
        if self.rules.peek:
            table = yield from table._draw_to("hole")
        if play.insurance_offered(self.rules, value(table.dealer[0])):
            yield replace(table, offering_insurance=True)
        else:
            yield from table._peek()

    def _play(self, move: Move) -> Iterator[Self]:
        hand = self._hand
        if move in INSURANCE_MOVES:
            yield (table := replace(self, offering_insurance=False, insurance=self.price(move)))
            yield from table._peek()
        elif move is Move.HIT:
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

    @property
    def _hand(self) -> Hand:
        return self.hands[self.active]

    def _with_hands(self, *hands: Hand) -> Self:
        """The table with these in place of the hand in play."""
        return replace(self, hands=self.hands[: self.active] + hands + self.hands[self.active + 1 :])

    def _draw(self) -> Generator[Self, None, Self]:
        card, shoe = self.shoe.draw()
        yield (
            table := replace(
                self._with_hands(replace(self._hand, cards=(*self._hand.cards, card))), shoe=shoe
            )
        )
        return table

    def _peek(self) -> Iterator[Self]:
        if play.is_natural(self.rules, tally(self.dealer + self.hole)):
            return self._close()
        return self._advance()

    def _advance(self) -> Iterator[Self]:
        """Go on until the player has a choice to make."""
        table = self
        if len(self._hand.cards) == 1:
            table = yield from self._draw()
        if not play.hand_moves(self.rules, table._hand.tally, len(self.hands)):
            yield from table._close()

    def _close(self) -> Iterator[Self]:
        table = replace(self, active=self.active + 1)
        return table._advance() if table.active < len(self.hands) else table._finish()

    def _finish(self) -> Iterator[Self]:
        rules = self.rules
        yield (table := replace(self, dealer=self.dealer + self.hole, hole=()))
        live = [hand.tally for hand in self.hands if not hand.surrendered]
        contest = any(play.contested(rules, hand) for hand in live)
        awaits_natural = bool(self.insurance) or any(play.is_natural(rules, hand) for hand in live)
        while play.dealer_draws(rules, tally(table.dealer), contest=contest, awaits_natural=awaits_natural):
            table = yield from table._draw_to("dealer")
        sides = side_results(rules, self.bets, self.shoe.dealt)
        yield table._settle(settle(rules, self.hands, tally(table.dealer), self.insurance, sides))
