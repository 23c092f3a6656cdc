"""The hands on a table, for the commands that print a round."""

from cardtui.engine.blackjack.hand import hand_name, tally
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import Cards
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.snapshot import View


def named_hands(view: View) -> list[tuple[str, Cards, str]]:
    """Whose each is, its cards and its name; the dealer's first."""
    if isinstance(view, BlackjackView):
        dealer = hand_name(view.rules, tally(view.dealer)) + ", one card face down" * view.hole_down
        return [("Dealer", view.dealer, dealer)] + [
            (f"Hand {number}" if len(view.hands) > 1 else "You", hand.cards, hand.name(view.rules))
            for number, hand in enumerate(view.hands, 1)
        ]
    assert isinstance(view, PokerView)
    dealer = "face down" if view.face_down else str(strength(view.dealer))
    return [("Dealer", view.dealer, dealer), ("You", view.player, str(strength(view.player)))]
