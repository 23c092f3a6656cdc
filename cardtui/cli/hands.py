"""The hands on a table, for the commands that print a round."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardtui.engine.blackjack.hand import hand_name, tally
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Cards
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.snapshot import View


class NamedHand(NamedTuple):
    who: str
    cards: Cards
    name: str
    own: bool = False
    box: int = 1
    """The player's own are numbered from 1 by box, and the other players' by seat."""


def named_hands(view: View) -> list[NamedHand]:
    """The dealer's first, then the rest in playing order."""
    return _NAMERS[view.rules.game](view)


def _blackjack(view: BlackjackView) -> list[NamedHand]:
    hole = ", one card face down" if view.hole_down else ""
    named = [NamedHand("Dealer", view.dealer, hand_name(view.rules, tally(view.dealer)) + hole)]
    several_boxes = len(view.own_boxes) > 1
    for seat, box in enumerate(view.boxes, 1):
        number = seat if box.number is None else box.number + 1
        owner = f"Box {number}" if box.own else f"Seat {number}"
        for at, hand in enumerate(box.hands, 1):
            if box.own and not several_boxes:
                who = f"Hand {at}" if len(box.hands) > 1 else "You"
            else:
                who = f"{owner} hand {at}" if len(box.hands) > 1 else owner
            named.append(NamedHand(who, hand.cards, hand.name(view.rules), box.own, number))
    return named


def _poker(view: PokerView) -> list[NamedHand]:
    dealer = "face down" if view.face_down else str(strength(view.dealer))
    return [
        NamedHand("Dealer", view.dealer, dealer),
        NamedHand("You", view.player, str(strength(view.player)), own=True),
    ]


_NAMERS: dict[str, Callable[[Any], list[NamedHand]]] = {"blackjack": _blackjack, "poker": _poker}
