"""The value of playing or folding one poker hand."""

from collections import Counter

from cardtui.engine.cards import Cards, spell
from cardtui.engine.errors import BadInput, quoted
from cardtui.engine.moves import Move
from cardtui.engine.notation import parse_poker_hand
from cardtui.engine.poker.play import net, pair_plus_line
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.showdown import Showdown
from cardtui.engine.poker.snapshot import PokerView
from cardtui.engine.settlement import side_bet_odds
from cardtui.odds.poker.matchups import DEALER_HANDS, matchups, showdowns
from cardtui.odds.results import PokerDecision


def hand_odds(rules: PokerRules, cards: Cards | str, pair_plus: float = 0) -> PokerDecision:
    """Three cards against every dealer hand. `pair_plus` is that bet in Antes: a fold may forfeit its win."""
    held = parse_poker_hand(cards)[0] if isinstance(cards, str) else cards
    table = matchups(rules.qualifier)
    row = table.rows.get(tuple(sorted(held)))
    if row is None:
        raise BadInput(f"A poker hand is three different cards, and {quoted(spell(held))} is not.")
    hand = table.strengths[table.place[row]]
    ends: Counter[Showdown] = Counter()
    for end, count in zip(showdowns(rules), table.dealers[row].tolist(), strict=True):
        ends[end] += count
    kept, folded = (side_bet_odds(pair_plus_line(rules, hand, folded=each)) for each in (False, True))
    ev = {
        Move.PLAY: float(sum(net(rules, hand, end) * count for end, count in ends.items()) / DEALER_HANDS),
        Move.FOLD: float(net(rules, hand, Showdown.FOLD) - pair_plus * (kept - folded)),
    }
    order = (Showdown.NOT_QUALIFIED, Showdown.WIN, Showdown.TIE, Showdown.LOSE)
    return PokerDecision(ev, *(ends[end] / DEALER_HANDS for end in order))


def poker_decision(view: PokerView) -> PokerDecision:
    """The value of each legal move at the table."""
    if not view.legal:
        raise BadInput("There is no decision to price: no hand is in play.")
    odds = hand_odds(view.rules, view.player, view.bets.pair_plus / view.bets.main)
    return odds._replace(ev={move: odds.ev[move] for move in view.legal})


def should_play(rules: PokerRules, cards: Cards | str) -> bool:
    """Whether playing is worth at least as much as folding, side bets apart."""
    return hand_odds(rules, cards).best is Move.PLAY
