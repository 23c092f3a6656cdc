"""One plain sentence on why one move is worth more than another."""

from cardtui import odds
from cardtui.engine.blackjack.box import Offer
from cardtui.engine.blackjack.play import INSURANCE_PAYS
from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.moves import Move
from cardtui.engine.poker.play import pair_plus_line
from cardtui.engine.poker.ranking import strength
from cardtui.engine.poker.snapshot import PokerView
from cardtui.training.verdict import DOING, THIS_SHOE

_NEAR_A_CHARLIE = 2


def chart_blind_spot(view: BlackjackView, best: Move) -> str:
    """What a chart of totals cannot see here: how many cards are held, or else which cards are left."""
    rules, size = view.rules, view.hand.tally.size
    if best in (Move.HIT, Move.DOUBLE) and size > 2 and 0 < rules.charlie - size <= _NEAR_A_CHARLIE:
        return "the Charlie rule"
    if any(perk.cards for perk in rules.held_perks):
        return "the number of cards"
    return THIS_SHOE


def blackjack_reason(view: BlackjackView, decision: odds.Decision, better: Move, worse: Move) -> str:
    if view.offer is Offer.INSURANCE:
        tens, needed = view.unseen[-1] / sum(view.unseen), 1 / (1 + INSURANCE_PAYS)
        return f"{tens:.1%} of the unseen cards are tens; insurance needs over {needed:.1%}."
    if view.rules.perks:
        return _with_perks(decision.ev, better, worse)
    if Move.SURRENDER in (better, worse):
        return _surrendering(decision.ev, better, worse)
    if Move.SPLIT in (better, worse):
        return _splitting(view, decision.ev, better)
    if Move.DOUBLE in (better, worse):
        return _doubling(view, decision, better, worse)
    return _hitting(view, decision) if better is Move.HIT else _standing(view, decision)


def _with_perks(ev: dict[Move, float], better: Move, worse: Move) -> str:
    """A perk can overturn any of the usual reasons, so only the figures are safe to give."""
    return (
        f"With your perks, {DOING[better]} is worth {ev[better]:+.0%} of the bet "
        f"and {DOING[worse]} {ev[worse]:+.0%}."
    )


def _surrendering(ev: dict[Move, float], better: Move, worse: Move) -> str:
    other = worse if better is Move.SURRENDER else better
    playing = "Playing on" if other is Move.DECLINE else DOING[other].capitalize()
    if better is Move.SURRENDER:
        return f"{playing} loses {-ev[other]:.1%} of the bet on average, so take half back."
    if ev[other] >= 0:
        return f"{playing} comes out ahead on average, and a surrender loses half for sure."
    return f"{playing} loses only {-ev[other]:.1%} of the bet on average, and a surrender loses half."


def _splitting(view: BlackjackView, ev: dict[Move, float], better: Move) -> str:
    hand, hands = view.hand.tally, f"hands that each start with {value_label(view.hand.tally.pair)}"
    if better is Move.SPLIT:
        return f"Two {hands} {'earn more' if ev[better] > 0 else 'lose less'} than one {hand}."
    if ev[better] > 0:
        return f"A split breaks up {hand}, which earns more than two {hands}."
    return f"A split puts out a second bet, and two {hands} lose more than one {hand}."


def _doubling(view: BlackjackView, decision: odds.Decision, better: Move, worse: Move) -> str:
    favourite, wins = decision.ev[Move.DOUBLE] > 0, _standing_wins(view, decision)
    if better is Move.DOUBLE and favourite:
        return "Even with just one more card you are the favourite, so bet more."
    if better is Move.DOUBLE:
        gets_a_card = "a double gets a card" if Move.HIT in decision.ev else "only a double gets a card"
        return f"Standing wins only {wins:.0%} of the time, and {gets_a_card}."
    if better is Move.STAND:
        return f"Standing wins {wins:.0%} of the time, and one more card is not worth a second bet."
    if favourite:
        return "A double gets just one card, and this hand too often wants another."
    return "With just one more card you are the underdog, so a second bet adds to the loss."


def _hitting(view: BlackjackView, decision: odds.Decision) -> str:
    wins = _standing_wins(view, decision)
    if view.hand.tally.size + 1 == view.rules.charlie:
        return f"Any card that does not bust you wins, as a {view.rules.charlie}-card Charlie."
    if not decision.bust:
        return f"No card can bust you, and standing wins only {wins:.0%} of the time."
    return f"Standing wins only {wins:.0%} of the time, so a card is worth the risk."


def _standing(view: BlackjackView, decision: odds.Decision) -> str:
    wins = _standing_wins(view, decision)
    if not decision.bust:
        return f"Standing wins {wins:.0%} of the time, and a card would do more harm than good."
    if wins == decision.dealer.get("bust", 0):
        return f"A hit busts you {decision.bust:.0%} of the time; wait, and the dealer busts {wins:.0%}."
    return f"Standing wins {wins:.0%} of the time, and a hit would bust {decision.bust:.0%}."


def _standing_wins(view: BlackjackView, decision: odds.Decision) -> float:
    total = view.hand.tally.total
    beaten = sum(chance for end, chance in decision.dealer.items() if end.isdigit() and int(end) < total)
    return decision.dealer.get("bust", 0) + beaten


def poker_reason(view: PokerView, decision: odds.PokerDecision, better: Move) -> str:
    hand, collects = strength(view.player), decision.not_qualified + decision.win
    if view.rules.perks:
        return _with_perks(decision.ev, better, Move.PLAY if better is Move.FOLD else Move.FOLD)
    if better is Move.FOLD:
        weakest, exceptions = odds.weakest_play(view.rules)
        if near := [each for each in exceptions if each.startswith(hand.ranks_text)]:
            return f"It is close: {near[0]} is a play, but not with these suits."
        return f"Playing loses both bets {decision.lose:.0%} of the time, so wait for {weakest} or better."
    if view.bets.pair_plus and pair_plus_line(view.rules, hand, folded=True) != pair_plus_line(
        view.rules, hand
    ):
        return f"You collect {collects:.0%} of the time, and a fold gives up your Pair Plus win too."
    if decision.ev[Move.PLAY] < 0:
        return f"You collect {collects:.0%} of the time, so playing loses less than folding does."
    return f"You collect {collects:.0%} of the time: a hand worth backing."
