"""One plain sentence on why a move is the best."""

from cardtui import odds
from cardtui.engine.blackjack.play import INSURANCE_PAYS
from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.moves import Move
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.snapshot import View
from cardtui.training.verdict import THIS_SHOE


def chart_blind_spot(view: View, best: Move) -> str:
    """What a chart of totals cannot see here: that a Charlie is near, or else which cards are left."""
    if isinstance(view, BlackjackView) and best is Move.HIT:
        size = view.hand.tally.size
        if size > 2 and 0 < view.rules.charlie - size <= 2:
            return "the Charlie rule"
    return THIS_SHOE


def blackjack_reason(view: BlackjackView, decision: odds.Decision) -> str:
    hand, best, ev = view.hand.tally, decision.best, decision.ev
    if view.offering_insurance:
        tens = view.unseen[-1] / sum(view.unseen)
        return (
            f"{tens:.1%} of the unseen cards are tens; insurance needs over {1 / (1 + INSURANCE_PAYS):.1%}."
        )
    if len(ev) == 1:
        return "It is the only move that the bank covers."
    dealer_busts = decision.dealer.get("bust", 0)
    wins = dealer_busts + sum(
        p for end, p in decision.dealer.items() if end.isdigit() and int(end) < hand.total
    )
    if best is Move.SURRENDER:
        playing = max(value for move, value in ev.items() if move is not best)
        return f"Playing on loses {-playing:.1%} of the bet on average, so take half back."
    if best is Move.SPLIT:
        verb = "earn more" if ev[best] > 0 else "lose less"
        return f"Two hands that each start with {value_label(hand.pair)} {verb} than one {hand}."
    if best is Move.DOUBLE and ev[best] > 0:
        return "Even with just one more card you are the favourite, so bet more."
    if best is Move.DOUBLE:
        return f"Standing wins only {wins:.0%} of the time, and only a double gets a card."
    if best is Move.HIT and hand.size + 1 == view.rules.charlie:
        return f"Any card that does not bust you wins, as a {view.rules.charlie}-card Charlie."
    if best is Move.HIT and not decision.bust:
        return f"No card can bust you, and standing wins only {wins:.0%} of the time."
    if best is Move.HIT:
        return f"Standing wins only {wins:.0%} of the time, so a card is worth the risk."
    if Move.HIT not in ev:
        return f"Standing wins {wins:.0%} of the time, and a second bet would not pay."
    if not decision.bust:
        return f"Standing wins {wins:.0%} of the time, and a card would do more harm than good."
    if wins == dealer_busts:
        return f"A hit busts you {decision.bust:.0%} of the time; wait, and the dealer busts {wins:.0%}."
    return f"Standing wins {wins:.0%} of the time, and a hit would bust {decision.bust:.0%}."


def poker_reason(view: PokerView, decision: odds.PokerDecision) -> str:
    if Move.PLAY not in decision.ev:
        return "The bank does not cover the Play bet."
    collects = decision.not_qualified + decision.win
    if decision.best is Move.FOLD:
        weakest, exceptions = odds.weakest_play(view.rules)
        if near := [each for each in exceptions if each.startswith(strength(view.player).ranks_text)]:
            return f"It is close: {near[0]} is a play, but not with these suits."
        return f"Playing loses both bets {decision.lose:.0%} of the time, so wait for {weakest} or better."
    if decision.ev[Move.PLAY] < 0:
        return f"You collect {collects:.0%} of the time, so playing loses less than folding does."
    return f"You collect {collects:.0%} of the time: a hand worth backing."
