"""A hand to be priced: at a table, or as someone describes it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtui.engine.blackjack.play import (
    hand_moves,
    insurance_offered,
    is_charlie,
    is_natural,
    surrender_offered,
)
from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.tally import VALUES, Counts, Tally, value, value_label
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Card
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.moves import Move
from cardtui.engine.notation import parse_cards
from cardtui.odds.blackjack.shoes import HIGHEST_HAND, checked, without

Given = str | int | Sequence[Card | int]
"""Cards as text, as `Card`s, or as values from 1 (ace) to 10."""


class Position(NamedTuple):
    rules: BlackjackRules
    hand: Tally
    up: int
    unseen: Counts
    refilled: Counts
    """The unseen cards and the discards together."""
    hands: int = 1
    waiting: int = 0
    """Split hands still to get their second card."""
    first: bool = True
    """It is the first hand of its box, which carries the opening bet."""
    others_take: int = 0
    """The most points that other boxes may draw before the dealer does."""

    @classmethod
    def at_table(cls, view: BlackjackView) -> "Position":
        hands = len(view.hands)
        boxes_to_play = len(view.boxes) - 1 - (0 if view.offer else view.turn)
        return cls(
            view.rules,
            view.hand.tally,
            view.up,
            view.unseen,
            refilled=without(view.rules.full_shoe, map(value, view.in_sight)),
            hands=hands,
            waiting=hands - view.active - 1,
            first=view.active == 0,
            others_take=boxes_to_play * HIGHEST_HAND,
        )

    @classmethod
    def described(
        cls, rules: BlackjackRules, player: Given, up: Given, unseen: Sequence[int] | None, seen: Given
    ) -> "Position":
        held, shown, gone = (_values(each, rules.decks) for each in (player, up, seen))
        if len(shown) != 1:
            raise BadInput(f"The dealer shows one card, not {len(shown)}.")
        hand = _playable(rules, held, shown[0])
        refilled = without(rules.full_shoe, held + shown)
        if unseen is None:
            shoe = _within(rules, without(refilled, gone))
        elif gone:
            raise BadInput("Give the unseen cards or the seen ones, not both.")
        else:
            shoe = checked(unseen)
        if rules.peek and not any(shoe):
            raise BadInput("No card is unseen, yet the dealer's hole card must be among the unseen cards.")
        position = cls(rules, hand, shown[0], shoe, tuple(map(max, shoe, refilled)))
        if rules.peeks and position.blackjack_chance == 1:
            raise BadInput("Every unseen card gives the dealer blackjack, so the hand is never played.")
        return position

    @property
    def moves(self) -> tuple[Move, ...]:
        return hand_moves(self.rules, self.hand, self.hands, self.up) or (Move.STAND,)

    @property
    def offered_surrender(self) -> bool:
        """Before the peek or insurance, and so before its other moves."""
        return surrender_offered(self.rules, self.up) and self.hand.size == 2 and not self.hand.split

    @property
    def blackjack_chance(self) -> float:
        """The dealer's, before any peek."""
        shoe = self.unseen if any(self.unseen) else self.refilled
        return sum(shoe[each - 1] for each in self._blackjack_values) / sum(shoe)

    @property
    def next_card(self) -> dict[int, float]:
        """The chance of each value. A peek that finds no blackjack says what the hole card is not."""
        shoe = self.unseen if self.can_draw else self.refilled
        ruled_out = self._blackjack_values if self.rules.peeks and self.blackjack_chance < 1 else []
        holes = sum(shoe) - sum(shoe[each - 1] for each in ruled_out)
        ways = {each: shoe[each - 1] for each in VALUES}
        if self.rules.peek:  # each way to draw it goes with each hole card that is then left
            ways = {each: count * (holes if each in ruled_out else holes - 1) for each, count in ways.items()}
        return {each: count / sum(ways.values()) for each, count in ways.items() if count}

    @property
    def bust_chance(self) -> float:
        return min(1.0, sum(chance for each, chance in self.next_card.items() if self.hand.add(each).bust))

    @property
    def can_draw(self) -> bool:
        """Without the discards."""
        hole_cards = 1 if self.rules.peek else 0
        return sum(self.unseen) > hole_cards

    def after(self, card: int) -> "Position":
        unseen, refilled = (without(shoe, [card]) for shoe in (self.unseen, self.refilled))
        return self._replace(hand=self.hand.add(card), unseen=unseen, refilled=refilled)

    @property
    def _blackjack_values(self) -> list[int]:
        dealer = Tally.of((self.up,))
        return [each for each in VALUES if is_natural(self.rules, dealer.add(each))]


def _values(given: Given, decks: int) -> list[int]:
    if isinstance(given, str):
        return [value(card) for card in parse_cards(given, decks, need_suits=False)]
    cards = [given] if isinstance(given, int | Card) else given
    values = [value(card) if isinstance(card, Card) else card for card in cards]
    for each in values:
        if each not in VALUES:
            raise BadInput(f"{quoted(each)} is not a card's value, from 1 for an ace to 10.")
    return list(map(int, values))


def _playable(rules: BlackjackRules, values: list[int], up: int) -> Tally:
    if len(values) < 2:
        raise BadInput(f"The player's hand needs at least two cards, not {len(values)}.")
    hand = Tally.of(values)
    if hand.bust:
        raise BadInput(f"The player's hand is bust at {hand.total}, so there is no move to price.")
    if is_natural(rules, hand) and not insurance_offered(rules, up):
        raise BadInput("The player's hand is a blackjack, so there is no move to price.")
    if is_charlie(rules, hand):
        raise BadInput(f"The player's hand has won as a {rules.charlie}-card Charlie, with no move to price.")
    return hand


def _within(rules: BlackjackRules, shoe: Counts) -> Counts:
    for each, left, full in zip(VALUES, shoe, rules.full_shoe, strict=True):
        if left < 0:
            raise BadInput(
                f"{full - left} cards of value {value_label(each)} are given, "
                f"and this table's shoe of {rules.decks_text} holds {full}."
            )
    return shoe
